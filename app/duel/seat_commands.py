"""The menus that choose who plays the next duel."""

import tkinter as tk
from functools import partial

from app.duel.options import SECOND_PERSON
from app.duel.state import DuelState
from app.widgets.input.commands import Action, Command, Commands, by_id
from model.duel import LEVELS
from model.duel.ladder import RIVALS
from model.duel.match import level_name
from model.players import Person


def seat_commands(parent: tk.Misc, state: DuelState, on_change: Action) -> Commands:
    def take_seat(seat: int, person: Person) -> None:
        state.seat(seat, person)
        on_change()

    def players(seat: int) -> list[Command]:
        chosen = next(iter(state.people[seat:]), None)
        return state.players.choices(parent, chosen, partial(take_seat, seat))

    def opponent(name: str, choose: Action, is_chosen: bool, group: int) -> Command:
        def run() -> None:
            choose()
            on_change()

        return Command(f"opponent.{name}", name, run, group=group, checked=lambda: is_chosen)

    def opponents() -> list[Command]:
        rivals = (
            opponent(rival.name, partial(state.choose_rival, rung), state.rung == rung, -2)
            for rung, rival in enumerate(RIVALS[: state.next_rung + 1])
        )
        levels = (
            opponent(
                level_name(each), partial(state.choose_opponent, each), state.opponent == each, -1
            )
            for each in LEVELS
        )
        own, is_swap = f"player.{state.people[0].id}", state.opponent == SECOND_PERSON
        people = (each._replace(group=0) for each in players(1) if is_swap or each.id != own)
        return [*rivals, *levels, *people]

    return by_id(
        Command("options.player", "Player", group=-1, children=partial(players, 0)),
        Command("options.opponent", "Opponent", group=-1, children=opponents),
    )
