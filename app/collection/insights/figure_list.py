"""A list of names, each with a bar and some figures. Only the lines in sight are drawn."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk
from typing import NamedTuple

from app.widgets import theme
from app.widgets.growth import grown
from app.widgets.ruler import GrowingRuler
from app.widgets.scrolling import PixelScrollbar, bind_wheel

_LINE, _HEADINGS, _GAP, _LEAST_FOR_NAMES = 36, 20, 14, 96
_MOST_MEASURED = 100


class Line(NamedTuple):
    """The bar is `share` of its full length. The `aside` follows the name, in paler letters."""

    name: str
    figures: Sequence[str]
    share: float
    colour: str = theme.GOLD
    aside: str = ""


class FigureList(ttk.Frame):
    """A click or Enter on a line reports its index."""

    def __init__(self, parent: tk.Misc, on_pick: Callable[[int], object]) -> None:
        super().__init__(parent)
        self.lines: Sequence[Line] = ()
        self._marked: int | None = None
        self.canvas = canvas = tk.Canvas(self, width=1, height=1, takefocus=True, cursor="hand2")
        self._scrollbar = PixelScrollbar(self, self._draw, grown(_LINE))
        self._on_pick = on_pick
        self._headings: Sequence[str] = ()
        self._empty = ""
        self._lit: int | None = None
        self._ruler, self._small = GrowingRuler(self), GrowingRuler(self, theme.SMALL)
        canvas.grid(row=0, column=0, sticky="nsew")
        self._scrollbar.grid(row=0, column=1, sticky="ns")
        self.grid_propagate(False)
        self.rowconfigure(0, weight=1)
        self.columnconfigure(0, weight=1)
        bind_wheel(canvas, self._scrollbar.scroll_by)
        canvas.bind("<Configure>", lambda _: self._draw())
        canvas.bind("<Motion>", lambda event: self._light(self._index_at(event.y)))
        canvas.bind("<Button-1>", lambda event: self._pick(self._index_at(event.y)))
        canvas.bind("<FocusIn>", lambda _: self._step(0))
        canvas.bind("<Up>", lambda _: self._step(-1))
        canvas.bind("<Down>", lambda _: self._step(1))
        for event in ("<Leave>", "<FocusOut>"):
            canvas.bind(event, lambda _: self._light(None))
        for key in ("<Return>", "<space>"):
            canvas.bind(key, lambda _: self._pick(self._lit))

    def show(self, headings: Sequence[str], lines: Sequence[Line], empty: str = "") -> None:
        """`headings` are those of the figures. Where room is short, the last ones are left out."""
        self._headings, self.lines, self._empty = headings, lines, empty
        self._draw()

    def mark(self, index: int) -> None:
        self._marked = index
        self._draw()

    def middle_of(self, index: int) -> int:
        return (
            grown(_HEADINGS)
            + index * grown(_LINE)
            + grown(_LINE) // 2
            - round(self._scrollbar.offset)
        )

    def _index_at(self, y: int) -> int | None:
        index = (y - grown(_HEADINGS) + round(self._scrollbar.offset)) // grown(_LINE)
        return index if y >= grown(_HEADINGS) and index < len(self.lines) else None

    def _light(self, index: int | None) -> None:
        if index != self._lit:
            self._lit = index
            self._draw()

    def _step(self, lines: int) -> None:
        self._lit = max(0, min((self._lit or 0) + lines, len(self.lines) - 1))
        top, bar = self._lit * grown(_LINE), self._scrollbar
        bar.scroll_to(bar.offset_showing(top, top + grown(_LINE)))

    def _pick(self, index: int | None) -> str:
        if index is not None and index < len(self.lines):
            self._on_pick(index)
        return "break"

    def _draw(self) -> None:
        canvas, top = self.canvas, grown(_HEADINGS)
        width, height = canvas.winfo_width(), canvas.winfo_height()
        canvas.delete("all")
        self._scrollbar.fit(max(1, height - top), len(self.lines) * grown(_LINE))
        write = partial(canvas.create_text, font=self._small.font, fill=theme.MUTED)
        if not self.lines:
            write(
                width / 2, height / 2, text=self._empty, width=width - grown(16), justify="center"
            )
            return
        edges = self._edges(width)
        first = round(self._scrollbar.offset) // grown(_LINE)
        for index in range(first, min(len(self.lines), first + height // grown(_LINE) + 2)):
            self._draw_line(index, edges)
        canvas.create_rectangle(0, 0, width, top, fill=theme.PANEL, width=0)
        for heading, right in zip(self._headings, edges[1:], strict=False):
            write(right, top // 2, text=heading, anchor="e")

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
        canvas, line, y, left = self.canvas, self.lines[index], self.middle_of(index), grown(4)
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
    return {"+": theme.GOOD, "-": theme.BAD}.get(figure[:1], theme.IVORY)
