"""The rail beside the cards: its places with their counts, which take dropped cards."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from app.collection.layout import RAIL_WIDTH
from app.collection.lists.actions import ListActions
from app.collection.lists.commands import delete_place, rename_place
from app.collection.lists.places import Fixed, Place, SavedFilter, current_place, go_to, places
from app.collection.state import CollectionState
from app.widgets import theme
from app.widgets.controls.pick_list import PickList, Row
from app.widgets.dialogs.modal import is_blocked
from app.widgets.input.commands import Command, CommandMenu, Commands
from app.widgets.input.keys import bind_keys
from app.widgets.theme.growth import grown, on_growth
from model.collection.query.filter import BuiltInList

_MENU = ("lists.rename", "lists.delete", "lists.shortages", "lists.new")
_SHARING = ("file.export", "card.print")


class Rail(ttk.Frame):
    def __init__(
        self,
        parent: tk.Misc,
        state: CollectionState,
        actions: ListActions,
        commands: Commands,
        finish_typing: Callable[[], bool],
        on_click: Callable[[], object],
    ) -> None:
        super().__init__(parent)
        self._state, self._actions, self._commands = state, actions, commands
        self._finish_typing = finish_typing
        self.places: PickList[Place] = PickList(
            self, self._pick, follows=lambda place: place is not Fixed.NEW_LIST, ground=theme.PANEL
        )
        self.places.pack(fill="both", expand=True)
        self._menu = CommandMenu(self, self._menu_commands)
        canvas = self.places.canvas
        canvas.bind("<ButtonRelease-1>", lambda _: None if is_blocked(self) else on_click())
        canvas.bind("<Double-Button-1>", lambda event: self._act(rename_place, self._under(event)))
        canvas.bind("<F2>", lambda _: self._act(rename_place, self.places.cursor_key))
        bind_keys(canvas, "Delete", lambda _: self._act(delete_place, self.places.cursor_key))
        canvas.bind("<<ContextMenu>>", self._on_right_click)
        on_growth(self, lambda: self.places.configure(width=grown(RAIL_WIDTH)))

    def show(self) -> None:
        now = current_place(self._state)
        own: list[tuple[Place, Row]] = []
        saved: list[tuple[Place, Row]] = []
        for place, label in places(self._state):
            row = self._counted(place, Row(label, is_on=place == now))
            (saved if isinstance(place, SavedFilter) else own).append((place, row))
        own.append((Fixed.NEW_LIST, Row("+  New list…", ink=theme.MUTED)))
        for rows, first, heading in (
            (own, 1 + len(BuiltInList), "Lists"),
            (saved, 0, "Saved filters"),
        ):
            if rows:
                rows[first] = rows[first][0], rows[first][1]._replace(heading=heading)
        self.places.show(own + saved)

    def drag_over(self, x_root: int, y_root: int) -> None:
        """Mark the list that would take the selected cards."""
        self.places.mark_target(self._target_at(x_root, y_root))

    def drop(self, x_root: int, y_root: int) -> None:
        target = self._target_at(x_root, y_root)
        self.places.mark_target(None)
        if isinstance(target, str):
            self._actions.add(target)
        elif target is Fixed.NEW_LIST:
            self._actions.make(with_selection=True)

    def _target_at(self, x_root: int, y_root: int) -> Place | None:
        place = self.places.key_at(x_root, y_root)
        takes_cards = isinstance(place, str) or place is Fixed.NEW_LIST
        return place if takes_cards and self._state.has_selection() else None

    def _counted(self, place: Place, row: Row) -> Row:
        if isinstance(place, SavedFilter):
            wanted = self._state.arrangement.filters[place.name]
            return row._replace(note=f"{self._state.browser.copies_matching(wanted):,}")
        overview = self._state.browser.overview
        if named := overview.named(place):
            if named.shortages:
                return row._replace(note=f"! {named.copies:,}", note_ink=theme.BAD)
            return row._replace(note=f"{named.copies:,}")
        return row._replace(
            note=f"{overview.parts[place] if isinstance(place, BuiltInList) else overview.owned:,}"
        )

    def _pick(self, place: Place) -> None:
        if place is Fixed.NEW_LIST:
            self._commands["lists.new"].run(self)
        elif not is_blocked(self) and self._finish_typing():
            go_to(self._state, place)

    def _under(self, event: tk.Event[tk.Canvas]) -> Place | None:
        canvas = self.places.canvas
        return self.places.key_at(canvas.winfo_rootx() + event.x, canvas.winfo_rooty() + event.y)

    def _act(self, act: Callable[[ListActions, Place | None], None], place: Place | None) -> str:
        if not is_blocked(self):
            act(self._actions, place)
        return "break"

    def _on_right_click(self, event: tk.Event[tk.Canvas]) -> None:
        if (place := self._under(event)) is not None and place is not Fixed.NEW_LIST:
            self._pick(place)
        self._menu.pop_up(event.x_root, event.y_root)

    def _menu_commands(self) -> list[Command]:
        own = [self._commands[id]._replace(group=0) for id in _MENU]
        sharing = [self._commands[id]._replace(group=1) for id in _SHARING]
        return [command for command in own + sharing if command.enabled()]
