"""A playing card in motion."""

import math

from PIL import Image, ImageTk

from app.art.cards import cut_out_image, pile_image
from app.widgets.canvas.animation import (
    Easing,
    Motion,
    Point,
    between,
    ease_out,
    linear,
    tween,
)
from app.widgets.canvas.felt import Felt

_SIZES_IN_FLIGHT = 4


class CardSprite:
    """One card on a felt. It appears with `show`, or when its first motion starts.

    Without a shadow it is several times quicker to draw, which suits a card that only passes by.
    """

    def __init__(
        self, felt: Felt, code: str, width: int, at: Point, has_shadow: bool = True
    ) -> None:
        self._felt = felt
        self._width = width
        self._has_shadow = has_shadow
        self._picture = felt.card if has_shadow else felt.cut_out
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

    def flip(self, to_code: str, seconds: float) -> Motion:
        """Turn the card over about its long axis, to show `to_code`."""
        return self._motion(seconds, None, linear, to_code, 0, is_leaving=False)

    def slide(
        self, to: Point, seconds: float, ease: Easing = ease_out, code: str = "", width: int = 0
    ) -> Motion:
        """Move from wherever the card is when this motion starts.

        On the way it turns over if a `code` is given, and grows or shrinks if a `width` is.
        """
        return self._motion(seconds, to, ease, code, width, is_leaving=False)

    def leave(
        self, to: Point, seconds: float, ease: Easing = ease_out, code: str = "", width: int = 0
    ) -> Motion:
        """Slide, and vanish on arrival."""
        return self._motion(seconds, to, ease, code, width, is_leaving=True)

    def _motion(
        self,
        seconds: float,
        to: Point | None,
        ease: Easing,
        code: str,
        width: int,
        is_leaving: bool,
    ) -> Motion:
        start: tuple[Point, int] | None = None

        def update(progress: float) -> None:
            nonlocal start
            origin, first_width = start = start or (self.at, self._width)
            last_width, eased = width or first_width, ease(progress)
            if to is not None:
                self.at = between(origin, to, eased)
            if code and progress >= 0.5:
                self.code = code
            # A new picture costs far more than a move, so a card that doesn't turn has only a few.
            grown = eased if code else math.ceil(eased * _SIZES_IN_FLIGHT) / _SIZES_IN_FLIGHT
            shown_width = self._width
            self._width = round(first_width + (last_width - first_width) * grown)
            if progress >= 1 and is_leaving:
                self.remove()
                return
            if progress >= 1:
                self._show(self._picture(self.code, self._width))
            elif code or self._width != shown_width:
                seen = abs(math.cos(math.pi * progress)) if code else 1
                self._show(self._squeezed(max(first_width, last_width), seen))
            self._felt.coords(self.show(), *self.at)

        return tween(seconds, update, linear)

    def _squeezed(self, full_width: int, seen: float) -> Image.Image:
        """The card at its present size, turned so that this share of its width is seen."""
        style, scale = self._felt.card_style, self._width / full_width
        if self._has_shadow:
            side = pile_image(self.code, full_width, 0, style)
        else:
            side = cut_out_image(self.code, full_width, style)
        size = max(2, round(side.width * scale * seen)), round(side.height * scale)
        # The coarsest resampling: it shows for one frame, and takes a tenth of the time.
        return side.resize(size, Image.Resampling.NEAREST)

    def _show(self, picture: Image.Image | ImageTk.PhotoImage) -> None:
        if self._item is None:
            self._item = self._felt.image(self.at, picture)
        else:
            self._felt.set_image(self._item, picture)
