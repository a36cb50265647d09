"""A Tk timer that can be asked about, restarted and cancelled."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable


class Timer:
    """Runs `action` once, some time after each `start`."""

    def __init__(self, widget: tk.Misc, action: Callable[[], object]) -> None:
        self._widget = widget
        self._action = action
        self._pending: str | None = None

    @property
    def is_pending(self) -> bool:
        return self._pending is not None

    def start(self, seconds: float) -> None:
        """Start the wait, unless it has started already."""
        if self._pending is None:
            self._pending = self._widget.after(round(seconds * 1000), self.flush)

    def cancel(self) -> None:
        if self._pending is not None:
            self._widget.after_cancel(self._pending)
            self._pending = None

    def flush(self) -> None:
        """If the action is waiting, run it now."""
        if self._pending is not None:
            self.cancel()
            self._action()
