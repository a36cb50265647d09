"""Fits text into a box of the face and draws it.

Text is fitted in the face's own units, so a card breaks its lines alike at every size.
"""

import math
import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from app.art.trading.cache import image_cache
from app.art.trading.fonts import font_runs, load_font
from app.art.trading.layout import Box

_MEASURING_SIZE = 100
_LONGEST_TEXT = 160  # more than any box holds, so a huge cell costs no more than a long name
_SMALLEST_SINGLE_LINE = 0.72
_SMALLEST_DOUBLE_LINE = 0.52
_LINE_PITCH = 1.04
_BASELINE = 0.33  # below a line's middle, in ems: half the height of a capital
_OVERHANG = 0.1  # room in ems for glyphs that reach past their advance
_UNHINTED_SIZE = 24  # smaller text is drawn larger and reduced, as hinting spoils its spacing
_INVISIBLE = dict.fromkeys([*range(0xFE00, 0xFE10), 0xAD, 0xFEFF])


class Style(NamedTuple):
    """A weight of the typeface and its size when there is room."""

    weight: str
    size: float


class Fitted(NamedTuple):
    """Lines of text and the size at which they fit."""

    lines: tuple[str, ...]
    size: float


def short_number(number: int, limit: int = 10**9) -> str:
    """``number`` in full below ``limit``, and from there cut to three figures, as in ``12.3M``."""
    digits = str(number)
    if number < limit:
        return digits
    thousands, point = divmod(len(digits) - 1, 3)
    figures = f"{digits[: point + 1]}.{digits[point + 1 : 3]}".rstrip("0").rstrip(".")
    return figures + " KMBT"[thousands]


@lru_cache(maxsize=4096)
def text_width(text: str, weight: str) -> float:
    """The width of one line, in ems."""
    runs = font_runs(text, weight)
    return sum(load_font(f, _MEASURING_SIZE).getlength(run) for f, run in runs) / _MEASURING_SIZE


@lru_cache(maxsize=4096)
def fit(text: str, style: Style, width: float, height: float) -> Fitted:
    """Shrink ``text`` a little, then break it in two, and only as a last resort cut it short."""
    text = _printable(text)
    size = min(style.size, width / max(text_width(text, style.weight), 0.01))
    if size >= style.size * _SMALLEST_SINGLE_LINE:
        return Fitted((text,), size)
    largest = min(style.size * _SMALLEST_SINGLE_LINE, height / (2.2 * _LINE_PITCH))
    smallest = min(style.size * _SMALLEST_DOUBLE_LINE, largest)
    for lines in _halves(text):
        widest = max(text_width(line, style.weight) for line in lines)
        if width / widest >= smallest:
            broken = Fitted(lines, min(largest, width / widest))
            return broken if broken.size > size else Fitted((text,), size)
    first = _longest_start(text, "", style.weight, width / smallest)
    rest = text[len(first) :].strip()
    if text_width(rest, style.weight) > width / smallest:
        rest = _longest_start(rest, "…", style.weight, width / smallest) + "…"
    return Fitted((first, rest), smallest)


def _printable(text: str) -> str:
    text = unicodedata.normalize("NFC", text.strip()[:_LONGEST_TEXT]).translate(_INVISIBLE)
    visible = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    return " ".join("".join(visible).split())


def _halves(text: str) -> list[tuple[str, str]]:
    """Ways to break ``text`` in two, best first: between words, then in the very middle."""
    middle = len(text) // 2
    gaps = [index + 1 for index, character in enumerate(text[:-1]) if character in " -"]
    cuts = [*sorted(gaps, key=lambda gap: abs(gap - middle))[:1], middle]
    return [(text[:cut].strip(), text[cut:].strip()) for cut in cuts]


def _longest_start(text: str, ending: str, weight: str, ems: float) -> str:
    """As much of ``text`` as fits before ``ending``, in whole words if that loses little."""
    fits, too_long = 1, len(text) + 1
    while too_long - fits > 1:
        length = (fits + too_long) // 2
        if text_width(text[:length] + ending, weight) <= ems:
            fits = length
        else:
            too_long = length
    gap = text.rfind(" ", 0, fits + 1)
    return text[: gap if gap > fits * 0.45 else fits]


@image_cache(megabytes=6)
def _line_mask(text: str, weight: str, size: float) -> Image.Image:
    """One line as a mask whose middle row is the middle of its capitals."""
    zoom = 2 if size < _UNHINTED_SIZE else 1
    width = math.ceil((text_width(text, weight) + 2 * _OVERHANG) * size)
    half_height = math.ceil(size * 0.75)
    # Whole sizes keep the number of loaded fonts small; the resize makes up the difference.
    drawn_size = math.ceil(size * zoom)
    ratio = drawn_size / size
    mask = Image.new("L", (math.ceil(width * ratio), math.ceil(2 * half_height * ratio)))
    pen = ImageDraw.Draw(mask)
    x, baseline = _OVERHANG * drawn_size, round(mask.height / 2 + _BASELINE * drawn_size)
    runs = font_runs(text, weight)
    for file, run in runs:
        font = load_font(file, drawn_size)
        pen.text((x, baseline), run, fill=255, font=font, anchor="ls")
        x += font.getlength(run) if len(runs) > 1 else 0
    return mask.resize((width, 2 * half_height), Image.Resampling.LANCZOS)


def write(
    face: Image.Image,
    scale: float,
    text: str,
    box: Box,
    style: Style,
    colour: str,
    align: Literal["left", "centre", "right"] = "left",
) -> float:
    """Draw ``text`` in the middle of ``box``'s height, and return the width it took."""
    lines, size = fit(text, style, box.width, box.height)
    widths = [text_width(line, style.weight) * size for line in lines]
    for index, (line, width) in enumerate(zip(lines, widths, strict=True)):
        mask = _line_mask(line, style.weight, size * scale)
        left = box.left + (box.width - width) * {"left": 0, "centre": 0.5, "right": 1}[align]
        middle = box.top + box.height / 2 + (index - (len(lines) - 1) / 2) * size * _LINE_PITCH
        corner = round((left - _OVERHANG * size) * scale), round(middle * scale) - mask.height // 2
        face.paste(colour, corner, mask)
    return max(widths)


def write_number(
    face: Image.Image, scale: float, number: int, box: Box, style: Style, colour: str
) -> float:
    """Draw ``number`` on one line at the right of ``box``, and return the width it took."""
    text = short_number(number)
    size = min(style.size, 0.36 * box.width / text_width(text, style.weight))
    return write(face, scale, text, box, style._replace(size=size), colour, "right")
