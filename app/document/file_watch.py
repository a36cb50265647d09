"""Notices that a file has changed, once whoever writes it has finished."""

from __future__ import annotations

import os
import tkinter as tk
from collections.abc import Callable
from pathlib import Path

from app.widgets.dialogs.modal import is_blocked
from app.widgets.tasks.timer import Timer

POLL_MS, SETTLE_MS = 2000, 400
_LOOKS_BEFORE_GIVING_UP = 8

_Stamp = tuple[int, ...]


class FileWatch:
    """Calls `on_change(is_last_try)` when the file has stood still for a moment.

    That answers whether it could make sense of the file. If not, the file may be half-written or
    about to come back, so there is a last try a few seconds later. Never under a dialog or a menu.
    """

    def __init__(self, widget: tk.Misc, on_change: Callable[[bool], bool]) -> None:
        self._widget, self._on_change = widget, on_change
        self._timer = Timer(widget, self._look)
        self.watch(None)

    def watch(self, path: Path | None) -> None:
        """Take this file as it is now for granted. Without a file, no timer runs."""
        self._path, self._looks = path, 0
        self._known: _Stamp | None = _stamp(path) if path else None
        self._last_seen = self._known
        self._timer.start(POLL_MS) if path else self._timer.cancel()

    def look_now(self, afresh: bool = False) -> None:
        """Don't wait for the next poll. `afresh` reports the file again, if it has been."""
        if afresh:
            self._known, self._looks = None, 0
        if self._path and (afresh or self._last_seen == self._known):
            self._timer.start(1)

    def _look(self) -> None:
        if self._path is None:
            return
        stamp, before = _stamp(self._path), self._last_seen
        self._last_seen = stamp
        if stamp == self._known or self._is_busy():
            self._looks = 0
            self._timer.start(POLL_MS)
            return
        self._looks = looks = self._looks + 1 if stamp == before else 0
        is_last_try = looks >= _LOOKS_BEFORE_GIVING_UP
        try:
            if looks == 1 or is_last_try:
                known, self._known = self._known, stamp  # First, so that an error is not repeated.
                if not self._on_change(is_last_try) and not is_last_try:
                    self._known, self._looks = known, looks
        finally:
            self._timer.start(SETTLE_MS)

    def _is_busy(self) -> bool:
        return is_blocked(self._widget) or bool(self._widget.tk.call("grab", "current"))


def _stamp(path: Path) -> _Stamp:
    try:
        status = os.stat(path)
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
