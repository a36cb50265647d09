"""The menus that say who sits at the table."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from app.craps.state import CrapsState
from app.shell.players.shared import Players
from app.widgets.input.commands import Command
from model.craps.player import MAX_PLAYERS
from model.craps.table import Table
from model.players import Person


class SeatMenus:
    """`change` applies an action to the latest table, so players are named here by their ids."""

    def __init__(
        self,
        parent: tk.Misc,
        players: Players,
        state: CrapsState,
        change: Callable[[Callable[[Table], None]], object],
    ) -> None:
        self._parent, self._players, self._state, self._change = parent, players, state, change

    def table_menu(self) -> list[Command]:
        """Everyone, with a tick for those at the table."""
        return [
            *map(self._tick, self._players.roster.people.values()),
            Command("seats.new", "New player…", self._sit_new, enabled=self._has_room, group=1),
            self._records(self._state.player.person),
        ]

    def seat_menu(self, seated: int) -> list[Command]:
        """Who else could take one person's seat."""
        chosen = self._players.roster.people.get(seated)
        menu = self._players.choices(self._parent, chosen, partial(self._sit, in_place_of=seated))
        if len(self._state.table.players) > 1:
            leave = partial(self._leave, seated)
            menu.append(Command("seats.leave", "Leave the table", leave, group=1))
        return [*menu, self._records(seated)]

    def _show_players(self, first: int) -> None:
        from app.shell.players.dialog import show_players

        show_players(self._parent, self._players, first)

    def _records(self, first: int) -> Command:
        show = partial(self._show_players, first)
        return Command("seats.records", "Names, colours and records…", show, group=2)

    def _has_room(self) -> bool:
        return len(self._state.table.players) < MAX_PLAYERS

    def _tick(self, person: Person) -> Command:
        is_seated = self._state.seated(person.id) is not None
        return Command(
            f"seats.{person.id}",
            person.name,
            partial(self._leave, person.id) if is_seated else partial(self._sit, person),
            checked=lambda: is_seated,
        )

    def _sit_new(self) -> None:
        if person := self._players.ask_for_new(self._parent):
            self._sit(person)

    def _sit(self, person: Person, in_place_of: int = 0) -> None:
        def sit(table: Table) -> None:
            table.sit(person.id, person.name, self._state.seated(in_place_of))
            self._state.chosen_person = person.id

        self._change(sit)

    def _leave(self, person: int) -> None:
        def leave(table: Table) -> None:
            if player := self._state.seated(person):
                table.leave(player)

        self._change(leave)
