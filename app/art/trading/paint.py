"""Smooth shapes and gradients, which Pillow's own drawing lacks."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from app.art.trading.cache import image_cache
from app.art.trading.colours import rgb
from app.art.trading.layout import Box

Size = tuple[int, int]

_SUPERSAMPLING = 4


@image_cache(megabytes=1)
def _disc(radius: int) -> Image.Image:
    side = 2 * radius * _SUPERSAMPLING
    disc = Image.new("L", (side, side))
    ImageDraw.Draw(disc).ellipse((0, 0, side - 1, side - 1), fill=255)
    return disc.reduce(_SUPERSAMPLING)


def rounded_mask(size: Size, radius: float) -> Image.Image:
    """A mask of ``size`` with smoothly rounded corners."""
    width, height = size
    mask = Image.new("L", size, 255)
    r = min(round(radius), width // 2, height // 2)
    if r:
        for x, to_x in ((0, 0), (r, width - r)):
            for y, to_y in ((0, 0), (r, height - r)):
                mask.paste(_disc(r).crop((x, y, x + r, y + r)), (to_x, to_y))
    return mask


def gradient(size: Size, colours: Sequence[str], slant: float = 0) -> Image.Image:
    """Evenly spaced ``colours`` from top to bottom; ``slant`` 0.5 runs them corner to corner."""
    stops = Image.new("RGB", (1, len(colours)))
    stops.putdata([rgb(colour) for colour in colours])
    steps = 256
    strip = stops.resize((1, steps), Image.Resampling.BILINEAR, (0, 0.5, 1, len(colours) - 0.5))
    across, down = slant * (steps - 1) / size[0], (1 - slant) * (steps - 1) / size[1]
    return strip.transform(size, Image.Transform.AFFINE, (0, 0, 0, across, down, 0))


def plate(face: Image.Image, scale: float, box: Box, radius: float, *colours: str) -> None:
    """Fill a rounded ``box`` with one colour, or with several from top to bottom."""
    size = box.size(scale)
    fill = gradient(size, colours) if len(colours) > 1 else colours[0]
    face.paste(fill, box.pixels(scale), rounded_mask(size, radius * scale))


def rim(
    face: Image.Image, scale: float, box: Box, radius: float, width: float, *colours: str
) -> None:
    """Fill a plate that reaches the same whole number of pixels past ``box`` on every side."""
    margin = max(1, round(width * scale))
    plate(face, 1, Box(*box.pixels(scale)).grown(margin), radius * scale + margin, *colours)
