"""What lies on a card in the gallery: its ring, its copies, and its minus and plus."""

from __future__ import annotations

import tkinter as tk

from app.art.shapes import rounded_box
from app.collection.views import tiles
from app.collection.views.rows import badge_colour
from app.widgets import theme
from app.widgets.canvas.photos import PhotoCache
from app.widgets.theme import font, px
from app.widgets.theme.ruler import Ruler
from model.collection.query.holdings import Holding

Point = tuple[int, int]

STEPPER = "stepper"
"""The tag of every minus and plus."""

_BUTTON, _BADGE_HEIGHT = 26, 24
_ROOM_BESIDE_BADGE = 128  # On a narrower card, or by a long badge, the buttons lie above it.


class Marks:
    """Each is drawn for the card of `width` whose middle is `at`."""

    def __init__(self, canvas: tk.Canvas) -> None:
        self.width = 0
        self._canvas = canvas
        self._pictures = PhotoCache(canvas, px(1) ** 2 * 900_000)
        self._ruler = Ruler(canvas, font(bold=True))

    def draw_ring(self, at: Point, colour: str, is_bold: bool) -> None:
        ring = self._pictures.rendered(tiles.ring, self.width, colour, is_bold)
        self._canvas.create_image(at, image=ring)

    def draw_copies(self, at: Point, holding: Holding) -> None:
        if holding.is_wanted:
            self._canvas.create_image(at, image=self._pictures.rendered(tiles.veil, self.width))
        if text := holding.badge:
            size = (self._badge_width(holding), px(_BADGE_HEIGHT))
            pill = self._pictures.rendered(
                rounded_box, *size, px(12), badge_colour(holding), theme.INK
            )
            middle = at[0], self._foot(at)
            self._canvas.create_image(middle, image=pill)
            self._canvas.create_text(middle, text=text, font=self._ruler.font, fill=theme.INK)

    def draw_stepper(self, at: Point, holding: Holding, lit: int | None) -> None:
        """`lit` is the step of the button under the pointer."""
        side = px(_BUTTON)
        for step, (x, y) in self.buttons(at, holding).items():
            fill, ink = (theme.GOLD, theme.INK) if step == lit else (theme.PANEL, theme.IVORY)
            disc = self._pictures.rendered(rounded_box, side, side, side // 2, fill, theme.GOLD)
            self._canvas.create_image(x, y, image=disc, tags=STEPPER)
            for across, down in [(px(6), px(1)), (px(1), px(6))][: 2 if step > 0 else 1]:
                bar = (x - across, y - down, x + across, y + down)
                self._canvas.create_rectangle(bar, fill=ink, width=0, tags=STEPPER)

    def buttons(self, at: Point, holding: Holding) -> dict[int, Point]:
        """The middle of each button, by its step. A wanted card has no copy to take away."""
        reach = (tiles.tile_size(self.width)[0] - px(_BUTTON + 4)) // 2
        is_covered = self._badge_width(holding) > 2 * reach - px(_BUTTON)
        y = self._foot(at) - px(_BUTTON) * (is_covered or self.width < px(_ROOM_BESIDE_BADGE))
        return {
            step: (at[0] + step * reach, y) for step in ((1,) if holding.is_wanted else (-1, 1))
        }

    def step_at(self, at: Point, holding: Holding, pointer: Point) -> int | None:
        """That of the button under the pointer, if any."""
        for step, (x, y) in self.buttons(at, holding).items():
            if max(abs(x - pointer[0]), abs(y - pointer[1])) <= px(_BUTTON) // 2:
                return step
        return None

    def _badge_width(self, holding: Holding) -> int:
        return self._ruler.width(holding.badge) + px(16)

    def _foot(self, at: Point) -> int:
        return at[1] + (tiles.tile_size(self.width)[1] - px(_BUTTON)) // 2
