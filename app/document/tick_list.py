"""A list whose rows each have a tick."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterable, Mapping, Sequence
from tkinter import ttk
from typing import Any

from PIL import ImageTk

from app.widgets import theme
from app.widgets.controls.tree_rows import show_rows
from app.widgets.input.scrolling import grid_with_scrollbar
from app.widgets.theme.growth import grown
from app.widgets.theme.ticks import tick_mark

_TICK_WIDTH = 32


class TickList(ttk.Frame):
    """It has a column for each heading and width."""

    def __init__(
        self, parent: tk.Misc, widths: Mapping[str, int], height: int, on_tick: Callable[[], object]
    ) -> None:
        super().__init__(parent)
        self.ticks: list[bool] = []
        self._on_tick = on_tick
        self._marks = {
            is_on: ImageTk.PhotoImage(tick_mark("on" if is_on else "off"), master=self)
            for is_on in (False, True)
        }
        without_indicator: Any = [("Treeitem.image", {"sticky": ""})]
        ttk.Style(self).layout("Ticks.Treeview.Item", without_indicator)
        self.tree = tree = ttk.Treeview(self, columns=list(widths), height=height)
        tree.configure(style="Ticks.Treeview", selectmode="browse")
        tree.configure(show="tree headings" if len(widths) > 1 else "tree")
        tree.column("#0", width=grown(_TICK_WIDTH), minwidth=0, stretch=False)
        for heading, width in widths.items():
            tree.heading(heading, text=heading, anchor="w")
            tree.column(heading, width=grown(width))
        tree.tag_configure("off", foreground=theme.MUTED)
        grid_with_scrollbar(tree)
        tree.bind("<Button-1>", lambda event: self._toggle(tree.identify_row(event.y)))
        tree.bind("<space>", lambda _: self._toggle(tree.focus()))
        tree.bind("<FocusIn>", lambda _: tree.selection_set(tree.focus()))
        tree.bind("<FocusOut>", lambda _: tree.selection_set(()))

    def show(self, rows: Iterable[Sequence[str]], ticks: Iterable[bool]) -> None:
        show_rows(self.tree, rows)
        self.ticks = list(ticks)
        for index in range(len(self.ticks)):
            self._draw(index)
        self.tree.focus("0" if self.ticks else "")

    def _toggle(self, row: str) -> None:
        if row:
            self.ticks[int(row)] = not self.ticks[int(row)]
            self._draw(int(row))
            self._on_tick()

    def _draw(self, index: int) -> None:
        tick = self.ticks[index]
        self.tree.item(index, image=self._marks[tick], tags=() if tick else ("off",))
