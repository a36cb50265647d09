"""The row over the cards, with a removable chip for each part of the filter."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from tkinter import ttk
from typing import Any

from PIL import ImageTk

from app.art.shapes import flattened, rounded_box
from app.collection.state import CollectionState
from app.widgets import theme
from app.widgets.controls.buttons import CommandButton
from app.widgets.input.commands import Command, Commands
from app.widgets.theme import px
from app.widgets.theme.growth import grown, grown_font
from app.widgets.theme.ruler import Ruler
from model.collection.columns.column import columns_of
from model.collection.query.facets import FilterPart, parts_of
from model.collection.query.filter import place_name
from model.collection.query.list_contents import shortage_words
from model.words import shortened

CHIP_STYLE = "Chip.TButton"
CHIP_HEIGHT = 28
_LONGEST = 40
# A state, then the fill, the outline and its thickness. The first match wins.
_LOOKS = (
    ("focus", theme.HOVER, theme.IVORY, 2),
    ("active", theme.HOVER, theme.GOLD_BRIGHT, 1),
    ("", theme.RAISED, theme.GOLD, 1),
)


class ChipBar(ttk.Frame):
    """In a list it also says which cards are not owned."""

    def __init__(self, parent: tk.Misc, state: CollectionState, commands: Commands) -> None:
        super().__init__(parent, padding=(px(12), 0, px(12), px(8)))
        self._state = state
        self._pills = _add_chip_style(self)
        self._parts: Sequence[FilterPart] = ()
        self._row = ttk.Frame(self)
        self._chips: list[CommandButton] = []
        self._more = CommandButton(self._row, commands["edit.filter"], "Quiet.TButton")
        self._save = CommandButton(self, commands["lists.save_filter"], "Quiet.TButton")
        self._shortage = ttk.Label(self, foreground=theme.BAD, width=1)
        self._which = CommandButton(self, commands["lists.shortages"], "Quiet.TButton")
        self._row.grid(row=0, column=0, sticky="nsew")
        self._save.grid(row=0, column=1, sticky="e")
        self._shortage.grid(row=1, column=0, sticky="ew")
        self._which.grid(row=1, column=1, sticky="e")
        self.columnconfigure(0, weight=1)
        self._row.bind("<Configure>", lambda _: self._lay_out())

    def show(self) -> None:
        """Take its place in the grid, if there is anything to say."""
        wanted, named = self._state.browser.filter, self._state.current_list
        parts = list(parts_of(wanted, columns_of(self._state.collection)))
        if (within := wanted.within) is not None:
            parts.insert(0, FilterPart(place_name(within), replace(wanted, within=None)))
        is_new = [part.words for part in parts] != [part.words for part in self._parts]
        self._parts = parts
        if is_new:
            self._make_chips()
        is_short = bool(named and named.shortages)
        is_unsaved = wanted.narrows and wanted not in self._state.arrangement.filters.values()
        for widget, is_shown in (
            (self, bool(parts) and self._state.has_cards()),
            (self._save, is_unsaved and not isinstance(within, str)),
            (self._shortage, is_short),
            (self._which, is_short),
        ):
            widget.grid() if is_shown else widget.grid_remove()
        self._lay_out()

    def _make_chips(self) -> None:
        for chip in self._chips:
            chip.destroy()
        self._chips = []
        for at, part in enumerate(self._parts):
            label = f"{shortened(part.words, _LONGEST)}  ×"
            remove = Command("filter.remove", label, partial(self._remove, at))
            self._chips.append(CommandButton(self._row, remove, CHIP_STYLE))
        self._more.lift()

    def _remove(self, at: int) -> None:
        self._state.set_filter(self._parts[at].rest)

    def _lay_out(self) -> None:
        """As many chips as fit, then a button for the rest."""
        self.rowconfigure(0, minsize=grown(CHIP_HEIGHT + 6))
        left, room, shown = 0, self._row.winfo_width(), 0
        for at, chip in enumerate(self._chips):
            reserve = 0 if chip is self._chips[-1] else grown(72)
            if shown == at and (not at or left + chip.winfo_reqwidth() + reserve <= room):
                chip.place(x=left, rely=0.5, anchor="w", height=grown(CHIP_HEIGHT))
                left, shown = left + chip.winfo_reqwidth() + px(6), shown + 1
            else:
                chip.place_forget()
        hidden = len(self._chips) - shown
        self._more.command = self._more.command._replace(button=f"{hidden} more")
        self._more.refresh()
        self._more.place(x=left, rely=0.5, anchor="w") if hidden else self._more.place_forget()
        if (named := self._state.current_list) and named.shortages:
            words = shortage_words(named, self._state.collection.versions)
            self._shortage.configure(text=Ruler(self, grown_font()).fit(words, max(room, 1)))


def _add_chip_style(widget: tk.Misc) -> list[ImageTk.PhotoImage]:
    """Once for a window. Keep the pictures that it returns."""
    radius = px(CHIP_HEIGHT) // 2 - 1
    boxes = (
        rounded_box(px(120), 2 * radius + 2, radius, fill, outline, px(thickness))
        for _, fill, outline, thickness in _LOOKS
    )
    pills = [ImageTk.PhotoImage(flattened(box, theme.PANEL), master=widget) for box in boxes]
    special = [(look[0], pill) for look, pill in zip(_LOOKS[:-1], pills, strict=False)]
    style: Any = ttk.Style(widget)
    shape = {"border": radius, "padding": (px(12), 0), "width": 2 * radius, "sticky": "nsew"}
    style.element_create("Chip.pill", "image", pills[-1], *special, **shape)
    style.layout(CHIP_STYLE, [("Chip.pill", {"children": [("Button.label", {})]})])
    return pills
