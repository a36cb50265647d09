"""Keeps the results of the open workbook's formulas in step with the edits."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial

from app.widgets.dialogs.modal import CommandTimer
from app.widgets.tasks.jobs import BackgroundJob, run_job
from model.cardlist.records import Contents
from model.cardlist.row import Row
from model.cardlist.write.in_place import recalculated
from model.collection.document.working_copy import WorkingCopy
from model.words import listed

_DELAY_MS = 20  # The edit itself is drawn first.


class Recalculation:
    """After each edit, drafts the save in the background and shows its results."""

    def __init__(self, widget: tk.Misc, copy: WorkingCopy, warn: Callable[[str], None]) -> None:
        self._widget, self._job, self._warn = widget, BackgroundJob(widget), warn
        # A dialog or a job may be reading the cards, so they change only once it has ended.
        self._timer = CommandTimer(widget, self._step)
        self._finished: tuple[Contents, Sequence[Row]] | None = None
        self.watch(copy)

    def watch(self, copy: WorkingCopy) -> None:
        self._copy = copy
        copy.collection.subscribe(self._on_change)
        self._on_change()

    def finish(self) -> None:
        """Bring the results up to date now, before cards leave the app. May raise `Cancelled`."""
        if self._copy.needs_calculation:
            contents = self._copy.contents
            work = partial(recalculated, contents, self._copy.origin)
            self._copy.take_results(contents, run_job(self._widget, "Calculating", work))

    def _on_change(self) -> None:
        if columns := self._copy.take_columns_without_formulas():
            self._warn(
                f"Undo has brought back the values of {listed(columns)}, but the formulas went "
                "with the save. File › Earlier versions has the file as it was."
            )
        self._job.cancel()
        self._finished = None
        self._timer.start(_DELAY_MS) if self._copy.needs_calculation else self._timer.cancel()

    def _step(self) -> None:
        if self._finished:
            self._copy.take_results(*self._finished)
            return
        contents = self._copy.contents

        def deliver(cards: Sequence[Row]) -> None:
            self._finished = contents, cards
            self._timer.start(0)

        self._job.start(partial(recalculated, contents, self._copy.origin), deliver)
