"""Run file work: at once if it is small, otherwise in the background with progress and Cancel."""

from __future__ import annotations

import tkinter as tk
import zipfile
from collections.abc import Callable, Generator, Sequence
from pathlib import Path
from tkinter import ttk
from typing import Any, Generic, TypeVar

from app.shell.collection.child import Cancelled, ChildCall
from app.widgets.dialogs import TEXT_WIDTH, Dialog
from app.widgets.theme import px
from app.widgets.timer import Timer
from model.trading.files.records import no_progress

T = TypeVar("T")
Item = TypeVar("Item")

# Up to these sizes the work takes less time than starting a process for it would.
MANY_CARDS = 1000
_LARGE_TEXT_BYTES = 200_000
_LARGE_UNPACKED_BYTES = 1_000_000
_POLL_MS = 20
_SLICE = 1000


def is_large(path: Path) -> bool:
    """Whether reading this file is worth a background job."""
    try:
        if not path.is_file():
            return False
        if path.stat().st_size > _LARGE_TEXT_BYTES:
            return True
        with zipfile.ZipFile(path) as archive:
            return sum(part.file_size for part in archive.infolist()) > _LARGE_UNPACKED_BYTES
    except (OSError, ValueError, NotImplementedError, zipfile.BadZipFile):
        return False  # It is text, or the reader will say what is wrong.


def run_job(
    parent: tk.Misc, title: str, function: Callable[..., T], *arguments: object, large: bool
) -> T:
    """Return `function(*arguments, progress=...)`, or raise its error or `Cancelled`."""
    if not large:
        return function(*arguments, progress=no_progress)
    result: T = ProgressDialog(parent, title, ChildCall(function, arguments)).wait()
    return result


def run_in_slices(
    parent: tk.Misc, title: str, function: Callable[[Sequence[Item]], T], items: Sequence[Item]
) -> list[T]:
    """What `function` gives for each slice of `items`, or `Cancelled`.

    This is for work that takes less time than sending the items to a child process would.
    """
    results: list[T] = ProgressDialog(parent, title, _SlicedCall(function, items)).wait()
    return results


class _SlicedCall(Generic[Item, T]):
    """Like a `ChildCall`, but in this process."""

    def __init__(self, function: Callable[[Sequence[Item]], T], items: Sequence[Item]) -> None:
        self.fraction = 0.0
        self._function, self._items = function, items
        self._cancelled = False

    def cancel(self) -> None:
        self._cancelled = True

    def steps(self) -> Generator[bool, None, list[T]]:
        results = []
        for start in range(0, len(self._items), _SLICE):
            self.fraction = start / len(self._items)
            yield True
            if self._cancelled:
                raise Cancelled
            results.append(self._function(self._items[start : start + _SLICE]))
        return results


class ProgressDialog(Dialog):
    """Modal, so that the collection cannot change while it is being saved or replaced."""

    def __init__(
        self, parent: tk.Misc, title: str, call: ChildCall | _SlicedCall[Any, Any]
    ) -> None:
        super().__init__(parent, title)
        self._call = call
        self._steps = call.steps()
        self._timer = Timer(self, self._step)
        self._results: list[Any] = []
        self._error: Exception = Cancelled()
        self.add_heading(title)
        self._bar = ttk.Progressbar(self.body, length=px(TEXT_WIDTH), maximum=100)
        self._bar.pack(fill="x", pady=px(8))
        self._status = ttk.Label(self.body, text="0%", style="Muted.TLabel")
        self._status.pack(anchor="w")
        self._button = self.add_button("Cancel", self.cancel)

    def wait(self) -> Any:
        """Show the dialog until the work has ended one way or another."""
        self._timer.start(1)
        try:
            self.run(self._button)
        finally:
            self._steps.close()
        if not self._results:
            raise self._error
        return self._results.pop()

    def cancel(self) -> None:
        self._call.cancel()
        self._button.state(["disabled"])
        self._status.configure(text="Cancelling…")

    def _step(self) -> None:
        try:
            busy = next(self._steps)
        except StopIteration as finished:
            self._results.append(finished.value)
        except Exception as error:
            self._error = error
        else:
            percent = int(100 * self._call.fraction)
            if percent != self._bar["value"] and self._button.instate(["!disabled"]):
                self._bar.configure(value=percent)
                self._status.configure(text=f"{percent}%")
            self._timer.start(1 if busy else _POLL_MS)
            return
        self.close()
