"""Buttons that take their text and state from commands."""

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk
from typing import Any

from app.widgets.commands import Command, CommandMenu


class CommandButton(ttk.Button):
    """Runs a command, and shows it as it was at the last `refresh_buttons`."""

    def __init__(
        self, parent: tk.Misc, command: Command, style: str = "TButton", **options: Any
    ) -> None:
        super().__init__(parent, command=lambda: command.run(self), **options)
        self.command = command
        self._style = style
        self._shown: dict[str, str] = {}
        self.refresh()

    def refresh(self) -> None:
        command = self.command
        wanted = {
            "text": command.button_text,
            "state": "normal" if command.enabled() else "disabled",
            "style": "Primary.TButton" if command.primary() else self._style,
        }
        if wanted != self._shown:  # Configuring repaints, even if nothing differs.
            self._shown = wanted
            self.configure(wanted)


class CommandCheckbutton(ttk.Checkbutton):
    """The same for a command that has a tick."""

    def __init__(self, parent: tk.Misc, command: Command, **options: Any) -> None:
        self._is_on = tk.BooleanVar(parent)
        super().__init__(parent, command=self._run, variable=self._is_on, **options)
        self.command = command
        self.refresh()

    def refresh(self) -> None:
        command = self.command
        self._is_on.set(command.checked is not None and command.checked())
        self.configure(
            text=command.button_text, state="normal" if command.enabled() else "disabled"
        )

    def _run(self) -> None:
        self.command.run(self)
        self.refresh()


def refresh_buttons(widget: tk.Misc) -> None:
    """Bring every command's button within `widget` up to date."""
    for child in widget.children.values():
        if isinstance(child, CommandButton | CommandCheckbutton):
            child.refresh()
        else:
            refresh_buttons(child)


def menu_button(
    parent: tk.Misc, text: str, commands: Callable[[], Sequence[Command]]
) -> ttk.Menubutton:
    """A button that drops a menu of commands."""
    button = ttk.Menubutton(parent, text=text)
    menu = CommandMenu(button, commands)
    menu.refill()  # Tk places the menu by its size before it is refilled.
    button.configure(menu=menu)
    return button
