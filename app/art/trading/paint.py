"""Gradients and rounded plates."""

from collections.abc import Sequence

from PIL import Image

from app.art.box import Box
from app.art.shapes import rounded_mask
from app.art.trading.colours import rgb

Size = tuple[int, int]


def gradient(size: Size, colours: Sequence[str], slant: float = 0) -> Image.Image:
    """Evenly spaced `colours` from top to bottom; `slant` 0.5 runs them corner to corner."""
    stops = Image.new("RGB", (1, len(colours)))
    stops.putdata([rgb(colour) for colour in colours])
    steps = 256
    strip = stops.resize((1, steps), Image.Resampling.BILINEAR, (0, 0.5, 1, len(colours) - 0.5))
    across, down = slant * (steps - 1) / size[0], (1 - slant) * (steps - 1) / size[1]
    return strip.transform(size, Image.Transform.AFFINE, (0, 0, 0, across, down, 0))


def plate(face: Image.Image, scale: float, box: Box, radius: float, *colours: str) -> None:
    """Fill a rounded `box` with one colour, or with several from top to bottom."""
    size = box.size(scale)
    fill = gradient(size, colours) if len(colours) > 1 else colours[0]
    face.paste(fill, box.pixels(scale), rounded_mask(*size, round(radius * scale)))


def rim(
    face: Image.Image, scale: float, box: Box, radius: float, width: float, *colours: str
) -> None:
    """Fill a plate that reaches the same whole number of pixels past `box` on every side."""
    margin = max(1, round(width * scale))
    plate(face, 1, Box(*box.pixels(scale)).grown(margin), radius * scale + margin, *colours)
