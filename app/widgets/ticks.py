"""The tick boxes and radio marks of the lists that are drawn line by line."""

from typing import Literal

from PIL import Image, ImageDraw

from app.art.shapes import rounded_box, tick
from app.widgets import theme
from app.widgets.growth import grown
from app.widgets.theme import px

_SIZE = 18


def tick_mark(state: Literal["off", "some", "on"], is_round: bool = False) -> Image.Image:
    """At the window's current step of growth."""
    size = grown(_SIZE)
    radius = size if is_round else px(4)
    if state == "off":
        return rounded_box(size, size, radius, theme.NIGHT, theme.MUTED, px(1))
    mark = rounded_box(size, size, radius, theme.GOLD).copy()
    if is_round:
        inner = size - 2 * grown(5)
        mark.alpha_composite(rounded_box(inner, inner, size, theme.INK), (grown(5), grown(5)))
    elif state == "some":
        bar = grown(4), grown(8), size - grown(4) - 1, grown(10) - 1
        ImageDraw.Draw(mark).rectangle(bar, theme.INK)
    else:
        mark.alpha_composite(tick(size, theme.INK))
    return mark
