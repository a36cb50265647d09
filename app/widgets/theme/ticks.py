"""The tick boxes and radio marks of buttons, and of the lists that are drawn line by line."""

from collections.abc import Callable
from typing import Literal

from PIL import Image

from app.art.shapes import rounded_box, tick
from app.widgets import theme
from app.widgets.theme import px
from app.widgets.theme.growth import grown

_SIZE = 18


def tick_mark(
    state: Literal["off", "some", "on"],
    is_round: bool = False,
    scale: Callable[[float], int] = grown,
) -> Image.Image:
    """At the window's current step of growth, unless `scale` is `px`."""
    size = scale(_SIZE)
    radius = size if is_round else px(4)
    if state == "off":
        return rounded_box(size, size, radius, theme.NIGHT, theme.MUTED, px(1))
    mark = rounded_box(size, size, radius, theme.GOLD)
    if is_round:
        inner = size - 2 * scale(5)
        mark.alpha_composite(rounded_box(inner, inner, size, theme.INK), (scale(5), scale(5)))
    elif state == "some":
        mark.paste(theme.INK, (scale(4), scale(8), size - scale(4), scale(10)))
    else:
        mark.alpha_composite(tick(size, theme.INK))
    return mark
