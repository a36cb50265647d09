"""The bar under the tree: a line about the step on show, and buttons to move through the steps."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from PIL import Image, ImageDraw, ImageTk

from app.hand.playback import Playback
from app.widgets import theme
from app.widgets.commands import set_enabled
from app.widgets.theme import px
from app.widgets.tooltip import Tooltip

# Polygons on a 16 × 16 grid, as x, y, x, y…
_ICONS: dict[str, list[tuple[float, ...]]] = {
    "First step": [(2, 3, 4, 3, 4, 13, 2, 13), (13, 3, 13, 13, 5, 8)],
    "Step back": [(10, 2, 11.5, 3.5, 7, 8, 11.5, 12.5, 10, 14, 4, 8)],
    "Play": [(4, 2, 14, 8, 4, 14)],
    "Pause": [(3, 2, 6.5, 2, 6.5, 14, 3, 14), (9.5, 2, 13, 2, 13, 14, 9.5, 14)],
    "Step forward": [(6, 2, 4.5, 3.5, 9, 8, 4.5, 12.5, 6, 14, 12, 8)],
    "Last step": [(12, 3, 14, 3, 14, 13, 12, 13), (3, 3, 3, 13, 11, 8)],
}
_ICON_GRID, _OVERSAMPLING = 16, 16
_WIDTH_PER_TYPE_PIXEL = 60


class CaptionBar(ttk.Frame):
    """Shows the title and explanation of the playback's scene, or a complaint in their place."""

    def __init__(self, parent: tk.Misc, playback: Playback) -> None:
        super().__init__(parent, padding=(px(16), px(6), px(16), 0))
        self._playback = playback
        self._icons = {
            (name, colour): ImageTk.PhotoImage(_icon(name, colour), master=self)
            for name in _ICONS
            for colour in (theme.IVORY, theme.DISABLED)
        }
        # A width of 1 lets the grid decide, so that a long line can't push the buttons away.
        self._title = ttk.Label(self, width=1)
        self._line = ttk.Label(self, width=1)
        self._counter = ttk.Label(self, style="Small.TLabel")
        self._title.grid(row=0, column=0, sticky="ew")
        self._counter.grid(row=0, column=1, padx=px(8))
        self._line.grid(row=1, column=0, columnspan=2, sticky="ew")
        self.columnconfigure(0, weight=1)
        self.bind("<Configure>", self._on_resize)

        controls: list[tuple[str, str, Callable[[], None], Callable[[], bool]]] = [
            ("First step", "Home", playback.rewind, playback.can_go_back),
            ("Step back", "Left", partial(playback.step, -1), playback.can_go_back),
            ("Play", "Space", playback.toggle, playback.has_steps),
            ("Step forward", "Right", partial(playback.step, 1), playback.can_go_on),
            ("Last step", "End", playback.finish, playback.can_go_on),
        ]
        self._transport: dict[str, tuple[ttk.Button, Callable[[], bool]]] = {}
        for column, (name, key, action, enabled) in enumerate(controls, start=2):
            style = "TButton" if name == "Play" else "Quiet.TButton"
            button = ttk.Button(self, command=action, style=style, compound="image", padding=px(6))
            button.grid(row=0, column=column, rowspan=2)
            Tooltip(button, f"{'Play or pause' if name == 'Play' else name} ({key})")
            self._transport[name] = button, enabled

    def refresh(self) -> None:
        """Follow the playback."""
        playback = self._playback
        self._title.configure(text=playback.scene.title, foreground=theme.GOLD)
        self._line.configure(text=playback.scene.explanation, foreground=theme.IVORY)
        counter = f"Step {playback.position + 1} of {playback.length}" if playback.length else ""
        self._counter.configure(text=counter)
        for name, (button, enabled) in self._transport.items():
            shown = "Pause" if name == "Play" and playback.is_playing else name
            if button.cget("text") != shown:
                usual, dim = (self._icons[shown, ink] for ink in (theme.IVORY, theme.DISABLED))
                button.configure({"text": shown, "image": (usual, "disabled", dim)})
            set_enabled(button, enabled())

    def complain(self, problem: str) -> None:
        """Say what was wrong with the typed cards, until the next refresh."""
        self._title.configure(text="Nothing was changed", foreground=theme.BAD)
        self._line.configure(text=problem, foreground=theme.BAD)
        self._counter.configure(text="")

    def _on_resize(self, event: tk.Event[ttk.Frame]) -> None:
        # The line grows with the window, to be read from the back of a classroom.
        pixels = min(px(theme.TITLE), max(px(theme.BODY), event.width // _WIDTH_PER_TYPE_PIXEL))
        self._line.configure(font=theme.pixel_font(pixels))
        self._title.configure(font=theme.pixel_font(max(px(theme.SMALL), pixels * 0.7), bold=True))


def _icon(name: str, colour: str) -> Image.Image:
    mask = Image.new("L", (_ICON_GRID * _OVERSAMPLING,) * 2)
    for polygon in _ICONS[name]:
        ImageDraw.Draw(mask).polygon([at * _OVERSAMPLING for at in polygon], fill=255)
    icon = Image.new("RGBA", (px(_ICON_GRID),) * 2, colour)
    icon.putalpha(mask.resize(icon.size, Image.Resampling.BOX))
    return icon
