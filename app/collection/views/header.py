"""The table's headings, which sort on a click and are resized by dragging their edges."""

from __future__ import annotations

import tkinter as tk
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from typing import NamedTuple

from app.collection.views.rows import RIGHT_CLICKS
from app.widgets import theme
from app.widgets.ruler import Ruler
from app.widgets.theme import font, px
from model.collection import Collection
from model.collection.columns import (
    DAMAGE,
    HP,
    MOVES,
    NAME,
    SHINY,
    TYPE,
    AnyColumn,
    OwnColumn,
    Sort,
    all_columns,
)

CELL_PADDING = 8
_WIDTHS: dict[AnyColumn, int] = {TYPE: 88, HP: 56, DAMAGE: 80, SHINY: 64, MOVES: 112}
_SCROLLED_MOVES = 320  # In a table that scrolls sideways anyway, the moves need not be squeezed.
_LEAST_WIDTH, _ARROW, _GRIP = 40, 12, 4
_WIDEST_WHEN_CRAMPED, _WIDEST, _BADGE = 148, 400, 28
# The first cards' cells decide how wide a column would like to be.
_MOST_CARDS_MEASURED, _MOST_CELLS_MEASURED = 100, 5000


class Span(NamedTuple):
    """Where a column lies."""

    column: AnyColumn
    left: int
    right: int
    is_numeric: bool

    @property
    def room(self) -> int:
        return self.right - self.left - 2 * px(CELL_PADDING)


class Header(tk.Canvas):
    def __init__(
        self,
        parent: tk.Misc,
        on_sort: Callable[[AnyColumn], None],
        on_menu: Callable[[AnyColumn | None, int, int], None],
        on_resize: Callable[[], None],
    ) -> None:
        super().__init__(parent, width=1, height=px(32), background=theme.RAISED)
        self.spans: list[Span] = []
        self._on_sort, self._on_resize = on_sort, on_resize
        self._ruler = Ruler(self, font(theme.SMALL, bold=True))
        self._cell_ruler = Ruler(self, font(bold=True))
        self._measured: Sequence[int] = ()
        self._laid_out_for: int | None = None
        self._wanted_widths: dict[AnyColumn, int] = {}
        self._numeric: set[AnyColumn] = set()
        self._chosen_widths: dict[AnyColumn, int] = {}
        self._dragged: Span | None = None
        self.bind("<Motion>", self._on_hover)
        self.bind("<Button-1>", self._on_press)
        self.bind("<B1-Motion>", self._on_drag)
        for click in RIGHT_CLICKS:
            self.bind(click, lambda at: on_menu(self._column_at(at.x), at.x_root, at.y_root))

    def lay_out(self, collection: Collection, width: int) -> None:
        """Share `width` out: half of what is to spare goes to the columns with long cells."""
        if collection.entries is not self._measured:
            self._measure(collection)
        if width == self._laid_out_for:
            return
        self._laid_out_for, wanted = width, self._wanted_widths
        least = {
            column: each if column in _WIDTHS else min(each, px(_WIDEST_WHEN_CRAMPED))
            for column, each in wanted.items()
        }
        spare = max(0, width - px(CELL_PADDING) - sum(least.values())) / 2
        share = min(1, spare / max(1, sum(wanted.values()) - sum(least.values())))
        self.spans, left = [], px(CELL_PADDING)
        for column in wanted:
            usual = least[column] + int(share * (wanted[column] - least[column]))
            right = left + self._chosen_widths.get(column, usual)
            if column == MOVES:
                right = width if right <= width else left + px(_SCROLLED_MOVES)
            self.spans.append(Span(column, left, right, column in self._numeric))
            left = right

    def spans_between(self, left: int, right: int) -> list[Span]:
        first = bisect_right(self.spans, left, key=lambda span: span.right)
        return self.spans[first : bisect_left(self.spans, right, key=lambda span: span.left)]

    def draw(self, spans: Sequence[Span], sort: Sort | None) -> None:
        self.delete("all")
        middle, padding = px(16), px(CELL_PADDING)
        for span in spans:
            is_sorted = sort is not None and sort.column == span.column
            title = self._ruler.fit(span.column.title, span.room - is_sorted * px(_ARROW))
            width = self._ruler.width(title)
            x = span.right - padding - width if span.is_numeric else span.left + padding
            colour = theme.GOLD if is_sorted else theme.IVORY
            self.create_text(x, middle, text=title, anchor="w", font=self._ruler.font, fill=colour)
            if span.column != MOVES:
                self.create_line(span.right, px(8), span.right, px(24), fill=theme.DISABLED)
            if sort and is_sorted:
                x += -px(8) if span.is_numeric else width + px(8)
                tip = px(3) if sort.descending else -px(3)
                corners = (x - px(4), middle - tip, x + px(4), middle - tip, x, middle + tip)
                self.create_polygon(corners, fill=colour)

    def _measure(self, collection: Collection) -> None:
        self._measured, self._laid_out_for = collection.entries, None
        columns = all_columns(collection.columns, collection.formats, collection.waiting_columns)
        sample = max(1, min(_MOST_CARDS_MEASURED, _MOST_CELLS_MEASURED // len(columns)))
        cards = collection.cards_of(collection.entries[:sample])
        self._wanted_widths, self._numeric = {}, set()
        for column in columns:
            if column.is_numeric or (isinstance(column, OwnColumn) and column.holds_numbers(cards)):
                self._numeric.add(column)
            if column in _WIDTHS:
                self._wanted_widths[column] = px(_WIDTHS[column])
                continue
            cells = (self._cell_ruler.width(column.text(card)[:80]) for card in cards)
            text = max([self._ruler.width(column.title) + px(_ARROW), *cells])
            trimmings = px(2 * CELL_PADDING + (_BADGE if column == NAME else 2))
            self._wanted_widths[column] = min(text + trimmings, px(_WIDEST))

    def _column_at(self, x: int) -> AnyColumn | None:
        at = self.canvasx(x)
        return next((span.column for span in self.spans if at < span.right), None)

    def _edge_at(self, x: int) -> Span | None:
        at = self.canvasx(x)
        return next((span for span in self.spans[:-1] if abs(at - span.right) <= px(_GRIP)), None)

    def _on_hover(self, event: tk.Event[tk.Canvas]) -> None:
        self.configure(cursor="sb_h_double_arrow" if self._edge_at(event.x) else "hand2")

    def _on_press(self, event: tk.Event[tk.Canvas]) -> None:
        self._dragged = self._edge_at(event.x)
        if self._dragged is None and (column := self._column_at(event.x)):
            self._on_sort(column)

    def _on_drag(self, event: tk.Event[tk.Canvas]) -> None:
        if self._dragged is not None:
            width = round(self.canvasx(event.x)) - self._dragged.left
            self._chosen_widths[self._dragged.column] = max(px(_LEAST_WIDTH), width)
            self._laid_out_for = None
            self._on_resize()
