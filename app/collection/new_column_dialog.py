"""Add a column: the usual ones to tick, and one of the owner's own to name."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Mapping
from tkinter import ttk

from app.widgets.controls.entries import HintedEntry
from app.widgets.dialogs.dialog import TEXT_WIDTH, Dialog
from app.widgets.theme import px
from app.widgets.theme.growth import grown
from model.collection import Collection
from model.collection.columns.kinds import KINDS, Kind
from model.collection.columns.usual import CURRENCY_SIGNS, currency_of, missing_columns
from model.collection.editing.column_edits import check_new_column

NewColumns = Mapping[str, Kind | None]
"""By name. None leaves the kind to be told from the heading and the values."""

_KINDS = (None, *KINDS.values())


class NewColumnDialog(Dialog):
    """`on_add` gets the columns and the currency sign. A `ValueError` from it is shown in place."""

    def __init__(
        self, parent: tk.Misc, collection: Collection, on_add: Callable[[NewColumns, str], object]
    ) -> None:
        super().__init__(parent, "Add a column")
        self._collection, self._on_add = collection, on_add
        self.add_heading("Add a column")
        form = ttk.Frame(self.body)
        form.pack(fill="x")
        form.columnconfigure(1, weight=1, minsize=grown(240))
        self._ticks = {column: tk.BooleanVar(self) for column in missing_columns(collection)}
        for row, (column, tick) in enumerate(self._ticks.items()):
            box = ttk.Checkbutton(form, text=column.title, variable=tick, padding=(0, px(1)))
            box.grid(row=row, column=0, sticky="w", padx=(0, px(16)))
            ttk.Label(form, text=column.purpose, style="Small.TLabel").grid(
                row=row, column=1, sticky="w"
            )
        own = self._line(form, "Your own" if self._ticks else "Name")
        self._problem = ttk.Label(self.body, style="Error.TLabel", wraplength=grown(TEXT_WIDTH))
        self._name_entry = HintedEntry(own, "Name, such as Box", lambda: self._complain(""))
        self._name_entry.configure(width=20)
        self._name_entry.pack(side="left", fill="x", expand=True)
        kinds = [kind.label if kind else "Any kind" for kind in _KINDS]
        self._kind = ttk.Combobox(own, values=kinds, state="readonly", width=9)
        self._kind.current(0)
        self._kind.pack(side="left", padx=(px(8), 0))
        self._signs = list(dict.fromkeys([currency_of(collection), *CURRENCY_SIGNS, ""]))
        signs = [sign or "No sign" for sign in self._signs]
        self._currency = ttk.Combobox(
            self._line(form, "Money in"), values=signs, state="readonly", width=8
        )
        self._currency.current(0)
        self._currency.pack(side="left")
        self._problem.pack(anchor="w", pady=(px(4), 0))
        self.add_button("Cancel", self.cancel)
        self.add_button("Add", self._add, primary=True)

    def run(self, focus: tk.Misc | None = None) -> None:
        super().run(focus or self._name_entry)

    def _line(self, form: ttk.Frame, caption: str) -> ttk.Frame:
        row, line = form.grid_size()[1], ttk.Frame(form)
        label = ttk.Label(form, text=caption, style="Muted.TLabel")
        label.grid(row=row, column=0, sticky="w", padx=(0, px(16)), pady=(px(8), 0))
        line.grid(row=row, column=1, sticky="ew", pady=(px(8), 0))
        return line

    def _add(self) -> None:
        ticked = [column.title for column, tick in self._ticks.items() if tick.get()]
        columns: dict[str, Kind | None] = dict.fromkeys(ticked)
        try:
            if self._name_entry.get().strip():
                name = check_new_column(self._collection, self._name_entry.get())
                columns[name] = _KINDS[self._kind.current()]
            if not columns:
                raise ValueError(
                    "Tick a column, or type a name." if self._ticks else "Type a name."
                )
            self._on_add(columns, self._signs[self._currency.current()])
        except ValueError as error:
            self._complain(str(error))
        else:
            self.close()

    def _complain(self, problem: str) -> None:
        self._problem.configure(text=problem)
        self._name_entry.state(["invalid" if problem else "!invalid"])
