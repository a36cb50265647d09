"""The pictures that only the War table needs."""

from __future__ import annotations

import math
from collections.abc import Sequence

from PIL import Image

from app.art.cards import CardStyle, card_height, corner_radius, pile_image
from app.art.shapes import rounded_box
from app.widgets import theme

_ARC_RADIUS_IN_CARDS = 3.6


def arc_image(
    codes: Sequence[str], offsets: Sequence[float], width: int, style: CardStyle
) -> Image.Image:
    """Cards fanned as in a hand, each `offset` pixels from the middle."""
    radius = width * _ARC_RADIUS_IN_CARDS
    picture = Image.new("RGBA", (round(2 * offsets[-1] + width * 1.6), round(width * 1.9)))
    for code, offset in zip(codes, offsets, strict=True):
        angle = offset / radius
        card = pile_image(code, width, 0, style).rotate(
            -math.degrees(angle), Image.Resampling.BICUBIC, expand=True
        )
        drop = radius * (1 - math.cos(angle)) - width * 0.06
        left, top = (picture.width - card.width) / 2 + offset, (picture.height - card.height) / 2
        picture.alpha_composite(card, (max(0, round(left)), max(0, round(top + drop))))
    return picture


def halo_image(width: int, colour: str) -> Image.Image:
    """A bright rim for the card that wins."""
    rim = max(3, width // 28)
    size = (width + 2 * rim, card_height(width) + 2 * rim)
    return rounded_box(*size, corner_radius(width) + rim, colour)


def veil_image(width: int) -> Image.Image:
    """A shade for the card that loses."""
    return rounded_box(width, card_height(width), corner_radius(width), (8, 14, 24, 84))


def plate_image(width: int, height: int, fill: str, outline: str = theme.GOLD) -> Image.Image:
    """A rounded plate for words to stand on."""
    return rounded_box(width, height, height // 4, fill, outline, max(1, height // 32))
