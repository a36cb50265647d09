"""Playing cards at any size: single, in a pile, or the empty place for one.

A card is named by its code, `1s` to `13c`, or `BACK`. Pictures that lie on the felt have the same
margin on every side, for the shadow, so the middle of the picture is the middle of the card.
Cards and piles are cached and shared, so copy one before drawing on it.
"""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from app.art.shapes import hard_edged, open_asset, rounded_box, rounded_mask

BACK = "b"
BACKS = {
    "navy": "DECK/b",
    "crimson": "backs/crimson",
    "emerald": "backs/emerald",
    "plum": "backs/plum",
}
ASPECT = 1.4
"""A card's height over its width."""

_EDGE = (110, 102, 88)
_INKS = {"s": "#161b31", "h": "#c41e2e", "d": "#c41e2e", "c": "#161b31"}
_FOUR_COLOUR_INKS = {**_INKS, "d": "#1759c4", "c": "#13773d"}
_SHADOW_OPACITY = 120
_CARDS_PER_EDGE = 4


class CardStyle(NamedTuple):
    back: str = "navy"
    four_colour: bool = False


def card_height(width: int) -> int:
    return round(width * ASPECT)


def corner_radius(width: int) -> int:
    return max(2, round(width * 0.06))


def shadow_margin(width: int) -> int:
    return max(3, width // 16)


def suit_ink(suit: str, style: CardStyle) -> str:
    """The colour that the deck prints a suit in, by the last letter of a code."""
    return (_FOUR_COLOUR_INKS if style.four_colour else _INKS)[suit]


def card_image(code: str, width: int, style: CardStyle) -> Image.Image:
    """The bare card."""
    if code == BACK:
        return _scaled(BACKS[style.back], width)
    recoloured = style.four_colour and code[-1] in "dc"
    return _scaled(f"{'four-colour' if recoloured else 'DECK'}/{code}", width)


def pile_thickness(count: int) -> int:
    """How many edges show under the top card. Piles of one thickness look the same."""
    return -(-(count - 1) // _CARDS_PER_EDGE)


@lru_cache(maxsize=6)
def pile_image(top: str, width: int, thickness: int, style: CardStyle) -> Image.Image:
    """A card with its shadow, over `thickness` edges that peep out below it."""
    height, margin = card_height(width), shadow_margin(width)
    step = max(1.0, width / 110)
    depth = round(step * thickness)
    picture = Image.new("RGBA", (width + 2 * margin, height + 2 * (margin + depth)))
    picture.paste(_shadow(width, height + depth, margin), (0, depth))
    mask = rounded_mask(width, height, corner_radius(width))
    for drop in range(depth, 0, -1):
        is_gap = int(drop / step * 1.5) % 2
        picture.paste(
            (168, 160, 144, 255) if is_gap else (240, 234, 219, 255),
            (margin, margin + depth + drop),
            mask,
        )
    picture.alpha_composite(card_image(top, width, style), (margin, margin + depth))
    return picture


@lru_cache(maxsize=24)  # War prepares the coming cards and a whole stake at once.
def cut_out_image(code: str, width: int, style: CardStyle) -> Image.Image:
    """A card with no shadow and no soft edge."""
    return hard_edged(card_image(code, width, style), 160)


def slot_image(width: int) -> Image.Image:
    """The outline printed on the felt where a pile belongs."""
    outline_width = max(1, width // 70)
    size = (width, card_height(width))
    return rounded_box(
        *size, corner_radius(width), (0, 0, 0, 36), (255, 255, 255, 56), outline_width
    )


@lru_cache(maxsize=64)
def _scaled(asset: str, width: int) -> Image.Image:
    size = (width, card_height(width))
    scaled = _full_size(asset).resize(size, Image.Resampling.LANCZOS, reducing_gap=1.5)
    card = scaled.convert("RGBA")
    # The printed edge shrinks to nothing, and overlapping cards would run together.
    card.alpha_composite(rounded_box(*size, corner_radius(width), (*_EDGE, 0), (*_EDGE, 110)))
    return card


@lru_cache(maxsize=2)
def _full_size(asset: str) -> Image.Image:
    """Premultiplied, since Pillow ignores `reducing_gap` for RGBA."""
    return open_asset(asset).convert("RGBa")


@lru_cache(maxsize=16)
def _shadow(width: int, height: int, margin: int) -> Image.Image:
    size = (width + 2 * margin, height + 2 * margin)
    shape = Image.new("L", size)
    shape.paste(
        _SHADOW_OPACITY, (margin, margin + margin // 3), rounded_mask(width, height, margin)
    )
    # Shrinking and enlarging again is a blur, and far cheaper than ImageFilter's.
    blurred = shape.reduce(max(2, margin * 2 // 5)).resize(size, Image.Resampling.BILINEAR)
    shadow = Image.new("RGBA", size)
    shadow.putalpha(blurred)
    return shadow
