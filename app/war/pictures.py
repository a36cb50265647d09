"""The pictures that only the War felt needs."""

from __future__ import annotations

from PIL import Image

from app.art.cards import CardStyle, card_height, corner_radius, pile_image
from app.art.shapes import rounded_box
from app.widgets import theme


def tilted_image(code: str, width: int, degrees: int, style: CardStyle) -> Image.Image:
    """A card with its shadow, turned clockwise."""
    card = pile_image(code, width, 0, style)
    return card.rotate(-degrees, Image.Resampling.BICUBIC, expand=True)


def rim_image(width: int, colour: str) -> Image.Image:
    """A bright rim for the card that wins."""
    rim = max(3, width // 28)
    size = (width + 2 * rim, card_height(width) + 2 * rim)
    return rounded_box(*size, corner_radius(width) + rim, colour)


def shade_image(width: int) -> Image.Image:
    """A shade for the card that loses."""
    return rounded_box(width, card_height(width), corner_radius(width), (8, 14, 24, 60))


def plate_image(width: int, height: int, fill: str, outline: str = theme.GOLD) -> Image.Image:
    """A rounded plate for words to stand on."""
    return rounded_box(width, height, height // 4, fill, outline, max(1, height // 32))
