"""Draws fitted text on a face."""

import math
from typing import Literal

from PIL import Image, ImageDraw

from app.art.box import Box
from app.art.trading.cache import image_cache
from app.art.trading.fitting import LINE_PITCH, Fitted, text_width
from app.art.trading.fonts import font_runs, load_font

BASELINE = 0.33  # below a line's middle, in ems: half the height of a capital
_OVERHANG = 0.1  # room in ems for glyphs that reach past their advance
_UNHINTED_SIZE = 24  # smaller text is drawn larger and reduced, as hinting spoils its spacing


def short_number(number: int, limit: int = 10**9) -> str:
    """`number` in full below `limit`, and from there cut to three figures, as in `12.3M`."""
    digits = str(number)
    if number < limit:
        return digits
    thousands, point = divmod(len(digits) - 1, 3)
    figures = f"{digits[: point + 1]}.{digits[point + 1 : 3]}".rstrip("0").rstrip(".")
    return figures + " KMBTQ"[thousands]


def figure(number: int) -> str:
    """HP or damage in at most seven characters.

    >>> figure(1200), figure(999_999_999_999_999)
    ('1,200', '999T')
    """
    return f"{number:,}" if number < 10**6 else short_number(number, 10**6)


@image_cache(megabytes=3)
def _line_mask(text: str, weight: str, size: float) -> Image.Image:
    """One line as a mask whose middle row is the middle of its capitals."""
    zoom = 2 if size < _UNHINTED_SIZE else 1
    width = math.ceil((text_width(text, weight) + 2 * _OVERHANG) * size)
    half_height = math.ceil(size * 0.85)  # stacked accents reach higher than capitals
    # Whole sizes keep the number of loaded fonts small; the resize makes up the difference.
    drawn_size = math.ceil(size * zoom)
    ratio = drawn_size / size
    mask = Image.new("L", (math.ceil(width * ratio), math.ceil(2 * half_height * ratio)))
    pen = ImageDraw.Draw(mask)
    x, baseline = _OVERHANG * drawn_size, round(mask.height / 2 + BASELINE * drawn_size)
    runs = font_runs(text, weight)
    for file, run in runs:
        font = load_font(file, drawn_size)
        pen.text((x, baseline), run, fill=255, font=font, anchor="ls")
        x += font.getlength(run) if len(runs) > 1 else 0
    return mask.resize((width, 2 * half_height), Image.Resampling.LANCZOS)


def write(
    face: Image.Image,
    scale: float,
    text: Fitted,
    box: Box,
    colour: str,
    align: Literal["left", "centre", "right"] = "left",
) -> None:
    """Draw `text` in the middle of `box`'s height."""
    lines, (weight, size) = text
    for index, line in enumerate(lines):
        mask = _line_mask(line, weight, size * scale)
        spare = box.width - text_width(line, weight) * size
        left = box.left + spare * {"left": 0, "centre": 0.5, "right": 1}[align]
        middle = box.top + box.height / 2 + (index - (len(lines) - 1) / 2) * size * LINE_PITCH
        corner = round((left - _OVERHANG * size) * scale), round(middle * scale) - mask.height // 2
        face.paste(colour, corner, mask)
