"""The table's headings, which sort on a click and are resized by dragging their edges."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from app.collection.heading_commands import reset_width_command, sort_command
from app.collection.state import CollectionState
from app.collection.views.spans import CELL_PADDING, LEAST_WIDTH, SORT_MARK, Span, Spans
from app.widgets import theme
from app.widgets.theme.growth import grown, grown_font, on_growth
from app.widgets.theme.ruler import GrowingRuler
from model.collection.columns.column import Column
from model.collection.query.arrangement import Arrangement
from model.collection.query.sort import Sort

_ARROW, _GRIP, _WIDEST_CHOSEN = 12, 4, 2000


class Header(tk.Canvas):
    def __init__(
        self,
        parent: tk.Misc,
        state: CollectionState,
        spans: Spans,
        on_menu: Callable[[Column | None, int, int], None],
        on_resize: Callable[[], None],
    ) -> None:
        super().__init__(parent, width=1, background=theme.RAISED)
        self._state, self._spans = state, spans
        self._on_menu, self._on_resize = on_menu, on_resize
        self._ruler = GrowingRuler(self, theme.SMALL, bold=True)
        self._dragged: Span | None = None
        self._dragged_width: dict[str, int] = {}
        on_growth(self, lambda: self.configure(height=grown(32)))
        self.bind("<Motion>", self._on_hover)
        self.bind("<Button-1>", partial(self._on_press, Sort.after_click))
        self.bind("<Shift-Button-1>", partial(self._on_press, Sort.after_shift_click))
        self.bind("<Shift-Double-Button-1>", partial(self._on_press, Sort.after_shift_click))
        self.bind("<Double-Button-1>", self._on_double_click)
        self.bind("<B1-Motion>", self._on_drag)
        self.bind("<ButtonRelease-1>", self._on_release)
        self.bind("<<ContextMenu>>", self._on_right_click)

    @property
    def arrangement(self) -> Arrangement:
        """The file's, with the width that is being dragged."""
        stored = self._state.arrangement
        return replace(stored, widths={**stored.widths, **self._dragged_width})

    def draw(self, sort: Sort | None) -> None:
        self.delete("all")
        levels = sort.levels if sort else []
        for span in self._spans.in_sight():
            if span.column.role == "name":
                self.create_rectangle(0, 0, span.right, grown(32), fill=theme.RAISED, width=0)
            self._draw_heading(span, levels)
            self.create_line(span.right, grown(8), span.right, grown(24), fill=theme.DISABLED)

    def _draw_heading(self, span: Span, levels: list[Sort]) -> None:
        level = next((each for each in levels if each.column == span.column), None)
        mark = 0 if level is None else grown(SORT_MARK if levels[1:] else _ARROW)
        title = self._ruler.fit(span.column.title, max(1, span.room - mark))
        width, middle = self._ruler.width(title), grown(16)
        is_right = span.column.kind.is_right_aligned
        x = span.left + grown(CELL_PADDING) + (span.room - width) * is_right
        colour = theme.GOLD if level else theme.IVORY
        write = partial(self.create_text, anchor="w", font=self._ruler.font, fill=colour)
        write(x, middle, text=title)
        if level:
            x += grown(4) - mark if is_right else width + grown(8)
            tip = grown(3) if level.descending else -grown(3)
            corners = (x - grown(4), middle - tip, x + grown(4), middle - tip, x, middle + tip)
            self.create_polygon(corners, fill=colour)
            if levels[1:]:
                write(x + grown(5), middle, text=str(levels.index(level) + 1), font=grown_font(11))

    def _edge_at(self, x: int) -> Span | None:
        span = self._spans.at(x - grown(_GRIP))
        return span if span and abs(x - span.right) <= grown(_GRIP) else None

    def _on_hover(self, event: tk.Event[tk.Canvas]) -> None:
        self.configure(cursor="sb_h_double_arrow" if self._edge_at(event.x) else "hand2")

    def _on_press(
        self, sort: Callable[[Sort | None, Column], Sort | None], event: tk.Event[tk.Canvas]
    ) -> None:
        self._dragged = self._edge_at(event.x)
        if self._dragged is None and (span := self._spans.at(event.x)):
            wanted = sort(self._state.browser.sort, span.column)
            sort_command(self._state, span.column.title, wanted).run(self)

    def _on_double_click(self, event: tk.Event[tk.Canvas]) -> None:
        if edge := self._edge_at(event.x):
            reset_width_command(self._state, edge.column).run(self)
        else:
            self._on_press(Sort.after_click, event)

    def _on_right_click(self, event: tk.Event[tk.Canvas]) -> None:
        span = self._spans.at(event.x)
        self._on_menu(span.column if span else None, event.x_root, event.y_root)

    def _on_drag(self, event: tk.Event[tk.Canvas]) -> None:
        if self._dragged is not None:
            points = round((event.x - self._dragged.left) * 1000 / grown(1000))
            width = max(LEAST_WIDTH, min(points, _WIDEST_CHOSEN))
            self._dragged_width = {self._dragged.column.title: width}
            self._on_resize()

    def _on_release(self, _: tk.Event[tk.Canvas]) -> None:
        widths, has_changed = self.arrangement.widths, bool(self._dragged_width)
        self._dragged, self._dragged_width = None, {}
        if has_changed:
            self._state.arrange(widths=widths)
