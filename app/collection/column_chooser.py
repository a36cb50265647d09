"""Picks one of the owner's columns, where there are too many for a menu or a form."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from app.widgets.controls.entries import HintedEntry
from app.widgets.controls.tree_rows import bind_double_click
from app.widgets.dialogs.dialog import Dialog
from app.widgets.input.scrolling import grid_with_scrollbar
from app.widgets.theme import px
from app.widgets.theme.growth import grown
from model.values.text import fold
from model.words import counted, shortened

_LONGEST_NAME = 60


class ColumnChooser(Dialog):
    def __init__(self, parent: tk.Misc, columns: Sequence[str]) -> None:
        super().__init__(parent, "Choose a column")
        self._columns = self._listed = columns
        self._chosen: str | None = None
        self.add_heading("Choose a column")
        hint = f"Search {counted(len(columns), 'column')}"
        self._search = HintedEntry(self.body, hint, self._fill)
        self._search.pack(fill="x", pady=(0, px(8)))
        frame = ttk.Frame(self.body)
        frame.pack(fill="both", expand=True)
        self._list = ttk.Treeview(frame, show="tree", selectmode="browse", takefocus=False)
        self._list.column("#0", width=grown(400))
        grid_with_scrollbar(self._list)
        bind_double_click(self._list, self._accept)
        self._search.bind("<Up>", lambda _: self._select(self._row() - 1))
        self._search.bind("<Down>", lambda _: self._select(self._row() + 1))
        self.add_button("Cancel", self.cancel)
        self.add_button("Choose", self._accept, primary=True)
        self._fill()

    def choose(self) -> str | None:
        """Show the dialog, and answer the column, or None if it was cancelled."""
        self.run(self._search)
        return self._chosen

    def _fill(self) -> None:
        wanted = fold(self._search.get().strip())
        self._listed = [column for column in self._columns if wanted in fold(column)]
        self._list.delete(*self._list.get_children())
        for row in reversed(range(len(self._listed))):  # Tk finds the end by walking the list.
            self._list.insert("", 0, str(row), text=shortened(self._listed[row], _LONGEST_NAME))
        self._select(0)

    def _row(self) -> int:
        return int(next(iter(self._list.selection()), 0))

    def _select(self, row: int) -> None:
        if 0 <= row < len(self._listed):
            self._list.selection_set(str(row))
            self._list.see(str(row))

    def _accept(self) -> None:
        if self._listed:
            self._chosen = self._listed[self._row()]
            self.close()
