"""The typeface for words that are part of a picture."""

from functools import lru_cache

from PIL import ImageFont

from app.art.assets import font_file


@lru_cache(maxsize=16)
def font(pixels: int, weight: str = "Bold") -> ImageFont.FreeTypeFont:
    """Source Sans Pro at a size."""
    return ImageFont.truetype(font_file(weight), max(1, pixels))
