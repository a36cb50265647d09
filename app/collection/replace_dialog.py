"""Find and replace, with what would change on show as it is typed."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from itertools import islice
from tkinter import ttk

from app.widgets.controls.tree_rows import show_rows
from app.widgets.dialogs.dialog import Dialog
from app.widgets.input.commands import set_enabled
from app.widgets.input.scrolling import grid_with_scrollbar
from app.widgets.tasks.timer import Timer
from app.widgets.theme import px
from app.widgets.theme.growth import grown
from model.collection import Collection
from model.collection.editing.edits import describe
from model.collection.editing.replacing import Outcome, Replacement, Replacer, searchable_columns
from model.words import shortened

_HEADINGS = {"Column": 96, "Now": 192, "Becomes": 192, "Cards": 64}
_MOST_HITS_LISTED, _LONGEST_TEXT = 200, 80
_TYPING_PAUSE_MS = 100


class ReplaceDialog(Dialog):
    """Looks in `entries`, the cards shown. `on_replace` makes the edit."""

    def __init__(
        self,
        parent: tk.Misc,
        collection: Collection,
        entries: Sequence[int],
        on_replace: Callable[[Replacer], object],
    ) -> None:
        super().__init__(parent, "Find and replace")
        self._collection, self._entries, self._on_replace = collection, entries, on_replace
        self._columns = [None, *searchable_columns(collection)]
        self._find, self._by = tk.StringVar(self), tk.StringVar(self)
        self._match_case, self._whole_cell = tk.BooleanVar(self), tk.BooleanVar(self)
        self._previewer = Timer(self, self._preview)
        self.add_heading("Find and replace")
        if len(entries) < len(collection):
            self.add_text("Only in the cards shown. Clear the filters to reach them all.")
        self._add_fields()
        self._add_list()
        self.add_button("Cancel", self.cancel)
        self._replace = self.add_button("Replace all", self._accept, primary=True)
        for variable in (self._find, self._by, self._match_case, self._whole_cell):
            variable.trace_add("write", lambda *_: self._start_preview())
        self._within.bind("<<ComboboxSelected>>", lambda _: self._start_preview())
        self._show(Outcome())

    def run(self, focus: tk.Misc | None = None) -> None:
        super().run(focus or self._first)

    def _add_fields(self) -> None:
        form = ttk.Frame(self.body)
        form.pack(fill="x")
        form.columnconfigure(1, weight=1)
        self._first = ttk.Entry(form, textvariable=self._find)
        second, options = ttk.Entry(form, textvariable=self._by), ttk.Frame(form)
        lines = {"Find": self._first, "Replace with": second, "In": options}
        for row, (caption, line) in enumerate(lines.items()):
            label = ttk.Label(form, text=caption, style="Muted.TLabel")
            label.grid(row=row, column=0, sticky="w", padx=(0, px(12)))
            line.grid(row=row, column=1, sticky="ew", pady=px(3))
        titles = [shortened(each.title) if each else "All columns" for each in self._columns]
        self._within = ttk.Combobox(options, values=titles, state="readonly", width=14)
        self._within.current(0)
        self._within.pack(side="left", fill="x", expand=True)
        for text, tick in (("Match case", self._match_case), ("Whole cell", self._whole_cell)):
            ttk.Checkbutton(options, text=text, variable=tick).pack(side="left", padx=(px(12), 0))

    def _add_list(self) -> None:
        frame = ttk.Frame(self.body)
        frame.pack(fill="both", expand=True, pady=px(8))
        self.hits = ttk.Treeview(frame, columns=list(_HEADINGS), show="headings", height=6)
        self.hits.configure(selectmode="none", takefocus=False)
        for heading, width in _HEADINGS.items():
            self.hits.heading(heading, text=heading, anchor="w")
            self.hits.column(heading, width=grown(width))
        grid_with_scrollbar(self.hits)
        self._count = ttk.Label(self.body, wraplength=grown(sum(_HEADINGS.values())))
        self._count.pack(anchor="w")

    def _replacer(self) -> Replacer:
        column = self._columns[self._within.current()]
        options = self._match_case.get(), self._whole_cell.get()
        wanted = Replacement(self._find.get(), self._by.get(), column, *options)
        return Replacer(self._collection, wanted)

    def _start_preview(self) -> None:
        set_enabled(self._replace, True)  # Enter may come before the count does.
        self._previewer.start(_TYPING_PAUSE_MS)

    def _preview(self) -> None:
        self._show(self._replacer().preview(self._entries))

    def _show(self, outcome: Outcome) -> None:
        rows = (
            (hit.column.title, hit.before, hit.after, f"{copies:,}" if copies else "wanted")
            for hit, copies in islice(outcome.hits.items(), _MOST_HITS_LISTED)
        )
        show_rows(self.hits, ([shortened(text, _LONGEST_TEXT) for text in row] for row in rows))
        if outcome.problem:
            text, style = outcome.problem, "Error.TLabel"
        elif outcome.cards:
            text, style = f"This changes {describe(outcome.cards)}.", "Gold.TLabel"
            if len(outcome.hits) > _MOST_HITS_LISTED:
                text += f" The first {_MOST_HITS_LISTED} of {len(outcome.hits):,} texts are listed."
        else:
            text = "Nothing would change." if self._find.get() else "Type the text to find."
            style = "Muted.TLabel"
        self._count.configure(text=text, style=style)
        set_enabled(self._replace, bool(outcome.cards) and not outcome.problem)

    def _accept(self) -> None:
        try:
            if self._on_replace(self._replacer()):
                self.close()
        except ValueError as error:
            self._count.configure(text=str(error), style="Error.TLabel")
