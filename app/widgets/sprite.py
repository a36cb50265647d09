"""A playing card in motion."""

from __future__ import annotations

import math

from PIL import Image, ImageTk

from app.art.cards import pile_image
from app.widgets.animation import Easing, Motion, Point, between, ease_out, linear, tween
from app.widgets.felt import Felt


class CardSprite:
    """One card on a felt. It appears with `show`, or when its first motion starts."""

    def __init__(self, felt: Felt, code: str, width: int, at: Point) -> None:
        self._felt = felt
        self._width = width
        self._item: int | None = None
        self.code = code
        self.at = at

    def show(self) -> int:
        """Put the card on top of the felt if it isn't there yet, and return its canvas item."""
        if self._item is None:
            self._item = self._felt.image(self.at, self._picture())
        return self._item

    def remove(self) -> None:
        if self._item is not None:
            self._felt.remove(self._item)
            self._item = None

    def move_to(self, at: Point) -> None:
        self.at = at
        self._felt.coords(self.show(), *at)

    def slide(self, to: Point, seconds: float, ease: Easing = ease_out) -> Motion:
        """Move from wherever the card is when this motion starts."""
        start: Point | None = None

        def update(progress: float) -> None:
            nonlocal start
            start = start or self.at
            self.move_to(between(start, to, progress))

        return tween(seconds, update, ease)

    def flip(self, to_code: str, seconds: float) -> Motion:
        """Turn the card over about its long axis, to show `to_code`."""
        sides: dict[str, Image.Image] = {}

        def update(progress: float) -> None:
            if progress >= 0.5:
                self.code = to_code
            if progress >= 1:
                self._felt.set_image(self.show(), self._picture())
                return
            if self.code not in sides:
                sides[self.code] = pile_image(self.code, self._width, 0, self._felt.card_style)
            side = sides[self.code]
            seen = max(2, round(side.width * abs(math.cos(math.pi * progress))))
            # The coarsest resampling: it shows for one frame, and takes a tenth of the time.
            narrowed = side.resize((seen, side.height), Image.Resampling.NEAREST)
            self._felt.set_image(self.show(), narrowed)

        return tween(seconds, update, linear)

    def _picture(self) -> ImageTk.PhotoImage:
        return self._felt.card(self.code, self._width)


class FleetingCard(CardSprite):
    """A card that only ever passes by, too fast for its shadow to be missed."""

    def _picture(self) -> ImageTk.PhotoImage:
        return self._felt.cut_out(self.code, self._width)
