"""A bar for each page of a binder, as high as the page is full. A click or a drag opens one."""

from __future__ import annotations

import tkinter as tk
from collections import Counter
from collections.abc import Callable

from app.widgets import theme
from app.widgets.theme import px
from model.collection.statistics.sets import POCKETS_A_PAGE, Binder

_HEIGHT, _MARK, _NARROWEST_BAR = 32, 3, 3


class PageStrip(tk.Canvas):
    """Where the pages are too many, neighbours share a bar."""

    def __init__(self, parent: tk.Misc, open_page: Callable[[int], object]) -> None:
        super().__init__(parent, width=1, height=px(_HEIGHT), background=theme.PANEL)
        self.configure(highlightthickness=0, cursor="hand2")
        self._open_page = open_page
        self._binder: Binder | None = None
        self._open = range(0)
        self.bind("<Configure>", lambda _: self._draw())
        for sequence in ("<Button-1>", "<B1-Motion>"):
            self.bind(sequence, self._on_press)

    def show(self, binder: Binder | None, open_pages: range) -> None:
        if binder is not self._binder or open_pages != self._open:
            self._binder, self._open = binder, open_pages
            self._draw()

    def _draw(self) -> None:
        self.delete("all")
        if (binder := self._binder) is None:
            return
        width, foot, pages = self.winfo_width(), px(_HEIGHT - 2 * _MARK), binder.pages
        bars = max(1, min(pages, width // px(_NARROWEST_BAR)))
        owned: Counter[int] = Counter()
        for page, count in binder.owned_by_page.items():
            owned[page * bars // pages] += count
        for bar in range(bars):
            left, right = width * bar // bars, width * (bar + 1) // bars - px(1)
            first, last = (-(-each * pages // bars) for each in (bar, bar + 1))
            share = owned[bar] / (min(last * POCKETS_A_PAGE, len(binder)) - first * POCKETS_A_PAGE)
            self.create_rectangle(left, 0, right, foot, fill=theme.NIGHT, width=0)
            if share:
                top, ink = foot - max(px(2), foot * share), theme.GOOD if share == 1 else theme.GOLD
                self.create_rectangle(left, top, right, foot, fill=ink, width=0)
        left = min(width * self._open.start // pages, width - px(_MARK))
        right = max(left + px(_MARK), width * self._open.stop // pages - px(1))
        self.create_rectangle(left, foot + px(_MARK), right, px(_HEIGHT), fill=theme.IVORY, width=0)

    def _on_press(self, event: tk.Event[tk.Canvas]) -> None:
        if self._binder is not None:
            pages = self._binder.pages
            self._open_page(max(0, min(event.x * pages // self.winfo_width(), pages - 1)))
