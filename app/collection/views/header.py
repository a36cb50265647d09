"""The table's headings, which sort on a click, and are moved or resized by a drag."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from app.collection.heading_commands import reset_width_command, sort_command
from app.collection.state import CollectionState
from app.collection.views.spans import CELL_PADDING, LEAST_WIDTH, SORT_MARK, Span, Spans
from app.widgets import theme
from app.widgets.dialogs.tooltip import SpotTooltip
from app.widgets.input.commands import Command
from app.widgets.tasks.timer import Timer
from app.widgets.theme.growth import grown, grown_font, on_growth
from app.widgets.theme.ruler import GrowingRuler
from model.collection.columns.column import Column
from model.collection.query.arrangement import Arrangement
from model.collection.query.sort import Sort
from model.words import shortened

_ARROW, _GRIP, _WIDEST_CHOSEN = 12, 4, 2000
_SLIP = 6  # The pointer may move this far during a click.
_SCROLL_EDGE, _SCROLL_STEP, _SCROLL_MS = 12, 24, 40

_NextSort = Callable[[Sort | None, Column], Sort | None]


@dataclass
class _Press:
    """The button is down on a heading. Once that `is_carried`, `x` follows the pointer."""

    column: Column
    next_sort: _NextSort
    x: int
    is_carried: bool = False


class Header(tk.Canvas):
    def __init__(
        self,
        parent: tk.Misc,
        state: CollectionState,
        spans: Spans,
        on_menu: Callable[[Column | None, int, int], None],
        on_resize: Callable[[], None],
        scroll_by: Callable[[float], object],
    ) -> None:
        super().__init__(parent, width=1, background=theme.RAISED)
        self._state, self._spans = state, spans
        self._on_menu, self._on_resize = on_menu, on_resize
        self._ruler = GrowingRuler(self, theme.SMALL, bold=True)
        self._dragged: Span | None = None
        self._dragged_width: dict[str, int] = {}
        self._press: _Press | None = None
        self._scroll_by, self._scroller = scroll_by, Timer(self, self._scroll_at_edge)
        on_growth(self, lambda: self.configure(height=grown(32)))
        self.bind("<Motion>", self._on_hover)
        self.bind("<Button-1>", partial(self._on_press, Sort.after_click))
        self.bind("<Shift-Button-1>", partial(self._on_press, Sort.after_shift_click))
        self.bind("<Shift-Double-Button-1>", partial(self._on_press, Sort.after_shift_click))
        self.bind("<Double-Button-1>", self._on_double_click)
        self.bind("<B1-Motion>", self._on_drag)
        self.bind("<ButtonRelease-1>", self._on_release)
        self.bind("<<ContextMenu>>", self._on_right_click)
        self._tooltip = SpotTooltip(self, self._cut_title_at)

    @property
    def arrangement(self) -> Arrangement:
        """The file's, with the width that is being dragged."""
        stored = self._state.arrangement
        return replace(stored, widths={**stored.widths, **self._dragged_width})

    def draw(self, sort: Sort | None) -> None:
        self.delete("all")
        self._tooltip.forget()
        levels = sort.levels if sort else []
        for span in self._spans.in_sight():
            if span.column.role == "name":
                self.create_rectangle(0, 0, span.right, grown(32), fill=theme.RAISED, width=0)
            self._draw_heading(span, levels)
            self.create_line(span.right, grown(8), span.right, grown(24), fill=theme.DISABLED)
        self._draw_carried()

    def _draw_carried(self) -> None:
        """The heading beside the pointer, and a line where it would land."""
        self.delete("carried")
        if not (press := self._press) or not press.is_carried:
            return
        title = self._ruler.fit(press.column.title, grown(200))
        half = self._ruler.width(title) // 2 + grown(CELL_PADDING)
        box = press.x - half, grown(4), press.x + half, grown(28)
        self.create_rectangle(box, fill=theme.GOLD, width=0, tags="carried")
        self.create_text(
            press.x, grown(16), text=title, font=self._ruler.font, fill=theme.INK, tags="carried"
        )
        if target := self._target_of(press):
            is_later = self._spans.place_of(target.column) > self._spans.place_of(press.column)
            x = max(target.right if is_later else target.left, self._spans.all[0].right)
            self.create_line(x, 0, x, grown(32), fill=theme.IVORY, width=grown(3), tags="carried")

    def _target_of(self, press: _Press) -> Span | None:
        """The other column whose place a carried heading would take."""
        others = self._spans.in_sight()[:-1]
        target = next(
            (span for span in others if press.x < span.right), others[-1] if others else None
        )
        return target if target and target.column != press.column else None

    def _scroll_at_edge(self) -> None:
        if press := self._press:
            is_right = press.x > self.winfo_width() - grown(_SCROLL_EDGE)
            if step := is_right - (press.x < self._spans.all[0].right):
                self._scroll_by(step * grown(_SCROLL_STEP))
            self._scroller.start(_SCROLL_MS)

    def _cut_title_at(self, x: int, _: int) -> str:
        span = self._spans.at(x)
        is_cut = span and self._ruler.width(span.column.title) > span.room
        return shortened(span.column.title, 100) if span and is_cut else ""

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

    def _on_press(self, next_sort: _NextSort, event: tk.Event[tk.Canvas]) -> None:
        self._dragged, self._press = self._edge_at(event.x), None
        if self._dragged is None and (span := self._spans.at(event.x)):
            self._press = _Press(span.column, next_sort, event.x)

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
        elif (press := self._press) and press.column.role != "name":
            if not press.is_carried and abs(event.x - press.x) >= grown(_SLIP):
                press.is_carried = True
                self._tooltip.forget()
                self._scroller.start(_SCROLL_MS)
            if press.is_carried:
                press.x = event.x
                self._draw_carried()

    def _on_release(self, _: tk.Event[tk.Canvas]) -> None:
        widths, has_changed = self.arrangement.widths, bool(self._dragged_width)
        self._dragged, self._dragged_width = None, {}
        if has_changed:
            self._state.arrange(widths=widths)
        press, self._press = self._press, None
        self._scroller.cancel()
        self._draw_carried()
        if press and not press.is_carried:
            wanted = press.next_sort(self._state.browser.sort, press.column)
            sort_command(self._state, press.column.title, wanted).run(self)
        elif press and (target := self._target_of(press)):
            move = partial(self._state.move_column, press.column, target.column)
            Command("column.move", "Move", move).run(self)
