"""A cancellable delayed call."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable


class Timer:
    """Runs `action` later. At most one call is ever waiting, and none outlives the widget."""

    def __init__(self, widget: tk.Misc, action: Callable[[], object]) -> None:
        self._widget = widget
        self._action = action
        self._waiting: str | None = None
        on_destroy(widget, self.cancel)

    @property
    def is_waiting(self) -> bool:
        return self._waiting is not None

    def start(self, milliseconds: float) -> None:
        """Run after this long, counting afresh."""
        self.cancel()
        self.ensure(milliseconds)

    def ensure(self, milliseconds: float) -> None:
        """Run after this long, unless a call is waiting already: repeats don't put it off."""
        if self._waiting is None:
            self._waiting = self._widget.after(round(milliseconds), self._run)

    def when_idle(self) -> None:
        """Run once the waiting events have been handled."""
        if self._waiting is None:
            self._waiting = self._widget.after_idle(self._run)

    def cancel(self) -> None:
        if self._waiting is not None:
            self._widget.after_cancel(self._waiting)
            self._waiting = None

    def flush(self) -> None:
        """If a call is waiting, make it now."""
        if self._waiting is not None:
            self.cancel()
            self._action()

    def _run(self) -> None:
        self._waiting = None
        self._action()


def on_destroy(widget: tk.Misc, action: Callable[[], object]) -> None:
    def heard(event: tk.Event[tk.Misc]) -> None:
        if str(event.widget) == str(widget):  # A window also hears of its children.
            action()

    widget.bind("<Destroy>", heard, add=True)
