"""Which windows are waiting for a dialog or a job, and so take no commands.

A grab is not enough: macOS keeps the menu bar live under a dialog.
"""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterator
from contextlib import contextmanager

from app.widgets.tasks.timer import Timer

_RETRY_MS = 100

_blocked: list[tk.Misc] = []


def is_blocked(widget: tk.Misc) -> bool:
    """Whether the window that holds `widget` is waiting."""
    return _window_of(widget) in _blocked


@contextmanager
def blocking(widget: tk.Misc) -> Iterator[None]:
    """Keep commands from running in the window that holds `widget`."""
    window = _window_of(widget)
    _blocked.append(window)
    try:
        yield
    finally:
        _blocked.remove(window)


@contextmanager
def busy_cursor(widget: tk.Misc) -> Iterator[None]:
    """Show that the window that holds `widget` is working, and takes no events meanwhile."""
    window = _window_of(widget)
    usual = window["cursor"]
    window["cursor"] = "watch"
    window.winfo_pointerxy()  # Asking the display sends it the cursor, and runs no callback.
    try:
        yield
    finally:
        window["cursor"] = usual


class CommandTimer(Timer):
    """A delayed call that acts as a command does, and so waits for any dialog or job to end."""

    def _run(self) -> None:
        if is_blocked(self._widget):
            self.start(_RETRY_MS)
        else:
            super()._run()


def raise_dialog(widget: tk.Misc) -> None:
    """Bring the dialog that is being waited for, if there is one, to the front."""
    if dialog := widget.tk.call("grab", "current", widget):
        widget.tk.call("raise", dialog)


def _window_of(widget: tk.Misc) -> tk.Misc:
    """Like `winfo_toplevel`, except that a menu is no window of its own."""
    while widget.master is not None and not isinstance(widget, tk.Toplevel):
        widget = widget.master
    return widget
