"""The buttons under the War felt."""

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk

from app.widgets.controls.buttons import CommandButton, menu_button
from app.widgets.input.commands import Command, Commands
from app.widgets.theme import px
from app.widgets.theme.growth import grown, on_growth

# By column: wide enough for any text or style, so that nothing moves under the pointer.
_WIDTHS = {0: 128, 1: 128, 4: 90, 5: 74}


class Bar(ttk.Frame):
    def __init__(
        self, parent: tk.Misc, commands: Commands, speeds: Callable[[], Sequence[Command]]
    ) -> None:
        super().__init__(parent, padding=(px(16), px(12)))
        self._add(0, CommandButton(self, commands["game.next_card"]))
        self._add(1, CommandButton(self, commands["game.new_game"]))
        self.columnconfigure(2, weight=1)
        self._add(3, CommandButton(self, commands["edit.undo"]))
        self._add(4, CommandButton(self, commands["game.autoplay"]), gap=2)
        self._speed = menu_button(self, "", speeds)
        self._add(5, self._speed)
        self._add(6, CommandButton(self, commands["game.skip"]), gap=0)
        on_growth(self, self._fit)

    def show_speed(self, speed: int) -> None:
        self._speed.configure(text=f"{speed}×")

    def _add(self, column: int, widget: ttk.Widget, gap: int = 8) -> None:
        widget.grid(row=0, column=column, sticky="nsew", padx=(0, px(gap)))

    def _fit(self) -> None:
        for column, width in _WIDTHS.items():
            self.columnconfigure(column, minsize=grown(width))
