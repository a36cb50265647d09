"""The base of every scrolling list that is drawn on a canvas."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import Any

from app.widgets.input.scrolling import PixelScrollbar, bind_wheel
from app.widgets.tasks.timer import Timer

MOVING_KEYS = ("Up", "Down", "Prior", "Next", "Home", "End")


class VirtualList(ttk.Frame):
    """Lines of equal height, of which only those in sight are drawn, so any number is quick.

    A subclass sets `line_height`, and any `padding` above and below the lines, and has
    `count_lines` and `draw_lines`. Row 0 of the grid is free for a header.
    """

    line_height = 1
    padding = 0

    def __init__(self, parent: tk.Misc, **canvas_options: Any) -> None:
        super().__init__(parent)
        self.has_focus = False
        self._painter = Timer(self, self._paint)
        self.canvas = tk.Canvas(self, width=1, height=1, takefocus=True, **canvas_options)
        self.scrollbar = PixelScrollbar(self, self.redraw, takefocus=False)
        self.canvas.grid(row=1, column=0, sticky="nsew")
        self.scrollbar.grid(row=1, column=1, sticky="ns")
        self.grid_propagate(False)  # Or Tk leaves the gap of a scrollbar that has gone.
        self.rowconfigure(1, weight=1)
        self.columnconfigure(0, weight=1)
        bind_wheel(self.canvas, self.scrollbar.scroll_by)
        self.canvas.bind("<Configure>", lambda _: self.redraw())
        self.canvas.bind("<Map>", lambda _: self.redraw())
        self.canvas.bind("<FocusIn>", lambda _: self._set_focus(True))
        self.canvas.bind("<FocusOut>", lambda _: self._set_focus(False))

    def count_lines(self) -> int:
        raise NotImplementedError

    def draw_lines(self, lines: range) -> None:
        """Draw these lines, each at its `top_of`. What was drawn before is deleted."""
        raise NotImplementedError

    def before_drawing(self) -> None:
        """Called before each paint. Override it to change the layout or to scroll."""

    def redraw(self) -> None:
        """Draw afresh, once the waiting events have been handled."""
        self._painter.when_idle()

    def top_of(self, line: int) -> int:
        """A line's y in the canvas's window."""
        return self.padding + line * self.line_height - round(self.scrollbar.offset)

    def centre_of(self, line: int) -> int:
        return self.top_of(line) + self.line_height // 2

    def line_at(self, y: int) -> int:
        """The line at a y in the canvas's window. It may be beyond either end."""
        return (y + round(self.scrollbar.offset) - self.padding) // self.line_height

    def scroll_to_lines(self, first: int, last: int | None = None) -> None:
        """Scroll just far enough to show these lines, or at least the first."""
        self._fit()
        end = ((first if last is None else last) + 1) * self.line_height + 2 * self.padding
        offset = self.scrollbar.offset_showing(first * self.line_height, end)
        if offset != self.scrollbar.offset:
            self.scrollbar.scroll_to(offset)

    def lines_moved_by(self, key: str) -> int:
        """How far one of `MOVING_KEYS` moves a cursor. Home and End reach beyond the ends."""
        page, count = max(1, self.canvas.winfo_height() // self.line_height), self.count_lines()
        return dict(zip(MOVING_KEYS, (-1, 1, -page, page, -count, count), strict=True))[key]

    def _fit(self) -> None:
        extent = self.count_lines() * self.line_height + 2 * self.padding
        self.scrollbar.fit(self.canvas.winfo_height(), extent)

    def _paint(self) -> None:
        height = self.canvas.winfo_height()
        if not self.winfo_ismapped() or height <= 1:
            return
        self.before_drawing()
        self._fit()
        old = self.canvas.find_all()
        first, last = self.line_at(0), self.line_at(height)
        self.draw_lines(range(max(0, first), min(self.count_lines(), last + 1)))
        self.canvas.delete(*old)  # Last, as Tk unloads a font that nothing is set in.

    def _set_focus(self, has_focus: bool) -> None:
        self.has_focus = has_focus
        self.redraw()
