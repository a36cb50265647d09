"""A call that is waiting to happen."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable


class Timer:
    """Runs `action` later. However often it is started, only one call is ever waiting."""

    def __init__(self, widget: tk.Misc, action: Callable[[], object]) -> None:
        self._widget = widget
        self._action = action
        self._waiting: str | None = None

    @property
    def is_waiting(self) -> bool:
        return self._waiting is not None

    def start(self, milliseconds: int) -> None:
        """Run after this long, counting afresh."""
        self.cancel()
        self._waiting = self._widget.after(milliseconds, self._run)

    def when_idle(self) -> None:
        """Run once the waiting events have been handled."""
        if not self.is_waiting:
            self._waiting = self._widget.after_idle(self._run)

    def cancel(self) -> None:
        if self._waiting is not None:
            self._widget.after_cancel(self._waiting)
            self._waiting = None

    def _run(self) -> None:
        self._waiting = None
        self._action()
