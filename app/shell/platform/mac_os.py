"""What macOS asks of the app through the Dock, the Finder and the application menu."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from pathlib import Path

from app.widgets.dialogs.modal import CommandTimer, is_blocked, raise_dialog
from app.widgets.input.commands import Action

_RETRY_MS = 100


class AppleEvents:
    """Defines the commands that Tk calls for them. All may arrive under a dialog or a job."""

    def __init__(
        self,
        window: tk.Tk,
        *,
        is_ready: Callable[[], bool],
        open_file: Callable[[Path], object],
        notify: Callable[[str], object],
        show_options: Action,
        show_about: Action,
        close: Action,
    ) -> None:
        self._window = window
        self._is_ready, self._open_file, self._notify = is_ready, open_file, notify
        self._waiting: list[Path] = []
        self._opener = CommandTimer(window, self._open_waiting_file)
        handlers: dict[str, Callable[..., object]] = {
            "::tk::mac::ReopenApplication": self._come_forward,
            "::tk::mac::OpenDocument": self._on_documents,
            "::tk::mac::ShowPreferences": lambda: self._run_unless_blocked(show_options),
            "tkAboutDialog": lambda: self._run_unless_blocked(show_about),
            "::tk::mac::Quit": lambda: self._run_unless_blocked(close),
        }
        for name, handler in handlers.items():
            # Wrapped, an error is reported like any other, and doesn't end the event loop.
            window.createcommand(name, tk.CallWrapper(handler, None, window))

    def _come_forward(self) -> None:
        self._window.deiconify()
        self._window.lift()
        raise_dialog(self._window)

    def _run_unless_blocked(self, action: Action) -> None:
        self._come_forward()
        if is_blocked(self._window):
            self._window.bell()
        else:
            action()

    def _on_documents(self, *names: str) -> None:
        self._waiting += map(Path, names)
        self._come_forward()
        self._opener.start(0)

    def _open_waiting_file(self) -> None:
        if not self._is_ready():
            self._opener.start(_RETRY_MS)
            return
        paths, self._waiting = list(dict.fromkeys(self._waiting)), []
        if paths:
            self._open_file(paths[-1])
        if left_out := ", ".join(path.name for path in paths[:-1]):
            self._notify(f"One collection is open at a time. Not opened: {left_out}.")
