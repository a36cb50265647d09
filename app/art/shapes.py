"""Smooth rounded shapes, which Tk cannot draw itself."""

from functools import lru_cache
from itertools import product

from PIL import Image

from app.art.assets import ASSETS

Colour = str | tuple[int, int, int, int]

_SMOOTHING = 4  # A disc is reduced from at least this many times its size, or its rim is jagged.


@lru_cache(maxsize=32)
def _corners(radius: int) -> list[Image.Image]:
    """The quarters of a disc: the left two from the top, then the right two."""
    disc = _disc(2 * radius)
    return [disc.crop((x, y, x + radius, y + radius)) for x, y in product((0, radius), repeat=2)]


def _disc(size: int) -> Image.Image:
    if size * _SMOOTHING <= _large_disc().width:
        return _large_disc().resize((size, size), Image.Resampling.BOX)
    from PIL import ImageDraw  # Its import alone would cost a tenth of the start-up time.

    disc = Image.new("L", (size * _SMOOTHING, size * _SMOOTHING))
    ImageDraw.Draw(disc).ellipse((0, 0, disc.width - 1, disc.height - 1), 255)
    return disc.reduce(_SMOOTHING)


@lru_cache(maxsize=1)
def _large_disc() -> Image.Image:
    rim = 181  # The gradient's level at 128 pixels from its centre.
    return Image.radial_gradient("L").point([255] * rim + [0] * (256 - rim))


def rounded_mask(width: int, height: int, radius: int) -> Image.Image:
    """A white rounded rectangle on black, in mode L."""
    mask = Image.new("L", (width, height), 255)
    radius = min(radius, width // 2, height // 2)
    if radius > 0:
        places = product((0, width - radius), (0, height - radius))
        for corner, place in zip(_corners(radius), places, strict=True):
            mask.paste(corner, place)
    return mask


def rounded_box(
    width: int,
    height: int,
    radius: int,
    fill: Colour,
    outline: Colour | None = None,
    thickness: int = 1,
) -> Image.Image:
    """A rounded rectangle in RGBA; colours may be translucent, as in `#00000040`."""
    width, height = max(width, 2 * thickness + 1), max(height, 2 * thickness + 1)
    box = Image.new("RGBA", (width, height), outline or fill)
    if outline:
        inner = rounded_mask(width - 2 * thickness, height - 2 * thickness, radius - thickness)
        box.paste(Image.new("RGBA", inner.size, fill), (thickness, thickness), inner)
    alpha = Image.new("L", box.size, 0)
    alpha.paste(box.getchannel("A"), mask=rounded_mask(width, height, radius))
    box.putalpha(alpha)
    return box


def flattened(picture: Image.Image, ground: Colour) -> Image.Image:
    """`picture` laid on a colour. To draw a translucent one, Tk must fetch the screen's pixels."""
    flat = Image.new("RGB", picture.size, ground)
    flat.paste(picture, mask=picture)
    return flat


def hard_edged(picture: Image.Image, least_alpha: int, ground: Colour | None = None) -> Image.Image:
    """`picture` with every pixel opaque or clear, which Tk draws ten times as fast.

    Given the colour of the `ground` that it will lie on, its soft edge is first blended into that.
    """
    cut = picture.copy() if ground is None else flattened(picture, ground)
    cut.putalpha(picture.getchannel("A").point([0] * least_alpha + [255] * (256 - least_alpha)))
    return cut


def tick(size: int, colour: Colour) -> Image.Image:
    """A check mark: the letter L, turned."""
    mask = Image.new("L", (64, 64))
    for stroke in ((13, 34, 52, 42), (13, 19, 21, 42)):
        mask.paste(255, stroke)
    mark = Image.new("RGBA", (size, size), colour)
    mark.putalpha(mask.rotate(48).resize(mark.size, Image.Resampling.BOX))
    return mark


def open_asset(name: str) -> Image.Image:
    """A PNG under `assets/`, named without its ending, in RGBA."""
    from PIL.PngImagePlugin import PngImageFile  # Image.open would load four more decoders.

    with PngImageFile(ASSETS / f"{name}.png") as image:
        return image.convert("RGBA")


def glyph(name: str, size: int, colour: Colour) -> Image.Image:
    """A one-colour picture such as `suits/h` or `nav/war`, at a size and in a colour."""
    tinted = Image.new("RGBA", (size, size), colour)
    tinted.putalpha(_glyph_mask(name, size))
    return tinted


@lru_cache(maxsize=32)
def _glyph_mask(name: str, size: int) -> Image.Image:
    return _full_glyph_mask(name).resize((size, size), Image.Resampling.LANCZOS)


@lru_cache(maxsize=8)
def _full_glyph_mask(name: str) -> Image.Image:
    return open_asset(name).getchannel("A")
