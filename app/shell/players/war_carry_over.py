"""Migrates release 1.0.0's records of War's two seats to people in the shared roster."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from msgspec import convert

from app.shell.players.shared import Players
from app.storage import Json, Store
from model.players import Roster
from model.war.contest import Contest, People
from model.war.rules import DEFAULT_NAMES
from model.war.saved import GameOptions, game_from_data
from model.war.settings import Settings
from model.war.standings import GAME, Standings
from model.war.statistics import FirstStatistics

T = TypeVar("T")


def carry_over_war(
    players: Players, open_store: Callable[[str, int], Store], names: Sequence[str]
) -> None:
    """Migrate these files from version 1 to 2, unless another window has already done so."""
    options_store, statistics_store = open_store("war-options", 2), open_store("war-statistics", 2)
    with statistics_store.locked(), options_store.locked():
        options = _load_old(options_store, partial(convert, type=GameOptions))
        statistics = _load_old(statistics_store, partial(convert, type=FirstStatistics))
        if options or statistics:
            with players.changing() as roster:
                left, right = roster.seated(
                    GAME, _usable(options.names if options else DEFAULT_NAMES)
                )
                standings = statistics and Standings.carried_over(
                    statistics, (left.id, right.id), roster
                )
            if standings:
                statistics_store.save(standings.to_data())
        if options:
            options_store.save(Settings(options.rules, options.ace).to_data())
        for name in names:
            if name.startswith("war-game"):
                _carry_over_game(players, open_store(name, 2))


def _carry_over_game(players: Players, store: Store) -> None:
    game = _load_old(store, game_from_data)
    if game is not None:
        contest = Contest(game)
        if game.is_under_way:
            with players.changing() as roster:
                contest.people = _people_called(game.names, roster)
        store.save(contest.to_data())


def _load_old(store: Store, parse: Callable[[Json], T]) -> T | None:
    """What the file holds, if it is still of version 1."""
    return store.load(lambda data: parse(data) if data["version"] == 1 else None)


def _people_called(names: Sequence[str], roster: Roster) -> People:
    left, right = (roster.named(name).id for name in _usable(names))
    return left, right


def _usable(names: Sequence[str]) -> Sequence[str]:
    """The names without the invisible characters that the roster refuses."""
    left, right = (" ".join("".join(filter(str.isprintable, name)).split()) for name in names)
    left, right = left or DEFAULT_NAMES[0], right or DEFAULT_NAMES[1]
    return DEFAULT_NAMES if left.casefold() == right.casefold() else (left, right)
