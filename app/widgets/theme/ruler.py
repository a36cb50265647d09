"""Fits text into a width."""

from __future__ import annotations

import tkinter as tk

from app.widgets.theme import BODY, Font
from app.widgets.theme.growth import grown_font, on_growth


class Ruler:
    """Measures text in one font. Tk is asked about each letter only once, as asking is slow."""

    def __init__(self, widget: tk.Misc, font: Font) -> None:
        self.font = font
        self._widget = widget
        self._widths: dict[str, int] = {}

    def width(self, text: str) -> int:
        return sum(map(self._letter_width, text))

    def fit(self, text: str, room: float) -> str:
        """The text on one line, ending in an ellipsis if it is wider than `room`."""
        text = " ".join(text[: int(room)].split())
        used, fitting, ellipsis = 0, 0, self._letter_width("…")
        for letter in text:
            used += self._letter_width(letter)
            if used > room:
                return text[:fitting].rstrip() + "…"
            fitting += used + ellipsis <= room
        return text

    def _letter_width(self, letter: str) -> int:
        if letter not in self._widths:
            self._widths[letter] = int(self._widget.tk.call("font", "measure", self.font, letter))
        return self._widths[letter]


class GrowingRuler(Ruler):
    """A `Ruler` whose `font` grows with the window."""

    def __init__(self, widget: tk.Misc, points: float = BODY, bold: bool = False) -> None:
        def follow() -> None:
            self.font, self._widths = grown_font(points, bold), {}

        super().__init__(widget, grown_font(points, bold))
        on_growth(widget, follow)
