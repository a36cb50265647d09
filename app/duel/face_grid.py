"""Card faces in rows, to pick from. Only those in sight are drawn."""

from __future__ import annotations

import math
import tkinter as tk
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import NamedTuple

from PIL import Image, ImageTk

from app.art.trading import face_height
from app.art.trading.face import preparations
from app.duel.art import PLAIN, badge_image, face_image, outline_image
from app.duel.photos import FindPhoto
from app.widgets import theme
from app.widgets.canvas.photos import PhotoCache
from app.widgets.controls.virtual_list import MOVING_KEYS, VirtualList
from app.widgets.tasks.idle import IdleTask
from app.widgets.theme.growth import grown, grown_font
from model.cardlist.row import Row

_MARGIN, _RIM, _BADGE = 6, 4, 26
_DOUBLE_CLICK_MS = 400


class Tile(NamedTuple):
    """A card, or an empty place. `badge` is a short mark on its corner."""

    card: Row | None
    is_lit: bool = False
    badge: str = ""


class FaceGrid(VirtualList):
    """Calls `on_pick` on a click or Space, and `on_point` as the pointer or cursor moves."""

    def __init__(
        self,
        parent: tk.Misc,
        shape: tuple[int, int],
        card_width: int,
        find_photo: FindPhoto,
        tile_at: Callable[[int], Tile],
        on_pick: Callable[[int], object],
        on_point: Callable[[int], object],
    ) -> None:
        """`shape` is how many columns and rows are in sight."""
        super().__init__(parent, background=theme.NIGHT, highlightthickness=0)
        self.cursor = 0
        self._count, self._columns, self._width = 0, shape[0], card_width
        self._find_photo, self._tile_at = find_photo, tile_at
        self._on_pick, self._on_point = on_pick, on_point
        self._across = card_width + 2 * grown(_MARGIN)
        self.line_height = face_height(card_width) + 2 * grown(_MARGIN)
        height = self.line_height * shape[1]
        self._photos, self._drawing = PhotoCache(self, 12 * self._across * height), IdleTask(self)
        self._on_show: list[ImageTk.PhotoImage] = []
        self._last_click: tuple[int | None, int] = None, 0
        self.canvas.configure(width=self._across * shape[0], height=height)
        self.grid_propagate(True)  # The dialog takes its size from the tiles.
        self.canvas.bind("<Button-1>", self._on_click)
        self.canvas.bind("<Motion>", self._on_pointer)
        self.canvas.bind("<space>", lambda _: self._on_pick(self.cursor) if self._count else None)
        self.canvas.bind("<FocusIn>", partial(self._move_cursor, 0), add=True)
        self.canvas.bind("<Left>", partial(self._move_cursor, -1))
        self.canvas.bind("<Right>", partial(self._move_cursor, 1))
        for key in MOVING_KEYS:
            self.canvas.bind(f"<{key}>", partial(self._on_moving_key, key))

    def show(self, count: int) -> None:
        """Show `count` tiles, with the cursor on the first."""
        self._count, self.cursor = count, 0
        self.scrollbar.scroll_to(0)

    def middle_of(self, at: int) -> tuple[float, float]:
        row, column = divmod(at, self._columns)
        return (column + 0.5) * self._across, self.top_of(row) + self.line_height / 2

    def count_lines(self) -> int:
        return math.ceil(self._count / self._columns)

    def draw_lines(self, lines: range) -> None:
        """Faces that are not cached yet are rendered afterwards, one at a time."""
        self._on_show, missing = [], []
        for at in range(lines.start * self._columns, min(lines.stop * self._columns, self._count)):
            tile = self._tile_at(at)
            if tile.card is not None and self._key(tile.card) not in self._photos:
                missing.append(tile.card)
            self._draw(at, tile)
        if missing:
            self._drawing.start(self._prepare(missing[0]))

    def _draw(self, at: int, tile: Tile) -> None:
        (x, y), card, width = self.middle_of(at), tile.card, self._width
        has_cursor = self.has_focus and at == self.cursor
        if has_cursor:
            self._put((x, y), outline_image, width, grown(_MARGIN), theme.IVORY)
        if tile.is_lit:
            self._put(
                (x, y), outline_image, width, grown(_RIM) - has_cursor, theme.GOOD
            )  # Gold would pass for a shiny frame.
        if card is not None and self._key(card) in self._photos:
            self._put((x, y), face_image, *self._key(card)[1])
        else:
            self._put((x, y), outline_image, width, 0, theme.PANEL, theme.LINE)
            words = "Empty" if card is None else card.name[:40]
            label = self.canvas.create_text(x, y, text=words, width=width * 0.9, justify="center")
            self.canvas.itemconfigure(label, fill=theme.MUTED, font=grown_font(theme.SMALL))
        if tile.badge:
            size = grown(_BADGE)
            corner = x + (width - size) / 2, y - face_height(width) * 0.27
            self._put(corner, badge_image, tile.badge, size, theme.GOOD)

    def _put(
        self, at: tuple[float, float], render: Callable[..., Image.Image], *looks: Hashable
    ) -> None:
        self._on_show.append(self._photos.rendered(render, *looks))
        self.canvas.create_image(*at, image=self._on_show[-1])

    def _key(self, card: Row) -> tuple[object, tuple[Hashable, ...]]:
        return face_image, (card, self._find_photo(card), self._width, PLAIN)

    def _prepare(self, card: Row) -> Iterator[object]:
        yield from (step() for step in preparations(card, self._width))
        self._photos.rendered(face_image, *self._key(card)[1])
        self.redraw()

    def _tile_under(self, event: tk.Event[tk.Canvas]) -> int | None:
        row, column = self.line_at(event.y), event.x // self._across
        at = row * self._columns + column
        return at if 0 <= column < self._columns and 0 <= at < self._count else None

    def _on_click(self, event: tk.Event[tk.Canvas]) -> None:
        """Ignore the second click of a double-click, which would undo the pick."""
        at, (last, time) = self._tile_under(event), self._last_click
        self._last_click = at, event.time
        if at is not None and not (at == last and 0 < event.time - time < _DOUBLE_CLICK_MS):
            self.cursor = at
            self._on_pick(at)

    def _on_pointer(self, event: tk.Event[tk.Canvas]) -> None:
        if (at := self._tile_under(event)) is not None:
            self._on_point(at)

    def _on_moving_key(self, key: str, _: object) -> None:
        self._move_cursor(self.lines_moved_by(key) * self._columns)

    def _move_cursor(self, step: int, _: object = None) -> None:
        if self._count:
            self.cursor = max(0, min(self.cursor + step, self._count - 1))
            self.scroll_to_lines(self.cursor // self._columns)
            self.redraw()
            self._on_point(self.cursor)
