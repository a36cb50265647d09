"""Where the binder's cover, pages and pockets lie, by the size of its canvas."""

from __future__ import annotations

from typing import NamedTuple

from app.art.box import Box
from app.art.trading import face_height
from app.widgets.theme import px
from model.collection.statistics.sets import POCKETS_A_PAGE

ACROSS = 3
"""The pockets in a row of a page, and its rows."""

# In widths of a card.
_SEAM, _RIM, _PUNCHED, _FOOT, _COVER, _SPINE = 0.075, 0.03, 0.2, 0.15, 0.11, 0.14
_ARROW = 32
_LEAST_FOR_A_SPREAD = 0.78  # Of the card width that a single page would have.


class BinderLayout(NamedTuple):
    """`pages` is 2 for a spread, and else 1. Boxes are measured from the cover's corner."""

    card: int
    pages: int

    @classmethod
    def fitting(cls, width: int, height: int) -> BinderLayout:
        """The largest that leaves room for an arrow on either side."""

        def largest(pages: int) -> BinderLayout:
            across, down = cls(1000, pages).size
            scale = min((width - 2 * px(_ARROW)) / across, (height - px(4)) / down)
            return cls(max(px(24), int(1000 * scale)), pages)

        single, spread = largest(1), largest(2)
        return spread if spread.card >= single.card * _LEAST_FOR_A_SPREAD else single

    @property
    def pockets(self) -> int:
        return self.pages * POCKETS_A_PAGE

    @property
    def size(self) -> tuple[int, int]:
        last, cover = self.page(self.pages - 1), self.length(_COVER)
        return int(last.right) + cover, int(last.bottom) + cover

    @property
    def width_with_arrows(self) -> int:
        """With enough to spare that `fitting` gives the same layout in it."""
        return self.size[0] + 2 * px(_ARROW + 16)

    @property
    def seam(self) -> int:
        """The gap between two cards."""
        return self.length(_SEAM)

    @property
    def spine(self) -> int:
        """The x of the rings' middle."""
        return int(self.page(self.pages - 1).left) - self.length(_SPINE) // 2

    def length(self, share: float) -> int:
        """Pixels for a share of a card's width."""
        return max(1, int(self.card * share))

    def page(self, side: int) -> Box:
        """A single page lies to the right of the rings."""
        cover, rim, seam = self.length(_COVER), self.length(_RIM), self.seam
        width = ACROSS * (self.card + seam) + seam + rim + self.length(_PUNCHED)
        height = ACROSS * (face_height(self.card) + seam) + seam + rim + self.length(_FOOT)
        before = side * (width + self.length(_SPINE))
        left = cover + (before if self.pages == 2 else self.length(_SPINE + _PUNCHED))
        return Box(left, cover, left + width, cover + height)

    def pocket(self, at: int) -> Box:
        """Where the card lies in one of the pockets in sight."""
        side, within = divmod(at, POCKETS_A_PAGE)
        row, column = divmod(within, ACROSS)
        page, height, seam = self.page(side), face_height(self.card), self.seam
        margin = self.length(_PUNCHED if side == self.pages - 1 else _RIM)
        left = page.left + margin + seam + column * (self.card + seam)
        top = page.top + self.length(_RIM) + seam + row * (height + seam)
        return Box(left, top, left + self.card, top + height)

    def foot(self, side: int) -> tuple[float, float]:
        """The middle of a page's number."""
        above = self.pocket(side * POCKETS_A_PAGE + POCKETS_A_PAGE - 2)
        return above.centre[0], (above.bottom + self.seam / 2 + self.page(side).bottom) / 2

    def button(self, at: int, which: int, count: int) -> Box:
        """One of the `count` buttons at the bottom of a pocket."""
        pocket, gap = self.pocket(at), self.length(0.06)
        height = max(px(22), min(self.length(0.24), px(36)))
        bottom = pocket.bottom - gap - (count - 1 - which) * (height + gap)
        return Box(pocket.left + gap, bottom - height, pocket.right - gap, bottom)
