"""The field and the buttons below the tree. They are the same at every size of the window."""

import tkinter as tk
from tkinter import ttk

from app.widgets.controls.buttons import CommandButton, menu_button
from app.widgets.controls.entries import HintedEntry
from app.widgets.dialogs.tooltip import Tooltip
from app.widgets.input.commands import Commands
from app.widgets.theme import px

_ON_A_CARD = ("tree.add", "tree.delete", "tree.find")
_MORE = ("successor", "minimum", "maximum", "in_order", "pre_order", "examples")
_ON_THE_HAND = ("tree.random", "edit.undo", "edit.check")
_GAP, _GROUP_GAP = 4, 16


class Controls(ttk.Frame):
    """Cards are typed in `field`."""

    def __init__(self, parent: tk.Misc, commands: Commands) -> None:
        super().__init__(parent, padding=(px(16), px(8)))
        self.field: HintedEntry = HintedEntry(
            self, "Cards: DA SK 10h", lambda: self.field.state(["!invalid"])
        )
        self.field.pack(side="left", fill="both", expand=True)
        self._add_buttons(commands, _ON_A_CARD)
        more = menu_button(self, "More", lambda: [commands[f"tree.{name}"] for name in _MORE])
        more.configure(direction="above")
        more.pack(side="left", padx=(px(_GAP), px(_GROUP_GAP - _GAP)))
        self._add_buttons(commands, _ON_THE_HAND)

    def _add_buttons(self, commands: Commands, ids: tuple[str, ...]) -> None:
        for command in map(commands.__getitem__, ids):
            button = CommandButton(self, command)
            button.pack(side="left", padx=(px(_GAP), 0))
            Tooltip(button, f"{command.text} ({command.accelerator})")
