"""A card's drawn portrait."""

from PIL import Image

from app.art.trading.colours import TYPE_COLOURS, TYPE_SHADES
from app.art.trading.paint import Size, gradient


def draw_portrait(name: str, type: str, size: Size) -> Image.Image:
    """The backdrop of a type."""
    return gradient(size, (TYPE_SHADES[type], TYPE_COLOURS[type]))
