"""A button that drops a menu of commands."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk

from app.widgets.commands import Command, CommandMenu


def menu_button(
    parent: tk.Misc, text: str, commands: Callable[[], Sequence[Command]]
) -> ttk.Menubutton:
    button = ttk.Menubutton(parent, text=text)
    menu = CommandMenu(button, commands)
    menu.refill()  # Tk places the menu by its size before it is refilled.
    button.configure(menu=menu)
    return button
