"""The longest that the window stands still while 100,000 cards are filed or all changed."""

from __future__ import annotations

import tempfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from unittest.mock import patch

from app.collection.screen import CollectionScreen
from app.shell.collection.jobs import ProgressDialog
from benchmarks.harness import Result, isolated, open_window, run_for, seconds, stalls
from benchmarks.workbook import write_as_excel_does

COUNT = 100_000

_LONGEST_STALL_MS = 100
_LONGEST_ANNOUNCED_STALL_MS = 500  # A large edit shows a notice before it begins.
_PRINTING_MS = 4000
_AUTOSAVE_SECONDS = 4


def measure() -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "collection.xlsx")
        write_as_excel_does(path, COUNT)
        yield from isolated(_measure_window, path)


def _measure_window(path: Path) -> Iterator[Result]:
    with open_window("collection") as window:
        screen = window.screen
        assert isinstance(screen, CollectionScreen)
        files = screen.open_collection
        watch = partial(_longest_stall, screen)

        yield watch("Open", lambda: files.open(path))
        cards = files.collection.cards
        if len(cards) != COUNT:
            raise AssertionError(f"{len(cards)} of {COUNT} cards were opened.")

        files.collection.remove(files.collection.entries[:1], "Delete a card")
        yield watch("Write the recovery file of", lambda: run_for(window, _AUTOSAVE_SECONDS))
        yield watch("Save", files.save)
        if files.collection.is_modified:
            raise AssertionError("The collection was not saved.")

        for target in (path.with_stem("export"), path.with_suffix(".csv")):
            with _choosing(target):
                yield watch(f"Export as {target.suffix[1:]}", lambda: files.export(cards))
            if not target.exists():
                raise AssertionError(f"{target.name} was not written.")

        with _choosing(path.with_suffix(".pdf")):
            window.after(_PRINTING_MS, _cancel, screen)
            yield watch("Begin and cancel a PDF of", lambda: files.export_pdf(cards))
        yield watch("Open over as many", lambda: files.open(path))

        actions = screen.actions
        screen.select_all()
        yield watch("Copy", actions.copy)
        for verb, edit in (
            ("Set the type of", partial(actions.set_type, "Air")),
            ("Make shiny", partial(actions.set_shiny, True)),
            ("Duplicate", actions.duplicate),
            ("Delete", actions.delete),
        ):
            screen.select_all()
            yield watch(verb, edit)._replace(target=_LONGEST_ANNOUNCED_STALL_MS)
            actions.undo()


def _longest_stall(screen: CollectionScreen, verb: str, command: Callable[[], object]) -> Result:
    """The longest gap between the beats of a timer, from the command until all is drawn."""
    with stalls(screen) as gaps:
        duration = seconds(command)
        run_for(screen, 0.3)
        while screen.is_indexing:
            run_for(screen, 0.1)
    name = f"{verb} {COUNT:,} cards: longest stall"
    return Result(name, max(gaps), "ms", _LONGEST_STALL_MS, detail=f"in {duration:.1f} s")


def _choosing(target: Path) -> AbstractContextManager[object]:
    """Answer an export's questions at once: the format or paper, and then the file."""
    return patch.multiple(
        "app.shell.collection.exporting",
        ask=lambda *_: "Continue",
        choose_option=lambda *_: "A4" if target.suffix == ".pdf" else target.suffix,
        choose_target=lambda *_: target,
    )


def _cancel(screen: CollectionScreen) -> None:
    windows = screen.winfo_toplevel().winfo_children()
    (dialog,) = (each for each in windows if isinstance(each, ProgressDialog))
    dialog.cancel()
