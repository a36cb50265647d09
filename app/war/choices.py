"""The menus in which War's settings are chosen."""

import tkinter as tk
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from app.shell.players.shared import Players
from app.war.state import WarState
from app.widgets.input.commands import Command
from model.players import Person
from model.war.match import MATCH_LENGTHS, describe_length
from model.war.rules import CLASSIC, QUICK
from model.war.settings import AUTOPLAY_SPEEDS

Choose = Callable[..., None]
"""Takes the settings that are to change, by name."""

_PLAYERS = {False: "One player, against the computer", True: "Two players, with a key each"}
_RULES = {
    QUICK: "Quick: 26 rounds, and whoever takes more cards wins",
    CLASSIC: "Classic: a long game, until one player has all 52 cards",
}
_ACES = {"high": "Ace high: it beats a King", "low": "Ace low: it loses to a 2"}


def players_menu(
    parent: tk.Misc, state: WarState, players: Players, choose: Choose
) -> list[Command]:
    """How many people play, and who they are."""

    def people(seat: int) -> list[Command]:
        def sit(person: Person) -> None:
            state.seat(seat, person.id)
            parent.focus_set()

        return players.choices(parent, players.roster.find(state.contest.people[seat]), sit)

    titles = ["Left player", "Right player"] if state.contest.lone_seat is None else ["Play as"]
    seats = [
        Command(f"seat.{seat}", title, group=1, children=partial(people, seat))
        for seat, title in enumerate(titles)
    ]
    return [*_choices("two_players", _PLAYERS, state.settings, choose), *seats]


def rules_menu(state: WarState, choose: Choose) -> list[Command]:
    game = state.contest.game
    aces = _choices("ace", _ACES, game, choose)
    return [*_choices("rules", _RULES, game, choose), *(ace._replace(group=1) for ace in aces)]


def length_menu(state: WarState, choose: Choose) -> list[Command]:
    lengths = {
        wins: describe_length(wins) + (" wins" if wins > 1 else "") for wins in MATCH_LENGTHS
    }
    return _choices("first_to", lengths, state.contest.earlier, choose)


def speed_menu(state: WarState, choose: Choose) -> list[Command]:
    speeds = {speed: f"{speed}×" for speed in AUTOPLAY_SPEEDS}
    return _choices("autoplay_speed", speeds, state.settings, choose)


def _choices(
    setting: str, labels: Mapping[Any, str], holder: object, choose: Choose
) -> list[Command]:
    """A command for each value of a setting, ticked if the `holder` has that value."""

    def choice(value: object) -> Command:
        return Command(
            f"{setting}.{value}",
            labels[value],
            partial(choose, **{setting: value}),
            checked=lambda: getattr(holder, setting) == value,
        )

    return [choice(value) for value in labels]
