"""A burst of confetti over the War felt."""

from __future__ import annotations

import math
from random import Random

from app.war.layout import Layout
from app.widgets import theme
from app.widgets.animation import Motion, call, linear, sequence, tween
from app.widgets.felt import Felt

_PIECES = 110
_SECONDS = 2.2


def confetti(felt: Felt, layout: Layout, colour: str) -> Motion:
    """Paper, mostly in the winner's colour, thrown up from the banner and fluttering down."""
    source = Random()
    colours = (colour, colour, colour, theme.IVORY, theme.GOOD, theme.BAD)
    throws = [
        (source.uniform(-1, 1), source.uniform(0.1, 1), source.uniform(8, 24))
        for _ in range(_PIECES)
    ]
    pieces: list[int] = []

    def throw() -> None:
        for _ in throws:
            pieces.append(felt.create_polygon(0, 0, 0, 0, fill=source.choice(colours)))
            felt.tag_lower(pieces[-1], "banner")  # The result stays readable.

    def fly(time: float) -> None:
        size = layout.card * 0.07 * min(1, 4 * (1 - time))
        slowed = 1 - (1 - time) ** 4  # The air soon stops the throw, and the fall goes on.
        for piece, (across, up, spin) in zip(pieces, throws, strict=True):
            x = layout.middle + across * slowed * layout.room * 0.85
            y = layout.band + layout.card * (3.6 * time * time - 2.7 * up * slowed)
            dx, dy = size * math.cos(spin * time), size * math.sin(spin * time)
            flutter = 0.6 * math.cos(spin * time * 1.7)
            wx, wy = -dy * flutter, dx * flutter
            felt.coords(piece, x + dx, y + dy, x + wx, y + wy, x - dx, y - dy, x - wx, y - wy)

    return sequence(call(throw), tween(_SECONDS, fly, linear), call(lambda: felt.delete(*pieces)))
