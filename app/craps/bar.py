"""The buttons under the panels."""

import tkinter as tk
from tkinter import ttk

from app.craps.state import CrapsState
from app.widgets.controls.buttons import CommandButton, CommandCheckbutton
from app.widgets.controls.updating import set_gridded
from app.widgets.input.commands import Commands
from app.widgets.theme import px
from app.widgets.theme.growth import grown, on_growth


class Bar(ttk.Frame):
    """The betting buttons are there only with chips."""

    def __init__(self, parent: tk.Misc, state: CrapsState, commands: Commands) -> None:
        super().__init__(parent, padding=(px(16), px(8), px(16), px(12)))
        self._state = state
        for column, id in enumerate(("game.roll", "game.new")):
            CommandButton(self, commands[id]).grid(
                row=0, column=column, sticky="ew", padx=(0, px(8))
            )
        # No wider than its words, or a click on the empty bar would take the bets down.
        CommandCheckbutton(self, commands["bets.with_chips"]).grid(row=0, column=2, sticky="w")
        self._top_up, *self._betting = (
            CommandButton(self, commands[id])
            for id in ("bets.top_up", "bets.undo", "bets.repeat", "bets.clear")
        )
        for column, button in enumerate((self._top_up, *self._betting), start=3):
            button.grid(row=0, column=column, padx=(px(6), 0))
        self.columnconfigure(2, weight=1)
        on_growth(self, self._grow)

    def _grow(self) -> None:
        # Wide enough for either to be the primary button, so nothing moves under the pointer.
        self.columnconfigure(0, minsize=grown(84))
        self.columnconfigure(1, minsize=grown(126))

    def show(self) -> None:
        set_gridded(self._top_up, bool(self._state.top_up))
        for button in self._betting:
            set_gridded(button, self._state.table.with_chips)
