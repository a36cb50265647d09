"""The top row: finding cards, the way of showing them, Save and Add card."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from app.collection.bars.search import SearchField
from app.collection.options import MODES
from app.collection.state import CollectionState
from app.widgets.controls.buttons import CommandButton, CommandCheckbutton, menu_button
from app.widgets.dialogs.tooltip import Tooltip
from app.widgets.input.commands import Commands, set_enabled
from app.widgets.theme import px
from app.widgets.theme.growth import grown

_ARRANGE = ("sort_by", "then_by", "stacked", "details", "zoom_in", "zoom_out")
_NARROWEST_SEARCH, _WIDEST_SEARCH = 150, 360
_GAP = 4


class Toolbar(ttk.Frame):
    def __init__(self, parent: tk.Misc, state: CollectionState, commands: Commands) -> None:
        super().__init__(parent, padding=(px(8), px(8)))
        self._state = state
        self.lists = CommandCheckbutton(self, commands["view.rail"], style="Toolbutton")
        self.search = SearchField(self, parent, state)
        self.filter = CommandButton(self, commands["edit.filter"])
        arranging = [commands[f"view.{name}"] for name in _ARRANGE]
        self._arrange = menu_button(self, "Arrange", lambda: arranging)
        modes = ttk.Frame(self)
        for mode in MODES:
            button = CommandCheckbutton(modes, commands[f"view.{mode}"], style="Toolbutton")
            button.pack(side="left", padx=px(1))
        save, add = (CommandButton(self, commands[id]) for id in ("file.save", "card.add"))
        self._always = (self.lists, self.filter, modes, save, add)
        row = (self.lists, self.search, self.filter, self._arrange, modes, save, add)
        for column, part in enumerate(row):
            part.grid(
                row=0, column=column, sticky="nse" if part is modes else "nsew", padx=px(_GAP)
            )
        for each in (self.lists, self.filter, save, add):
            Tooltip(each, f"{each.command.text.rstrip('…')} ({each.command.accelerator})")
        self.columnconfigure(row.index(modes), weight=1)
        self.bind("<Configure>", self._share_width)

    def show(self) -> None:
        self.search.show()
        self.search.set_enabled(self._state.has_cards())
        set_enabled(self._arrange, self._state.has_cards())

    def _share_width(self, event: tk.Event[tk.Misc]) -> None:
        """The search takes what is left. Arrange gives way to it, as the View menu has it all."""
        gaps = 2 * px(_GAP)
        spare = event.width - px(16) - sum(each.winfo_reqwidth() + gaps for each in self._always)
        if spare - (arrange := self._arrange.winfo_reqwidth() + gaps) >= grown(_NARROWEST_SEARCH):
            spare -= arrange
            self._arrange.grid()
        else:
            self._arrange.grid_remove()
        self.columnconfigure(1, minsize=max(0, min(spare, grown(_WIDEST_SEARCH))))
