"""A dialog's menu bar on macOS, where Tk would otherwise show its own, with "Source…" in it."""

from __future__ import annotations

import tkinter as tk
from functools import partial

from app.widgets.input.commands import Action, Command, CommandMenu, add_window_menu, bind_shortcut
from app.widgets.input.keys import EDIT_EVENTS

_EDITS = (
    ("Undo", "Mod+Z", 0),
    ("Redo", "Mod+Shift+Z", 0),
    ("Cut", "Mod+X", 1),
    ("Copy", "Mod+C", 1),
    ("Paste", "Mod+V", 1),
    ("Select all", "Mod+A", 1),
)


def add_menu_bar(dialog: tk.Toplevel, cancel: Action) -> None:
    def send(event: str) -> None:
        dialog.tk.call("event", "generate", dialog.tk.call("focus", "-lastfor", dialog), event)

    close = Command("file.close", "Close", cancel, "Mod+W")
    bind_shortcut(dialog, close)
    # These need no binding: each field answers their keys itself.
    edits = [
        Command("edit.text", label, partial(send, EDIT_EVENTS[shortcut]), shortcut, group=group)
        for label, shortcut, group in _EDITS
    ]
    bar = tk.Menu(dialog, tearoff=False)
    for label, commands in ("File", [close]), ("Edit", edits):
        menu = CommandMenu(bar, commands.copy)
        menu.refill()
        bar.add_cascade(label=label, menu=menu)
    add_window_menu(bar)
    dialog.configure(menu=bar)
