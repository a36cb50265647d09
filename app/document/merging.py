"""Ask what to take from another file into the open collection."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from tkinter import ttk

from app.document.column_matching import correct_matches, describe_matches
from app.document.differences_dialog import DifferencesDialog
from app.document.opening import accepts_problems
from app.widgets.dialogs.dialog import tell
from app.widgets.tasks.jobs import Cancelled, run_job
from app.widgets.theme import px
from model.cardlist.records import Reading
from model.collection import Collection
from model.collection.merge.checklist import Difference
from model.collection.merge.columns import ColumnNames, match_columns, under_fixed_columns
from model.collection.merge.revision import Revision
from model.collection.merge.two_way import Purpose, TwoWayMerge
from model.values.cells import format_extra
from model.words import counted, shortened

_PURPOSES: dict[Purpose, str] = {"update": "Update them", "add": "Add them as further copies"}
_CARDS_SAMPLED = 200


def choose_revision(parent: tk.Misc, reading: Reading, ours: Collection) -> Revision | None:
    """Show what the merge would do, and answer what was ticked, or None. May raise `Cancelled`."""
    name = reading.origin.path.name
    if not accepts_problems(parent, reading, merging=True):
        return None
    if not reading.contents.cards:
        tell(parent, "Nothing to merge", f"{name} has headings but no cards.")
        return None
    reading = replace(reading, contents=under_fixed_columns(reading.contents, ours.roles))
    comparison = _Merge(parent, reading, ours).ask()
    if comparison is None:
        return None
    return run_job(parent, f"Merging {name}", lambda _: comparison.revision())


class _Merge:
    def __init__(self, parent: tk.Misc, reading: Reading, ours: Collection) -> None:
        self._reading, self._ours, self._file_name = reading, ours, reading.origin.path.name
        self._purpose: Purpose = "update"
        self._names: ColumnNames = match_columns(
            reading.contents.own_columns, self._ours.own_columns
        )
        self._comparison = self._compare(parent, self._purpose, self._names)
        self._dialog = DifferencesDialog(
            parent,
            f"Merge {shortened(self._file_name, 36)}",
            ("Yours", "In the file"),
            _accept_label,
            idle_label="Merge",
            lines=max(len(reading.contents.cards), len(self._comparison.checklist.lines)) + 2,
        )
        self._add_options(self._dialog.above)

    def ask(self) -> TwoWayMerge | None:
        choice = self._dialog.choice
        choice.set(self._purpose)
        self._show()
        trace = choice.trace_add("write", self._on_purpose)
        is_accepted = self._dialog.is_accepted()
        choice.trace_remove("write", trace)  # Or Tcl would keep the cards alive.
        return self._comparison if is_accepted else None

    def _add_options(self, box: ttk.Frame) -> None:
        ttk.Label(box, text="Cards you own").grid(row=0, column=0, sticky="w", padx=(0, px(16)))
        for column, (purpose, label) in enumerate(_PURPOSES.items(), 1):
            button = ttk.Radiobutton(box, text=label, value=purpose, variable=self._dialog.choice)
            button.grid(row=0, column=column, sticky="w", padx=(0, px(8)))
        self._matches = ttk.Label(box, style="Muted.TLabel", width=1)
        if self._names:
            ttk.Label(box, text="Its columns").grid(row=1, column=0, sticky="w")
            self._matches.grid(row=1, column=1, columnspan=2, sticky="ew", padx=px(6))
            ttk.Button(box, text="Match columns…", command=self._correct).grid(row=1, column=3)
        box.columnconfigure(2, weight=1)
        box.pack_configure(pady=(0, px(8)))

    def _compare(self, parent: tk.Misc, purpose: Purpose, names: ColumnNames) -> TwoWayMerge:
        work = partial(TwoWayMerge, self._ours, self._reading, purpose, names)
        return run_job(parent, f"Comparing {self._file_name}", work)

    def _change(self, purpose: Purpose, names: ColumnNames) -> None:
        try:
            self._comparison = self._compare(self._dialog, purpose, names)
        except Cancelled:
            self._dialog.choice.set(self._purpose)
        else:
            self._purpose, self._names = purpose, names
            self._show()

    def _on_purpose(self, *_: object) -> None:
        for purpose in _PURPOSES:
            if purpose == self._dialog.choice.get() != self._purpose:
                self._change(purpose, self._names)

    def _correct(self) -> None:
        cards = list(islice(self._reading.contents.cards, _CARDS_SAMPLED))
        values = {name: value for card in reversed(cards) for name, value in card.cells.items()}
        samples = {name: shortened(format_extra(value)) for name, value in values.items()}
        names = correct_matches(self._dialog, self._names, self._ours.own_columns, samples)
        if names is not None and names != self._names:
            self._change(self._purpose, names)

    def _show(self) -> None:
        comparison, count = self._comparison, self._comparison.offered
        owned = f"{comparison.owned:,}" if comparison.owned else "none"
        text = f"It holds {counted(count)}, of which you own {owned}. Only what is ticked is taken."
        if unclear := comparison.checklist.totals["unclear"]:
            text = f"It holds {counted(count)}. For {unclear:,}, say which of yours is meant."
        self._dialog.explain(text)
        self._matches.configure(text=describe_matches(self._names, self._ours.own_columns))
        self._dialog.show(comparison.checklist, "You own all its cards, and nothing would change.")


def _accept_label(ticked: Sequence[Difference]) -> str | None:
    added = sum(each.copies_added for each in ticked)
    if (changed := sum(not each.adds_a_card for each in ticked)) and added:
        return f"Add {added:,} and update {changed:,}"
    return f"{'Add' if added else 'Update'} {counted(added or changed)}" if ticked else None
