"""The table's headings, which sort on a click and are resized by dragging their edges."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from typing import NamedTuple

from app.collection.views.lettering import Ruler
from app.collection.views.rows import RIGHT_CLICKS
from app.widgets import theme
from app.widgets.theme import font, px
from model.collection.columns import DAMAGE, HP, MOVES, NAME, SHINY, TYPE, AnyColumn, Sort

CELL_PADDING = 8
_WIDTHS: dict[AnyColumn, int] = {NAME: 148, TYPE: 88, HP: 56, DAMAGE: 80, SHINY: 64, MOVES: 200}
_OWN_WIDTH, _LEAST_WIDTH, _ARROW, _GRIP = 104, 40, 12, 4


class Span(NamedTuple):
    """Where a column lies."""

    column: AnyColumn
    left: int
    right: int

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
        self._chosen_widths: dict[AnyColumn, int] = {}
        self._dragged: Span | None = None
        self.bind("<Motion>", self._on_hover)
        self.bind("<Button-1>", self._on_press)
        self.bind("<B1-Motion>", self._on_drag)
        for click in RIGHT_CLICKS:
            self.bind(click, lambda at: on_menu(self._column_at(at.x), at.x_root, at.y_root))

    def lay_out(self, columns: list[AnyColumn], width: int) -> None:
        """Share `width` out: the names and the owner's columns get some of what is to spare."""
        usual = {column: px(_WIDTHS.get(column, _OWN_WIDTH)) for column in columns}
        growing = [column for column in columns if column == NAME or column not in _WIDTHS]
        spare = max(0, width - sum(usual.values())) // (len(growing) + 3)
        self.spans, left = [], px(CELL_PADDING)
        for column in columns:
            wanted = usual[column] + (spare if column in growing else 0)
            right = left + self._chosen_widths.get(column, wanted)
            self.spans.append(Span(column, left, max(right, width) if column == MOVES else right))
            left = right

    def draw(self, sort: Sort | None) -> None:
        self.delete("all")
        middle, padding = px(16), px(CELL_PADDING)
        for span in self.spans:
            is_sorted = sort is not None and sort.column == span.column
            title = self._ruler.fit(span.column.title, span.room - is_sorted * px(_ARROW))
            width = self._ruler.width(title)
            x = span.right - padding - width if span.column.is_numeric else span.left + padding
            colour = theme.GOLD if is_sorted else theme.IVORY
            self.create_text(x, middle, text=title, anchor="w", font=self._ruler.font, fill=colour)
            self.create_line(span.right, px(8), span.right, px(24), fill=theme.DISABLED)
            if sort and is_sorted:
                x += -px(8) if span.column.is_numeric else width + px(8)
                tip = px(3) if sort.descending else -px(3)
                corners = (x - px(4), middle - tip, x + px(4), middle - tip, x, middle + tip)
                self.create_polygon(corners, fill=colour)

    def _column_at(self, x: int) -> AnyColumn | None:
        at = self.canvasx(x)
        return next((span.column for span in self.spans if at < span.right), None)

    def _edge_at(self, x: int) -> Span | None:
        at = self.canvasx(x)
        return next((span for span in self.spans if abs(at - span.right) <= px(_GRIP)), None)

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
            self._on_resize()
