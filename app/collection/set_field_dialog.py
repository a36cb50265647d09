"""Gives one field the same value in every selected card."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk

from app.collection.completion import Completion
from app.widgets.dialogs.dialog import TEXT_WIDTH, Dialog
from app.widgets.theme import px
from app.widgets.theme.growth import grown
from model.cardlist.row import Row
from model.collection import Collection
from model.collection.columns.column import Column
from model.collection.editing.cells import cell_choices, cell_text, settable_columns
from model.collection.editing.edits import describe
from model.words import shortened

_MOST_CARDS_COMPARED = 2000


class SetFieldDialog(Dialog):
    """Starts with `column`. A `ValueError` from `on_set` is shown under the value."""

    def __init__(
        self,
        parent: tk.Misc,
        collection: Collection,
        cards: Sequence[Row],
        column: Column,
        on_set: Callable[[Column, str], object],
    ) -> None:
        super().__init__(parent, "Set a field")
        self._collection, self._cards, self._on_set = collection, cards, on_set
        self._columns = settable_columns(collection)
        self._choices: list[str] = []
        self.add_heading(f"Set a field of {describe(cards)}")
        form = ttk.Frame(self.body)
        form.pack(fill="x")
        titles = [shortened(each.title, 40) for each in self._columns]
        self._field = ttk.Combobox(form, values=titles, state="readonly", width=36)
        self._field.current(self._columns.index(column))
        self._field.bind("<<ComboboxSelected>>", lambda _: self._show_column())
        self._value = ttk.Combobox(form)
        Completion(self._value, lambda: self._choices)
        for row, (caption, box) in enumerate((("Field", self._field), ("Value", self._value))):
            label = ttk.Label(form, text=caption, style="Muted.TLabel")
            label.grid(row=row, column=0, sticky="w", padx=(0, px(12)))
            box.grid(row=row, column=1, sticky="ew", pady=px(3))
        self._remark = ttk.Label(form, wraplength=grown(TEXT_WIDTH - 120))
        self._remark.grid(row=2, column=1, sticky="w")
        self.add_button("Cancel", self.cancel)
        self.add_button("Set", self._set, primary=True)
        self._show_column()

    def run(self, focus: tk.Misc | None = None) -> None:
        super().run(focus or self._value)

    @property
    def _column(self) -> Column:
        return self._columns[self._field.current()]

    def _show_column(self) -> None:
        column, cards = self._column, self._cards[:_MOST_CARDS_COMPARED]
        self._choices = cell_choices(self._collection, column)
        is_same = len(set(map(column.text, cards))) == 1 and len(cards) == len(self._cards)
        self._value.configure(values=self._choices)
        self._value.set(cell_text(self._collection, cards[0], column) if is_same else "")
        self._value.selection_range(0, "end")
        self._value.state(["!invalid"])
        self._value.focus_set()
        remark = "" if column.kind.is_required else "An empty value clears the field."
        self._remark.configure(text=remark, style="Small.TLabel")

    def _set(self) -> None:
        try:
            self._on_set(self._column, self._value.get())
        except ValueError as error:
            self._remark.configure(text=str(error), style="Error.TLabel")
            self._value.state(["invalid"])
            self._value.selection_range(0, "end")
        else:
            self.close()
