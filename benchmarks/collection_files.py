"""The longest that the window stands still while a large collection is filed or all changed."""

from __future__ import annotations

import tempfile
import tkinter as tk
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from unittest.mock import patch

from app.collection.screen import CollectionScreen
from app.document.questions import Question
from app.document.share_dialog import Offer, Order
from app.export.formats import FORMATS
from app.storage import home
from app.widgets.tasks.jobs import ProgressDialog
from benchmarks.harness import Result, isolated, open_window, run_for, seconds, stalls
from benchmarks.workbook import write_as_excel_does
from model.collection.export.listing import Listing

LONGEST_STALL_MS = {10_000: 250, 100_000: 1500}

_PRINTING_MS = 4000


def measure() -> Iterator[Result]:
    for count in LONGEST_STALL_MS:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "collection.xlsx")
            write_as_excel_does(path, count)
            yield from isolated(_measure_window, path, count)


def _measure_window(path: Path, count: int) -> Iterator[Result]:
    with open_window("collection") as window:
        screen, files = window.screen, window.open_collection
        assert isinstance(screen, CollectionScreen)
        watch = partial(_longest_stall, screen, count)

        yield watch("Open", lambda: files.open(path))
        cards = files.collection.cards
        assert len(cards) == count

        files.collection.remove(files.collection.version_ids[:1], "Delete a card")
        yield watch("Write the recovery file of", lambda: _wait_for_recovery_file(window))
        yield watch("Save", files.save)
        assert not files.collection.is_modified

        shown = Listing.of(screen.browser, "Cards")
        # A PDF holds only so many different cards.
        printed = replace(shown.first(1000), copies=[count // 1000] * min(1000, count - 1))
        for listing, form, target in (
            (shown, FORMATS["collection"], path.with_stem("export")),
            (shown, FORMATS["collection"], path.with_suffix(".csv")),
            (shown, FORMATS["workbook"], path.with_stem("table")),
            (printed, FORMATS["sheets"], path.with_suffix(".pdf")),
        ):
            verb = f"Share as a {form.key} in {target.suffix[1:]}"
            if form is FORMATS["sheets"]:
                verb = "Begin and cancel a PDF of"
                window.after(_PRINTING_MS, _cancel_job, window)
            order = Order(listing, form, "A4", target.suffix)
            with (
                patch("app.document.exporting.ShareDialog") as dialog,
                patch("app.document.exporting.choose_target", return_value=target),
            ):
                dialog.return_value.ask.return_value = order
                yield watch(verb, partial(files.share, Offer(listing)))
            assert target.exists() or form is FORMATS["sheets"]

        yield watch("Open over as many", lambda: files.open(path))
        with _answering("copies"):
            yield watch("Merge", lambda: files.merge(path))
        assert len(files.collection) == 2 * (count - 1)

        actions = screen.actions
        actions.undo()
        screen.select_all()
        run_for(window, 1)  # Until the selection is drawn.
        yield watch("Copy", actions.copy)


def _longest_stall(
    screen: CollectionScreen, count: int, verb: str, command: Callable[[], object]
) -> Result:
    """The longest gap between the beats of a timer, from the command until all is drawn."""
    with stalls(screen) as gaps:
        duration = seconds(command)
        run_for(screen, 0.3)
    name = f"{verb} {count:,} cards: longest stall"
    return Result(name, max(gaps), "ms", LONGEST_STALL_MS[count], detail=f"in {duration:.1f} s")


def _wait_for_recovery_file(window: tk.Misc) -> None:
    while not any(home().glob("recovery/*/unsaved.jsonl")):
        run_for(window, 0.1)


@contextmanager
def _answering(choice: str) -> Iterator[None]:
    """Answer each question with `choice`."""

    def accept(dialog: Question) -> bool:
        dialog.choice.set(choice)
        dialog.after(100, dialog.accept)
        dialog.run()
        return True

    with patch.object(Question, "is_accepted", accept):
        yield


def _cancel_job(window: tk.Misc) -> None:
    (dialog,) = (each for each in window.winfo_children() if isinstance(each, ProgressDialog))
    dialog.cancel()
