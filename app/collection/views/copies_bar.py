"""The line of the detail pane that tells how many copies there are, and changes that."""

import tkinter as tk
from tkinter import ttk

from app.widgets.controls.buttons import CommandButton
from app.widgets.dialogs.tooltip import Tooltip
from app.widgets.input.commands import Commands
from app.widgets.theme import px
from model.collection.query.browser import Browser
from model.collection.query.filter import BuiltInList
from model.collection.query.holdings import Holdings
from model.collection.statistics.facts import copies_held
from model.words import counted


class CopiesBar(ttk.Frame):
    def __init__(self, parent: tk.Misc, commands: Commands) -> None:
        super().__init__(parent, padding=(px(16), px(8), px(16), 0))
        for column, id, words in (
            (0, "card.delete_one_copy", "One fewer"),
            (2, "card.add_copy", "One more"),
        ):
            command = commands[id]
            button = CommandButton(self, command, width=3, padding=(px(8), px(3)))
            button.grid(row=0, column=column)
            Tooltip(button, f"{words} ({command.accelerator})")
        self._count = ttk.Label(self, style="Gold.TLabel")
        self._count.grid(row=0, column=1)
        self.columnconfigure(1, weight=1)

    def show(self, browser: Browser) -> None:
        copies = copies_held(browser)
        text, card = counted(copies, "copy", "copies"), browser.current_card
        if not copies and card:
            is_wanted = Holdings(browser).of(browser.selection.current or 0).is_wanted
            text = (
                "Wanted" if is_wanted else "No copy here" if card.is_wanted else "Copies not known"
            )
        if isinstance(browser.filter.within, str):
            text = f"{browser.selected_count:,} listed, own {copies:,}"
        elif browser.filter.within is BuiltInList.SPARES:
            text = f"{browser.selected_count:,} spare, own {copies:,}"
        self._count.configure(text=text if browser.selection else "")
