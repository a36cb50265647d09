"""A playing card in motion."""

import math

from PIL import Image

from app.art.cards import cut_out_image, pile_image
from app.widgets.animation import (
    Easing,
    Motion,
    Point,
    between,
    call,
    ease_out,
    linear,
    sequence,
    tween,
)
from app.widgets.felt import Felt


class CardSprite:
    """One card on a felt. It appears with `show`, or when its first motion starts.

    A `fleeting` card only passes by, too fast for its shadow to be missed.
    """

    def __init__(
        self, felt: Felt, code: str, width: int, at: Point, fleeting: bool = False
    ) -> None:
        self._felt = felt
        self._width = width
        self._is_fleeting = fleeting
        self._picture = felt.cut_out if fleeting else felt.card
        self._item: int | None = None
        self.code = code
        self.at = at

    def show(self) -> int:
        """Put the card on top of the felt if it isn't there yet, and return its canvas item."""
        if self._item is None:
            self._item = self._felt.image(self.at, self._picture(self.code, self._width))
        return self._item

    def remove(self) -> None:
        if self._item is not None:
            self._felt.remove(self._item)
            self._item = None

    def slide(self, to: Point, seconds: float, ease: Easing = ease_out) -> Motion:
        """Move from wherever the card is when this motion starts."""
        start: Point | None = None

        def update(progress: float) -> None:
            nonlocal start
            start = start or self.at
            self.at = between(start, to, progress)
            self._felt.coords(self.show(), *self.at)

        return tween(seconds, update, ease)

    def leave(self, to: Point, seconds: float, ease: Easing = ease_out) -> Motion:
        """Slide, and vanish on arrival."""
        return sequence(self.slide(to, seconds, ease), call(self.remove))

    def flip(self, to_code: str, seconds: float) -> Motion:
        """Turn the card over about its long axis, to show `to_code`."""
        return self.reshape(seconds, code=to_code)

    def reshape(self, seconds: float, code: str = "", width: int = 0) -> Motion:
        """Turn the card over to show `code`, grow or shrink it to `width`, or both."""
        sides: dict[str, Image.Image] = {}
        start = 0

        def update(progress: float) -> None:
            nonlocal start
            start = start or self._width
            end = width or start
            if code and progress >= 0.5:
                self.code = code
            self._width = round(start + (end - start) * ease_out(progress))
            if progress >= 1:
                if self._item is not None:  # A card that has left stays away.
                    self._felt.set_image(self._item, self._picture(self.code, self._width))
                return
            if self.code not in sides:
                sides[self.code] = self._side(max(start, end))
            side, scale = sides[self.code], self._width / max(start, end)
            seen = abs(math.cos(math.pi * progress)) if code else 1
            size = max(2, round(side.width * scale * seen)), round(side.height * scale)
            # The coarsest resampling: it shows for one frame, and takes a tenth of the time.
            self._show(side.resize(size, Image.Resampling.NEAREST))

        return tween(seconds, update, linear)

    def _side(self, width: int) -> Image.Image:
        if self._is_fleeting:
            return cut_out_image(self.code, width, self._felt.card_style)
        return pile_image(self.code, width, 0, self._felt.card_style)

    def _show(self, picture: Image.Image) -> None:
        if self._item is None:
            self._item = self._felt.image(self.at, picture)
        else:
            self._felt.set_image(self._item, picture)
