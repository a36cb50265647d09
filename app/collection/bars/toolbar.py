"""The top row: the file, the way of showing it, and Add card."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from app.collection.options import MODES
from app.widgets.buttons import CommandButton, CommandCheckbutton, menu_button
from app.widgets.commands import Commands
from app.widgets.theme import px
from app.widgets.tooltip import Tooltip

_BUTTONS = ("file.new", "file.open", "file.save", "file.save_as")


class Toolbar(ttk.Frame):
    def __init__(self, parent: tk.Misc, commands: Commands) -> None:
        super().__init__(parent, padding=(px(16), px(8)))
        for id in _BUTTONS:
            CommandButton(self, commands[id]).pack(side="left", padx=(0, px(4)))
        more = [each for id, each in commands.items() if each.menu == "file" and id not in _BUTTONS]
        menu_button(self, "More", lambda: more).pack(side="left")
        modes = ttk.Frame(self)
        for mode in MODES:
            button = CommandCheckbutton(modes, commands[f"view.{mode}"], style="Toolbutton")
            button.pack(side="left", padx=(0, px(2)))
        add = CommandButton(self, commands["card.add"])
        add.pack(side="right")
        Tooltip(add, add.command.accelerator)
        modes.pack(side="right", padx=px(14))
