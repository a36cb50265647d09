"""The cards laid out on the felt."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable

from PIL import ImageTk

from app.art.felt import felt_edge
from app.art.shapes import rounded_box
from app.collection.timer import Timer
from app.collection.views import tiles
from app.collection.views.faces import Faces, PicturePath
from app.collection.views.rows import MOD_KEY, RowEvents, RowsView
from app.shell.preferences import Preferences
from app.widgets import theme
from app.widgets.photos import PhotoCache
from app.widgets.scrolling import bind_wheel
from app.widgets.theme import font, px
from model.collection.text import shortened
from model.trading import Card

_CACHED_PIXELS = 3_000_000
_WHEEL_PER_ZOOM_STEP = 50


class Gallery(RowsView):
    """Scrolls over blanks at once, and draws the missing faces one at a time between events."""

    def __init__(
        self,
        parent: tk.Misc,
        events: RowEvents,
        preferences: Preferences,
        picture_path: PicturePath,
        zoom_by: Callable[[int], None],
    ) -> None:
        super().__init__(parent, events)
        self.card_width = px(140)
        self.faces = Faces(self, picture_path, _CACHED_PIXELS)
        self._preferences = preferences
        self._zoom_by = zoom_by
        self._wheel_turned = 0.0
        self._ground = ""
        self._pitch = 1.0
        self._trimmings = PhotoCache(self, px(1) ** 2 * 1_000_000)
        # The faces on show are held here, as a large window may show more than the cache keeps.
        self._on_show: dict[tuple[int, int, str], ImageTk.PhotoImage] = {}
        self._blanks: dict[str, ImageTk.PhotoImage] = {}
        self._drawn_from = self.browser
        self._missing: list[tuple[int, Card, int]] = []
        self._face_timer = Timer(self, self._draw_next_face)
        bind_wheel(self.canvas, self._on_zoom_wheel, MOD_KEY)
        self.canvas.bind("<Unmap>", lambda _: self._face_timer.cancel())
        preferences.subscribe(self.redraw)

    @property
    def is_complete(self) -> bool:
        """Whether every card in sight shows its face."""
        return not self._missing

    def lay_out(self, width: int) -> None:
        tile_width, tile_height = tiles.tile_size(self.card_width)
        self.padding = px(8)
        self.per_line = max(1, (width - 2 * self.padding) // tile_width)
        self._pitch = (width - 2 * self.padding) / self.per_line
        self.line_height = tile_height + min(px(8), max(0, round(self._pitch) - tile_width))

    def place_in_line(self, x: int) -> int | None:
        place = int((x - self.padding) // self._pitch)
        return place if 0 <= place < self.per_line else None

    def middle_of(self, row: int) -> tuple[int, int]:
        x = self.padding + (row % self.per_line + 0.5) * self._pitch
        return round(x), self.line_top(row) + self.line_height // 2

    def draw(self, rows: range) -> None:
        if (ground := felt_edge(self._preferences.felt)) != self._ground:
            self._ground = ground
            self.canvas.configure(background=ground)
        if self._drawn_from is not self.browser:
            self._drawn_from = self.browser
            self._on_show.clear()
            self.faces.clear()
        shown_before, self._on_show = self._on_show, {}
        self._blanks.clear()
        self._missing.clear()
        for row in rows:
            self._draw_card(row, shown_before)
        for row in rows:
            self._draw_marks(row)
        if self._missing:
            self._face_timer.start(1)

    def _draw_card(self, row: int, shown: dict[tuple[int, int, str], ImageTk.PhotoImage]) -> None:
        entry, card = self.browser.view.rows[row], self.browser.card_at(row)
        look = (self.card_width, self._ground)
        x, y = self.middle_of(row)
        face = shown.get((entry, *look))
        if face is None and self.faces.is_ready(card, *look):
            face = self.faces.face(card, *look)
        if face is not None:
            self._on_show[(entry, *look)] = face
            self.canvas.create_image(x, y, image=face)
            return
        if card.type not in self._blanks:
            self._blanks[card.type] = self.faces.blank(card, *look)
        item = self.canvas.create_image(x, y, image=self._blanks[card.type])
        self.canvas.create_text(
            (x, y + self.card_width // 8),
            text=shortened(card.name),
            anchor="n",
            justify="center",
            width=self.card_width * 0.9,
            font=font(theme.SMALL, bold=True),
            fill=theme.IVORY,
            tags=f"name{item}",
        )
        self._missing.append((entry, card, item))

    def _draw_next_face(self) -> None:
        if self._missing and self._drawn_from is self.browser:
            entry, card, item = self._missing.pop(0)
            look = (self.card_width, self._ground)
            face = self._on_show[(entry, *look)] = self.faces.face(card, *look)
            self.canvas.itemconfigure(item, image=face)
            self.canvas.delete(f"name{item}")
            self._face_timer.start(1)

    def _draw_marks(self, row: int) -> None:
        entry, selection = self.browser.view.rows[row], self.browser.selection
        x, y = self.middle_of(row)
        has_cursor = self.has_focus and row == selection.cursor
        if has_cursor or entry in selection:
            look = (self.card_width, theme.GOLD if entry in selection else theme.IVORY, has_cursor)
            ring = self._trimmings.get(look, lambda: tiles.ring(*look))
            self.canvas.create_image(x, y, image=ring)
        if (copies := self.browser.view.copies(entry)) > 1:
            self._draw_badge(x, y, f"×{copies:,}")

    def _draw_badge(self, x: int, y: int, text: str) -> None:
        size = (px(16 + 8 * len(text)), px(24))
        pill = self._trimmings.get(size, lambda: rounded_box(*size, px(12), theme.GOLD, theme.INK))
        across, down = tiles.tile_size(self.card_width)
        at = (x + (across - size[0]) // 2 - px(2), y + (down - size[1]) // 2 - px(2))
        self.canvas.create_image(at, image=pill)
        self.canvas.create_text(at, text=text, font=font(bold=True), fill=theme.INK)

    def _on_zoom_wheel(self, pixels: float) -> None:
        self._wheel_turned += pixels  # A touchpad sends many small turns.
        if abs(self._wheel_turned) >= px(_WHEEL_PER_ZOOM_STEP):
            self._zoom_by(-1 if self._wheel_turned > 0 else 1)
            self._wheel_turned = 0
