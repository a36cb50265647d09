"""A list to pick from, with a count beside each row. Only the rows in sight are drawn."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from PIL import ImageTk

from app.art.shapes import rounded_box
from app.widgets import theme
from app.widgets.controls.virtual_list import MOVING_KEYS, VirtualList
from app.widgets.theme import px
from app.widgets.theme.growth import grown, grown_font, on_growth
from app.widgets.theme.ruler import Ruler
from app.widgets.theme.ticks import tick_mark

K = TypeVar("K")

_ROW = 30


class Row(NamedTuple):
    """`is_on` ticks it, or in a list without ticks marks it as the chosen one."""

    label: str
    note: str = ""
    is_on: bool = False
    ink: str = theme.IVORY
    note_ink: str = theme.MUTED
    heading: str = ""
    """Stands above it."""


class PickList(VirtualList, Generic[K]):
    """Calls `on_pick` with a row's key at a click, Space or Enter.

    With `follows`, the arrow keys pick too. No key that it has a use for goes on to the window.
    """

    def __init__(
        self,
        parent: tk.Misc,
        on_pick: Callable[[K], object],
        *,
        ticks: bool = False,
        follows: Callable[[K], bool] = lambda _: False,
        ground: str = theme.NIGHT,
    ) -> None:
        super().__init__(parent, background=ground)
        self._on_pick, self._has_ticks, self._follows = on_pick, ticks, follows
        self._lines: list[tuple[K, Row] | str] = []
        self._cursor = 0
        self._hovered: int | None = None
        self._target: int | None = None
        self._bind_events()
        on_growth(self, self._grow)

    @property
    def cursor_key(self) -> K | None:
        """The key of the row that the keyboard is on."""
        return self._key_of(self._cursor)

    def show(self, rows: Sequence[tuple[K, Row]], from_top: bool = False) -> None:
        self._lines = []
        for key, row in rows:
            self._lines += [row.heading, (key, row)] if row.heading else [(key, row)]
        if from_top:
            self._cursor, self.scrollbar.offset = 0, 0
        if not self._has_ticks and not self.has_focus:
            chosen = (at for at, line in self._pickable() if line.is_on)
            self._cursor = next(chosen, self._cursor)
        self._cursor = min(self._cursor, max(0, len(self._lines) - 1))
        self.redraw()

    def key_at(self, x_root: int, y_root: int) -> K | None:
        """The key of the row at a point of the display."""
        x, y = x_root - self.canvas.winfo_rootx(), y_root - self.canvas.winfo_rooty()
        is_inside = 0 <= x < self.canvas.winfo_width() and 0 <= y < self.canvas.winfo_height()
        return self._key_of(self.line_at(y)) if is_inside and self.winfo_viewable() else None

    def middle_of(self, key: K) -> tuple[int, int]:
        """A point on a row, in the canvas's window."""
        return self.canvas.winfo_width() // 2, self.centre_of(self._line_of(key) or 0)

    def reveal(self, key: K | None) -> None:
        """Scroll just far enough to show a row."""
        self.scroll_to_lines(self._line_of(key) or 0)

    def mark_target(self, key: K | None) -> None:
        """Outline the row that something is about to be dropped on."""
        self._target = self._line_of(key)
        self.redraw()

    def _line_of(self, key: K | None) -> int | None:
        return next((at for at, _ in self._pickable() if self._key_of(at) == key), None)

    def _pickable(self) -> list[tuple[int, Row]]:
        return [(at, line[1]) for at, line in enumerate(self._lines) if not isinstance(line, str)]

    def _key_of(self, at: int) -> K | None:
        line = self._lines[at] if 0 <= at < len(self._lines) else ""
        return None if isinstance(line, str) else line[0]

    def _grow(self) -> None:
        self.line_height, self.padding = grown(_ROW), px(4)
        self._ruler = Ruler(self, grown_font())
        self._small = Ruler(self, grown_font(theme.SMALL))
        self._ticks = [ImageTk.PhotoImage(tick_mark(each), master=self) for each in ("off", "on")]
        self._boxes: dict[tuple[int, str, str | None], ImageTk.PhotoImage] = {}
        self.redraw()

    def count_lines(self) -> int:
        return len(self._lines)

    def draw_lines(self, lines: range) -> None:
        if (width := self.canvas.winfo_width()) < grown(48):
            return
        self._boxes = {key: box for key, box in self._boxes.items() if key[0] == width}
        for at in lines:
            line, y = self._lines[at], self.centre_of(at)
            if isinstance(line, str):
                style = grown_font(theme.SMALL, bold=True)
                write = partial(self.canvas.create_text, grown(12), y + grown(5), anchor="w")
                write(text=line, font=style, fill=theme.DISABLED)
            else:
                self._draw_row(at, line[1], y, width)

    def _draw_row(self, at: int, row: Row, y: int, width: int) -> None:
        is_chosen = row.is_on and not self._has_ticks
        is_ringed = at == self._target or (self.has_focus and at == self._cursor)
        if is_chosen or is_ringed or at == self._hovered:
            fill = theme.HOVER if is_chosen and at == self._hovered else theme.RAISED
            box = self._box(width, fill, theme.GOLD if is_ringed else None)
            self.canvas.create_image(width // 2, y, image=box)
        left, right = grown(12), width - grown(12)
        if self._has_ticks:
            self.canvas.create_image(left, y, image=self._ticks[row.is_on], anchor="w")
            left += grown(26)
        if note := self._small.fit(row.note, (right - left) // 2):
            small = self._small.font
            self.canvas.create_text(right, y, text=note, anchor="e", font=small, fill=row.note_ink)
            right -= self._small.width(note) + grown(6)
        label, ink = self._ruler.fit(row.label, right - left), theme.GOLD if is_chosen else row.ink
        self.canvas.create_text(left, y, text=label, anchor="w", font=self._ruler.font, fill=ink)

    def _box(self, width: int, fill: str, outline: str | None) -> ImageTk.PhotoImage:
        if (width, fill, outline) not in self._boxes:
            box = rounded_box(width - px(8), self.line_height - px(2), px(6), fill, outline, px(1))
            self._boxes[width, fill, outline] = ImageTk.PhotoImage(box, master=self)
        return self._boxes[width, fill, outline]

    def _bind_events(self) -> None:
        bind = self.canvas.bind
        bind("<Motion>", lambda event: self._hover(self.line_at(event.y)))
        bind("<Leave>", lambda _: self._hover(None))
        bind("<Button-1>", lambda event: self._pick(self.line_at(event.y)))
        for key in ("<space>", "<Return>"):
            bind(key, lambda _: self._pick(self._cursor))
        for key in ("<Delete>", "<BackSpace>"):
            bind(key, lambda _: "break")
        for key in MOVING_KEYS:
            bind(f"<{key}>", self._move)

    def _hover(self, at: int | None) -> None:
        if at != self._hovered:
            self._hovered = at
            self.redraw()

    def _pick(self, at: int) -> str | None:
        if (key := self._key_of(at)) is not None:
            self._cursor = at
            self._on_pick(key)
        return "break"

    def _move(self, event: tk.Event[tk.Canvas]) -> str:
        if places := [at for at, _ in self._pickable()]:
            step = self.lines_moved_by(event.keysym)
            now = places.index(self._cursor) if self._cursor in places else 0
            self._cursor = places[max(0, min(now + step, len(places) - 1))]
            self.reveal(self.cursor_key)
            if (key := self.cursor_key) is not None and self._follows(key):
                self._on_pick(key)
        return "break"
