"""Brings the people who played War or Craps in release 1.0.0 into the shared players."""

from collections.abc import Callable
from operator import itemgetter

from app.shell.players.shared import Players
from app.storage import Store, home


def carry_over_players(players: Players, open_store: Callable[[str, int], Store]) -> None:
    """Import the old players at start-up, so that they exist before their game is opened."""
    _carry_over_craps(players, open_store)
    names = sorted(path.stem for path in home().glob("war-*.json") if "." not in path.stem)
    if old := [name for name in names if open_store(name, 2).load(itemgetter("version")) == 1]:
        from app.shell.players.war_carry_over import carry_over_war

        carry_over_war(players, open_store, old)


def _carry_over_craps(players: Players, open_store: Callable[[str, int], Store]) -> None:
    """Import Craps players if the roster was always empty. Otherwise the Craps screen does it."""
    if players.roster.has_known(1) or not (home() / "craps.json").exists():
        return
    from model.craps import people, saving

    store = open_store(people.GAME, saving.VERSION)
    with store.locked():
        if table := store.load(saving.table_from_data):
            with players.changing() as roster:
                people.match_roster(table, roster)
            store.save(saving.table_to_data(table))
