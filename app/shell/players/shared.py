"""The players that all screens, and all windows, share."""

import tkinter as tk
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from app.storage import SharedValue, Store
from app.widgets import theme
from app.widgets.input.commands import Command
from model.players import COLOURS, Person, Roster

_INKS = (
    theme.GOLD,
    theme.BLUE,
    theme.BAD,
    "#cfa9ff",
    theme.GOOD,
    "#ffb3de",
    "#7fe3e0",
    theme.IVORY,
)


def ink_of(person: Person) -> str:
    """A person's colour, as it is drawn on navy or felt."""
    return _INKS[COLOURS.index(person.colour)]


class Players:
    """Read `roster`, which is replaced when another window has changed it, so don't keep it."""

    def __init__(self, store: Store) -> None:
        self._roster = SharedValue(store, Roster.from_data, Roster.to_data, Roster())
        self._listeners: list[Callable[[], object]] = []
        self._is_held_back = False

    @property
    def roster(self) -> Roster:
        return self._roster.value

    def subscribe(self, listener: Callable[[], object]) -> None:
        """Call `listener` after each change, made here or in another window."""
        self._listeners.append(listener)

    def catch_up(self) -> None:
        """Load what other windows have stored."""
        if self._roster.reload():
            self._tell_listeners()

    @contextmanager
    def changing(self) -> Iterator[Roster]:
        """The latest roster, which is saved afterwards. Don't show a dialog meanwhile."""
        shown = self.roster.to_data()
        with self._roster.changing() as roster:
            yield roster
        if self.roster.to_data() != shown:
            self._tell_listeners()

    @contextmanager
    def holding_back(self) -> Iterator[None]:
        """Notify listeners only after the block, or a game would refill each seat as it empties."""
        shown, self._is_held_back = self.roster.to_data(), True
        try:
            yield
        finally:
            self._is_held_back = False
        if self.roster.to_data() != shown:
            self._tell_listeners()

    def choices(
        self, parent: tk.Misc, chosen: Person | None, choose: Callable[[Person], object]
    ) -> list[Command]:
        """A menu for one seat: everyone, and a new player."""

        def choice(person: Person) -> Command:
            is_chosen = chosen is not None and chosen.id == person.id
            return Command(
                f"player.{person.id}",
                person.name,
                partial(choose, person),
                checked=lambda: is_chosen,
            )

        def choose_new() -> None:
            if person := self.ask_for_new(parent):
                choose(person)

        new = Command("player.new", "New player…", choose_new, group=1)
        return [*map(choice, self.roster.people.values()), new]

    def ask_for_new(self, parent: tk.Misc) -> Person | None:
        """Ask for a name, and add that person."""
        from app.widgets.dialogs.dialog import ask_text

        def add(name: str) -> Person:
            with self.changing() as roster:
                return roster.add(name)

        return ask_text(parent, "New player", "What is their name?", add, accept="Add")

    def _tell_listeners(self) -> None:
        for listener in () if self._is_held_back else self._listeners:
            listener()
