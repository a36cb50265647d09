"""The chips to pick from."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from PIL import Image, ImageTk

from app.craps.art.chips import CLAYS, render_stack
from app.craps.sitting import Sitting
from app.craps.wording import on_chip
from app.widgets import theme
from app.widgets.commands import set_enabled
from app.widgets.theme import font, px
from model.craps.money import CHIPS

_STYLE = "CrapsChip.Toolbutton"


class Tray(ttk.Frame):
    """A radio button for each chip; those that the player cannot afford are disabled."""

    def __init__(self, parent: tk.Misc, sitting: Sitting, on_pick: Callable[[int], object]) -> None:
        super().__init__(parent)
        style = ttk.Style(self)
        style.configure(_STYLE, padding=0, font=font(11, bold=True))
        style.map(_STYLE, foreground=[("", theme.INK)])
        self._sitting = sitting
        self._chip = tk.IntVar(self)
        self._photos: list[ImageTk.PhotoImage] = []
        self._buttons = {chip: self._add(chip, partial(on_pick, chip)) for chip in CHIPS}
        self.height = self._buttons[CHIPS[0]].winfo_reqheight()

    def _add(self, chip: int, pick: Callable[[], object]) -> ttk.Radiobutton:
        stack = render_stack((CLAYS[chip],), px(30))
        # Trimmed so that the text, which ttk centres, falls on the face of the chip.
        picture = stack.crop((px(2), px(1), stack.width - px(2), stack.height - px(3)))
        faded = Image.blend(Image.new("RGBA", picture.size, f"{theme.PANEL}00"), picture, 0.4)
        usual, disabled = (ImageTk.PhotoImage(each, master=self) for each in (picture, faded))
        self._photos += usual, disabled
        button = ttk.Radiobutton(self, text=on_chip(chip), style=_STYLE, compound="center")
        button["image"] = (usual, "disabled", disabled)
        button.configure(variable=self._chip, value=chip, command=pick)
        button.pack(side="left", padx=(0, px(2)))
        return button

    def show(self) -> None:
        if self._chip.get() != self._sitting.chip:  # Setting it repaints all five.
            self._chip.set(self._sitting.chip)
        for chip, button in self._buttons.items():
            set_enabled(button, chip <= self._sitting.player.bankroll)
