"""The bar under the tree: a line about the step on show, and buttons to move through the steps."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from PIL import Image, ImageDraw, ImageTk

from app.hand.controls import button_with_tooltip
from app.hand.playback import Playback
from app.widgets import theme
from app.widgets.commands import Commands
from app.widgets.growth import growing_font
from app.widgets.theme import px

_BUTTONS = ("steps.first", "steps.back", "steps.play", "steps.next", "steps.last")
# Polygons on a 16 × 16 grid, as x, y, x, y…
_ICONS: dict[str, list[tuple[float, ...]]] = {
    "steps.first": [(2, 3, 4, 3, 4, 13, 2, 13), (13, 3, 13, 13, 5, 8)],
    "steps.back": [(10, 2, 11.5, 3.5, 7, 8, 11.5, 12.5, 10, 14, 4, 8)],
    "steps.play": [(4, 2, 14, 8, 4, 14)],
    "pause": [(3, 2, 6.5, 2, 6.5, 14, 3, 14), (9.5, 2, 13, 2, 13, 14, 9.5, 14)],
    "steps.next": [(6, 2, 4.5, 3.5, 9, 8, 4.5, 12.5, 6, 14, 12, 8)],
    "steps.last": [(12, 3, 14, 3, 14, 13, 12, 13), (3, 3, 3, 13, 11, 8)],
}
_ICON_GRID, _OVERSAMPLING = 16, 16


class CaptionBar(ttk.Frame):
    """Shows the title and explanation of the playback's scene, or an error in their place."""

    def __init__(self, parent: tk.Misc, playback: Playback, commands: Commands) -> None:
        super().__init__(parent, padding=(px(16), px(6), px(16), 0))
        self._playback = playback
        self._icons = {
            (name, colour): ImageTk.PhotoImage(_icon(name, colour), master=self)
            for name in _ICONS
            for colour in (theme.IVORY, theme.DISABLED)
        }
        # A width of 1 lets the grid decide, so that a long line can't push the buttons away.
        self._title = ttk.Label(self, width=1, font=growing_font(self, bold=True))
        self._line = ttk.Label(self, width=1, font=growing_font(self, theme.HEADING))
        self._counter = ttk.Label(self, style="Small.TLabel")
        self._title.grid(row=0, column=0, sticky="ew")
        self._counter.grid(row=0, column=1, padx=px(8))
        self._line.grid(row=1, column=0, columnspan=2, sticky="ew")
        self.columnconfigure(0, weight=1)

        self._buttons = {}
        for column, id in enumerate(_BUTTONS, start=2):
            style = "TButton" if id == "steps.play" else "Quiet.TButton"
            self._buttons[id] = button = button_with_tooltip(self, commands[id], style=style)
            button.configure({"image": self._images(id), "compound": "image", "padding": px(6)})
            button.grid(row=0, column=column, rowspan=2)

    def refresh(self) -> None:
        """Follow the playback."""
        playback = self._playback
        self._title.configure(text=playback.scene.title, foreground=theme.GOLD)
        self._line.configure(text=playback.scene.explanation, foreground=theme.IVORY)
        counter = f"Step {playback.position + 1} of {playback.length}" if playback.length else ""
        self._counter.configure(text=counter)
        icon = "pause" if playback.is_playing else "steps.play"
        self._buttons["steps.play"]["image"] = self._images(icon)

    def show_error(self, problem: str) -> None:
        """Say what was wrong with the typed cards, until the next refresh."""
        self._title.configure(text="Nothing was changed", foreground=theme.BAD)
        self._line.configure(text=problem, foreground=theme.BAD)
        self._counter.configure(text="")

    def _images(self, icon: str) -> tuple[object, ...]:
        return self._icons[icon, theme.IVORY], "disabled", self._icons[icon, theme.DISABLED]


def _icon(name: str, colour: str) -> Image.Image:
    mask = Image.new("L", (_ICON_GRID * _OVERSAMPLING,) * 2)
    for polygon in _ICONS[name]:
        ImageDraw.Draw(mask).polygon([at * _OVERSAMPLING for at in polygon], fill=255)
    icon = Image.new("RGBA", (px(_ICON_GRID),) * 2, colour)
    icon.putalpha(mask.resize(icon.size, Image.Resampling.BOX))
    return icon
