"""Shortcuts that belong to one widget or dialog rather than to a menu."""

from __future__ import annotations

import tkinter as tk

from app.widgets.commands import Command


def bind_shortcut(widget: tk.Misc, command: Command) -> None:
    def run(_: tk.Event[tk.Misc]) -> str:
        command.run(widget)
        return "break"

    for sequence in command.key_sequences():
        widget.bind(sequence, run)
