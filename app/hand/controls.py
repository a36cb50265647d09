"""The two rows of buttons: what to do with a card, and what to do with the picture."""

import tkinter as tk
from tkinter import ttk
from typing import Any

from app.widgets.buttons import CommandButton
from app.widgets.commands import Command, Commands
from app.widgets.entries import HintedEntry
from app.widgets.theme import px
from app.widgets.tooltip import Tooltip


class CardBar(ttk.Frame):
    """The `field` where cards are typed. An edit clears the mark of a wrong one."""

    def __init__(self, parent: tk.Misc, commands: Commands) -> None:
        super().__init__(parent, padding=(px(16), px(12)))
        self.field: HintedEntry = HintedEntry(
            self, "Type cards: DA SK 10h", lambda: self.field.state(["!invalid"])
        )
        operations = ("tree.add", "tree.delete", "tree.find", "tree.successor")
        _fill_row(self.field, commands, 8, operations, ("tree.pick", "tree.random"))


class Toolbar(ttk.Frame):
    """The `summary` of the tree, and the buttons for undo, zoom and export."""

    def __init__(self, parent: tk.Misc, commands: Commands) -> None:
        super().__init__(parent, padding=(px(16), px(6)))
        self.summary = ttk.Label(self, style="Muted.TLabel")
        edits = ("edit.undo", "edit.redo", "edit.clear")
        zooms = ("view.zoom_out", "view.fit", "view.zoom_in")
        _fill_row(self.summary, commands, 4, edits, zooms, ("file.export",))


def button_with_tooltip(parent: tk.Misc, command: Command, **options: Any) -> CommandButton:
    button = CommandButton(parent, command, **options)
    Tooltip(button, f"{command.text} ({command.accelerator})")
    return button


def _fill_row(first: tk.Widget, commands: Commands, gap: int, *groups: tuple[str, ...]) -> None:
    """Lay out a widget that stretches, and after it the buttons for groups of command ids."""
    bar = first.master
    first.grid(row=0, column=0, sticky="nsew")
    bar.columnconfigure(0, weight=1)
    group_starts = {group[0] for group in groups[1:]}
    for column, id in enumerate((id for group in groups for id in group), start=1):
        padding = px(24 if id in group_starts else gap), 0
        button_with_tooltip(bar, commands[id]).grid(row=0, column=column, padx=padding)
