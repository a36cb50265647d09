"""Brings the people who played Craps in release 1.0.0 into the shared players."""

from collections.abc import Callable

from app.shell.players import Players
from app.storage import Store, home


def carry_over_players(players: Players, open_store: Callable[[str, int], Store]) -> None:
    """Done at the start, so that they can be seated or renamed before Craps is next opened."""
    if players.roster.has_known(1) or not (home() / "craps.json").exists():
        return
    from model.craps import people, saving

    store = open_store(people.GAME, saving.VERSION)
    with store.locked():
        if table := store.load(saving.table_from_data):
            with players.changing() as roster:
                people.match_roster(table, roster)
            store.save(saving.table_to_data(table))
