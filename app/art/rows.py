"""A row of playing cards, to illustrate a rule."""

from collections.abc import Sequence

from PIL import Image

from app.art.cards import CardStyle, corner_radius, pile_image, shadow_margin
from app.art.shapes import rounded_box

_GOLD = "#ecc15f"


def card_row(
    codes: Sequence[str], width: int, style: CardStyle, marked: int | None = None
) -> Image.Image:
    """The cards across `width`, overlapping if need be. The one at `marked` has a gold rim."""
    card = round(width * 0.36)
    pictures = [pile_image(code, card, 0, style) for code in codes]
    each, height = pictures[0].size
    step = min(each, (width - each) // max(1, len(codes) - 1))
    row = Image.new("RGBA", (each + step * (len(codes) - 1), height))
    for index, picture in enumerate(pictures):
        if index == marked:
            radius = corner_radius(card) + shadow_margin(card)
            row.alpha_composite(rounded_box(each, height, radius, _GOLD), (index * step, 0))
        row.alpha_composite(picture, (index * step, 0))
    return row
