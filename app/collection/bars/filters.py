"""The search field, the toggles, the type chips and the ranges, which together make a Filter."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from PIL import ImageTk

from app.art.trading import type_emblem
from app.collection.bars.chips import Chips
from app.collection.bars.fields import RangeField
from app.widgets.buttons import CommandButton, menu_button
from app.widgets.commands import Commands
from app.widgets.entries import HintedEntry
from app.widgets.theme import px
from app.widgets.tooltip import Tooltip
from model.collection import Filter, Range
from model.collection.browser import Browser
from model.collection.text import compact
from model.trading import TYPES

_WIDEST_SEARCH = 400


class FilterBar(ttk.Frame):
    """Calls `on_change` when the collector changes a control, but not when `show` does."""

    def __init__(
        self, parent: tk.Misc, commands: Commands, on_change: Callable[[Filter], None]
    ) -> None:
        super().__init__(parent, padding=(px(16), 0, px(16), px(8)))
        self._on_change = on_change
        self._filter = Filter()
        self._is_showing = False
        self._shiny, self._duplicates, self._ranges_open = (tk.BooleanVar(self) for _ in range(3))
        self._types = {kind: tk.BooleanVar(self) for kind in TYPES}
        self._chip_maker = Chips(self)
        self._build_search_row(commands)
        self._build_chip_row(commands)
        self._ranges = ttk.Frame(self, padding=(0, px(8), 0, 0))
        self.hp = RangeField(self._ranges, "HP", self._changed)
        self.damage = RangeField(self._ranges, "Damage", self._changed)
        self._problem = ttk.Label(self._ranges, style="Error.TLabel")
        for widget in (self.hp, self.damage, self._problem):
            widget.pack(side="left", padx=(0, px(8)))

    def show(self, browser: Browser, can_zoom: bool) -> None:
        if browser.filter != self._filter:  # Then it did not come from the controls.
            self.reset(browser.filter)
        by_type = browser.view.by_type
        for kind, chip in self._chips.items():
            chip.configure(text=kind if by_type is None else f"{kind} {compact(by_type[kind])}")
        self._zoom.pack(side="right") if can_zoom else self._zoom.pack_forget()

    def reset(self, wanted: Filter) -> None:
        """Set every control to a filter, over whatever is half typed."""
        self._filter, self._is_showing = wanted, True
        self.search.text.set(wanted.text)
        self._shiny.set(wanted.shiny_only)
        self._duplicates.set(wanted.duplicates_only)
        for kind, chosen in self._types.items():
            chosen.set(kind in wanted.types)
        self.hp.show(wanted.hp)
        self.damage.show(wanted.damage)
        self._ranges_open.set(not (wanted.hp.is_open and wanted.damage.is_open))
        self._place_ranges()
        self._read()
        self._is_showing = False

    def focus_search(self, typed: str = "") -> None:
        """Start a new search, with the letter that was just typed if there is one."""
        self.search.focus_set()
        if typed:
            self.search.text.set(typed)
        else:
            self.search.selection_range(0, "end")
        self.search.icursor("end")

    def _build_search_row(self, commands: Commands) -> None:
        row = ttk.Frame(self)
        row.pack(fill="x")
        self.search = HintedEntry(row, "Search names, moves, your columns", self._changed)
        self.search.grid(row=0, column=0, sticky="nsew", padx=(0, px(4)))
        toggles = (
            ("Shiny only", self._shiny, self._changed),
            ("Duplicates only", self._duplicates, self._changed),
            ("Ranges", self._ranges_open, self._toggle_ranges),
        )
        for column, (text, variable, action) in enumerate(toggles, start=1):
            toggle = self._chip_maker.make(row, text, variable, action)
            toggle.grid(row=0, column=column, padx=(px(4), 0))
        Tooltip(toggle, "Limit the HP and the mean damage")
        arrangement = [commands[id] for id in ("view.sort_by", "view.stacked", "view.details")]
        arrange = menu_button(row, "Arrange", lambda: arrangement)
        arrange.grid(row=0, column=4, sticky="e", padx=(px(8), 0))

        def share_width(event: tk.Event[tk.Misc]) -> None:
            spare = event.width - sum(each.winfo_reqwidth() + px(8) for each in row.grid_slaves())
            row.columnconfigure(0, minsize=max(0, min(spare + px(16), px(_WIDEST_SEARCH))))

        row.columnconfigure(4, weight=1)
        row.bind("<Configure>", share_width)

    def _build_chip_row(self, commands: Commands) -> None:
        row = ttk.Frame(self, padding=(0, px(8), 0, 0))
        row.pack(fill="x")
        self._emblems = [
            ImageTk.PhotoImage(type_emblem(kind, px(18)), master=self) for kind in TYPES
        ]
        self._chips: dict[str, ttk.Checkbutton] = {}
        for kind, emblem in zip(TYPES, self._emblems, strict=True):
            chip = self._chip_maker.make(row, kind, self._types[kind], self._changed)
            chip.configure(image=emblem, compound="left", padding=(0, 0, px(5), 0))
            self._chips[kind] = chip
            chip.pack(side="left", padx=(0, px(4)))
        self._zoom = ttk.Frame(row)
        ttk.Label(self._zoom, text="Zoom", style="Muted.TLabel").pack(side="left", padx=(0, px(4)))
        for id, tip in (("view.zoom_out", "Smaller cards"), ("view.zoom_in", "Larger cards")):
            button = CommandButton(self._zoom, commands[id], width=2, padding=(px(3), px(3)))
            button.pack(side="left", padx=(px(2), 0))
            Tooltip(button, tip)

    def _toggle_ranges(self) -> None:
        self._place_ranges()
        if self._ranges_open.get():
            self.hp.entries[0].focus_set()
        else:  # A condition that is out of sight must not go on hiding cards.
            self.hp.show(Range())
            self.damage.show(Range())

    def _place_ranges(self) -> None:
        if self._ranges_open.get():
            self._ranges.pack(fill="x")
        else:
            self._ranges.pack_forget()

    def _read(self) -> Filter:
        (hp, hp_problem), (damage, damage_problem) = self.hp.read(), self.damage.read()
        self._problem.configure(text=hp_problem or damage_problem)
        text = self.search.text.get()
        return Filter(
            text=text if text.strip() else "",
            types=frozenset(kind for kind, chosen in self._types.items() if chosen.get()),
            shiny_only=self._shiny.get(),
            duplicates_only=self._duplicates.get(),
            hp=hp,
            damage=damage,
        )

    def _changed(self) -> None:
        if not self._is_showing and (wanted := self._read()) != self._filter:
            self._filter = wanted
            self._on_change(wanted)
