"""A list of names, each with a bar and some figures. Only the lines in sight are drawn."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from app.widgets import theme
from app.widgets.controls.virtual_list import MOVING_KEYS, VirtualList
from app.widgets.theme.growth import grown, on_growth
from app.widgets.theme.ruler import GrowingRuler

_LINE, _HEADINGS, _GAP, _LEAST_FOR_NAMES = 36, 20, 14, 96
_MOST_MEASURED = 100


class Line(NamedTuple):
    """The bar is `share` of its full length. The `aside` follows the name, in paler letters."""

    name: str
    figures: Sequence[str]
    share: float
    colour: str = theme.GOLD
    aside: str = ""


class FigureList(VirtualList):
    """A click or Enter on a line reports its index."""

    def __init__(self, parent: tk.Misc, on_pick: Callable[[int], object]) -> None:
        super().__init__(parent, cursor="hand2")
        self.lines: Sequence[Line] = ()
        self._marked: int | None = None
        self._on_pick = on_pick
        self._headings: Sequence[str] = ()
        self._empty = ""
        self._lit: int | None = None
        self._ruler, self._small = GrowingRuler(self), GrowingRuler(self, theme.SMALL)
        bind = partial(self.canvas.bind, add=True)
        bind("<Motion>", lambda event: self._light(self._index_at(event.y)))
        bind("<Button-1>", lambda event: self._pick(self._index_at(event.y)))
        bind("<FocusIn>", lambda _: self._step(0))
        for key in MOVING_KEYS:
            bind(f"<{key}>", lambda event: self._step(self.lines_moved_by(event.keysym)))
        for sequence in ("<Leave>", "<FocusOut>"):
            bind(sequence, lambda _: self._light(None))
        for key in ("<Return>", "<space>"):
            bind(key, lambda _: self._pick(self._lit))
        on_growth(self, self._grow)

    def show(self, headings: Sequence[str], lines: Sequence[Line], empty: str = "") -> None:
        """`headings` are those of the figures. Where room is short, the last ones are left out."""
        self._headings, self.lines, self._empty = headings, lines, empty
        self.redraw()

    def mark(self, index: int) -> None:
        self._marked = index
        self.redraw()

    def count_lines(self) -> int:
        return len(self.lines)

    def draw_lines(self, lines: range) -> None:
        canvas, top = self.canvas, self.padding
        width, height = canvas.winfo_width(), canvas.winfo_height()
        write = partial(canvas.create_text, font=self._small.font, fill=theme.MUTED)
        if not self.lines:
            write(
                width / 2, height / 2, text=self._empty, width=width - grown(16), justify="center"
            )
            return
        edges = self._edges(width)
        for index in lines:
            self._draw_line(index, edges)
        canvas.create_rectangle(0, 0, width, top, fill=theme.PANEL, width=0)
        for heading, right in zip(self._headings, edges[1:], strict=False):
            write(right, top // 2, text=heading, anchor="e")

    def _grow(self) -> None:
        self.line_height, self.padding = grown(_LINE), grown(_HEADINGS)
        self.redraw()

    def _index_at(self, y: int) -> int | None:
        index = self.line_at(y)
        return index if y >= self.padding and index < len(self.lines) else None

    def _light(self, index: int | None) -> None:
        if index != self._lit:
            self._lit = index
            self.redraw()

    def _step(self, lines: int) -> None:
        lit = max(0, min((self._lit or 0) + lines, len(self.lines) - 1))
        self._light(lit)
        self.scroll_to_lines(lit)

    def _pick(self, index: int | None) -> str:
        if index is not None and index < len(self.lines):
            self._on_pick(index)
        return "break"

    def _edges(self, width: int) -> list[int]:
        """The right edge of the names, and of each figure that has room."""
        lines = self.lines[:_MOST_MEASURED]
        widths = [
            grown(_GAP)
            + max(
                self._small.width(heading), *(self._ruler.width(each.figures[at]) for each in lines)
            )
            for at, heading in enumerate(self._headings)
        ]
        while widths[1:] and sum(widths) > width - grown(_LEAST_FOR_NAMES):
            widths.pop()
        return [width - grown(6) - sum(widths[at:]) for at in range(len(widths) + 1)]

    def _draw_line(self, index: int, edges: list[int]) -> None:
        canvas, line, y, left = self.canvas, self.lines[index], self.centre_of(index), grown(4)
        if index in (self._lit, self._marked):
            box = (0, y - grown(_LINE) // 2, canvas.winfo_width() - 1, y + grown(_LINE) // 2 - 1)
            outline = theme.GOLD if index == self._lit else ""
            canvas.create_rectangle(box, fill=theme.RAISED, outline=outline)
        room = max(1, edges[0] - left)
        name = self._ruler.fit(line.name, room)
        write = partial(canvas.create_text, font=self._ruler.font, fill=theme.IVORY)
        write(left, y - grown(4), text=name, anchor="w")
        if (used := self._ruler.width(name) + grown(8)) < room - grown(32) and line.aside:
            aside, small = self._small.fit(line.aside, room - used), self._small.font
            write(left + used, y - grown(3), text=aside, anchor="w", font=small, fill=theme.MUTED)
        for share, colour in ((1, theme.NIGHT), (line.share, line.colour)):
            if share > 0:
                bar = (
                    left,
                    y + grown(8),
                    left + max(grown(2), room * min(1, share)),
                    y + grown(13),
                )
                canvas.create_rectangle(bar, fill=colour, width=0)
        for figure, right in zip(line.figures, edges[1:], strict=False):
            write(right, y, text=figure, anchor="e", fill=colour_of(figure))


def colour_of(figure: str) -> str:
    """Green for a gain and red for a loss."""
    signs = "".join({amount[:1] for amount in figure.split(", ")})  # One for each currency.
    return {"+": theme.GOOD, "-": theme.BAD}.get(signs, theme.IVORY)
