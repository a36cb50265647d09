"""Which windows are waiting for a dialog or a job, and so take no commands.

A grab is not enough: macOS keeps the menu bar live under a dialog.
"""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterator
from contextlib import contextmanager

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


def raise_dialog(widget: tk.Misc) -> None:
    """Bring the dialog that is being waited for, if there is one, to the front."""
    if dialog := widget.tk.call("grab", "current", widget):
        widget.tk.call("raise", dialog)


def _window_of(widget: tk.Misc) -> tk.Misc:
    """Like `winfo_toplevel`, except that a menu is no window of its own."""
    while widget.master is not None and not isinstance(widget, tk.Toplevel):
        widget = widget.master
    return widget
