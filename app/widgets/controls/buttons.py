"""Buttons that take their text and state from commands."""

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk
from typing import Any

from app.widgets.input.commands import Command, CommandMenu
from app.widgets.theme import LOOKS_DISABLED, LOOKS_ENABLED


class CommandButton(ttk.Button):
    """Runs a command, and shows it as it was at the last `refresh_buttons`."""

    def __init__(
        self, parent: tk.Misc, command: Command, style: str = "TButton", **options: Any
    ) -> None:
        super().__init__(parent, command=lambda: command.run(self), **options)
        self.command = command
        self._style = style
        self.refresh()

    def look(self) -> dict[str, str]:
        """The options that show the command as it is now."""
        command = self.command
        return {
            "text": command.button_text,
            "state": "normal" if command.enabled() else "disabled",
            "style": "Primary.TButton" if command.primary() else self._style,
        }

    def refresh(self) -> None:
        _release_look(self)
        wanted = self.look()
        # Configuring repaints, even if nothing differs.
        if any(str(self[option]) != value for option, value in wanted.items()):
            self.configure(wanted)


class CommandCheckbutton(ttk.Checkbutton):
    """A checkbutton that runs a command and shows its `checked` state."""

    def __init__(self, parent: tk.Misc, command: Command, **options: Any) -> None:
        self._is_on = tk.BooleanVar(parent)
        super().__init__(parent, command=self._run, variable=self._is_on, **options)
        self.command = command
        self.refresh()

    def refresh(self) -> None:
        command = self.command
        _release_look(self)
        self._is_on.set(command.checked is not None and command.checked())
        self.configure(
            text=command.button_text, state="normal" if command.enabled() else "disabled"
        )

    def _run(self) -> None:
        self.command.run(self)
        self.refresh()


def refresh_buttons(widget: tk.Misc, hold_look: bool = False) -> None:
    """Bring every command's button within `widget` up to date.

    With `hold_look` only their states change, so that no result can be read from them too early.
    They keep their look and text until the next call without it.
    """
    for child in widget.children.values():
        if not isinstance(child, CommandButton | CommandCheckbutton):
            refresh_buttons(child, hold_look)
        elif hold_look:
            _change_state_unseen(child, child.command.enabled())
        else:
            child.refresh()


def looks_enabled(button: ttk.Widget) -> bool:
    """Whether a button is drawn as enabled, whatever its state."""
    flags = button.state()
    return LOOKS_ENABLED in flags or not {"disabled", LOOKS_DISABLED}.intersection(flags)


def _change_state_unseen(button: ttk.Widget, is_enabled: bool) -> None:
    flags = button.state()
    if is_enabled == ("disabled" in flags):
        look = LOOKS_ENABLED if looks_enabled(button) else LOOKS_DISABLED
        button.configure({"state": "normal" if is_enabled else "disabled"})
        # Configuring the state also puts out the glow under the pointer.
        button.state([look, "active"] if "active" in flags else [look])


def _release_look(button: ttk.Widget) -> None:
    if {LOOKS_ENABLED, LOOKS_DISABLED}.intersection(button.state()):
        button.state([f"!{LOOKS_ENABLED}", f"!{LOOKS_DISABLED}"])


def menu_button(
    parent: tk.Misc, text: str, commands: Callable[[], Sequence[Command]]
) -> ttk.Menubutton:
    """A button that drops a menu of commands."""
    button = ttk.Menubutton(parent, text=text)
    menu = CommandMenu(button, commands)
    menu.refill()  # Tk places the menu by its size before it is refilled.
    button.configure(menu=menu)
    return button
