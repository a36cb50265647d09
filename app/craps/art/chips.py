"""Casino chips, stacks of them, and the puck."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image, ImageColor, ImageDraw, ImageFilter

from app.craps.art.lettering import font
from app.widgets.theme import INK, IVORY
from model.craps.money import CHIPS, as_chips

OVERSAMPLE = 4
TILT = 0.9  # A chip's height over its width, seen from a player's place.
THICKNESS = 0.085  # Of its width.
MARGIN = 0.14  # Room for the shadow.
TALLEST_STACK = 5
TURNS = 3  # The angles at which a chip can lie in a stack.


class Clay(NamedTuple):
    """A chip's colour, that of the spots on its edge, and whether it has an ivory centre."""

    body: str
    spots: str = IVORY
    has_inlay: bool = True


CLAYS = dict(
    zip(
        CHIPS,
        (
            Clay("#ece6d6", "#27498a"),
            Clay("#c22633"),
            Clay("#1f9d57"),
            Clay("#23252e"),
            Clay("#6d3fb0"),
        ),
        strict=True,
    )
)


def clays_for(cents: int) -> tuple[Clay, ...]:
    """The chips that show an amount, bottom first. The largest lies on top, where it is seen."""
    most = TALLEST_STACK * CHIPS[-1]
    return tuple(CLAYS[chip] for chip in reversed(as_chips(min(cents, most))[:TALLEST_STACK]))


@cache
def clay_of_player(ink: str) -> Clay:
    """Chips in a player's own colour. All of the face is light, so an amount can fill it."""
    spots = bytes(round(level * 0.62) for level in ImageColor.getrgb(ink))
    return Clay(ink, f"#{spots.hex()}", has_inlay=False)


def stack_rise(count: int, width: int) -> int:
    """How far the top chip's face lies above the middle of a stack's image."""
    return count * _step(width) // 2


def _step(width: int) -> int:
    return max(2, round(width * THICKNESS))


def render_stack(clays: tuple[Clay, ...], width: int, has_shadow: bool = True) -> Image.Image:
    """A stack of chips. Leave out the shadow for `Felt.opaque`, which would make it jagged."""
    margin, step = math.ceil(width * MARGIN), _step(width)
    rise = step * (len(clays) - 1)
    size = (width + 2 * margin, round(width * TILT) + step + rise + 2 * margin)
    under = (margin, margin + rise + step, margin + width, size[1] - margin)
    stack = _shadow(size, under) if has_shadow else Image.new("RGBA", size)
    for level, clay in enumerate(clays):
        stack.alpha_composite(
            _chip(clay, width, level % TURNS), (margin, margin + rise - level * step)
        )
    return stack


@lru_cache(maxsize=64)
def _chip(clay: Clay, width: int, turn: int) -> Image.Image:
    """One chip. `turn` rotates its edge spots, so that a stack looks piled by hand."""
    size, depth = width * OVERSAMPLE, _step(width) * OVERSAMPLE
    height = round(width * TILT) * OVERSAMPLE
    face = Image.new("RGBA", (size, height))
    draw = ImageDraw.Draw(face)

    def ring(share: float) -> tuple[float, float, float, float]:
        inset_x, inset_y = size * (1 - share) / 2, height * (1 - share) / 2
        return inset_x, inset_y, size - 1 - inset_x, height - 1 - inset_y

    draw.ellipse(ring(1), clay.body)
    for start in range(20 * turn - 10, 20 * turn + 350, 60):
        draw.pieslice(ring(1), start, start + 17, clay.spots)
    edge = Image.new("RGBA", face.size, "black")
    edge = Image.blend(face, edge, 0.4)
    edge.putalpha(face.getchannel("A"))
    draw.ellipse(ring(0.82), clay.body)
    if clay.has_inlay:
        draw.ellipse(ring(0.7), IVORY, outline="#b9ae92", width=2)

    chip = Image.new("RGBA", (size, height + depth))
    for drop in range(depth, 0, -OVERSAMPLE):
        chip.alpha_composite(edge, (0, drop))
    seam = (0, depth, size - 1, height + depth - 1)
    ImageDraw.Draw(chip).arc(seam, 0, 180, "#14161c", OVERSAMPLE * 2 // 3)
    chip.alpha_composite(face)
    return chip.reduce(OVERSAMPLE)


def _shadow(size: tuple[int, int], under: tuple[int, int, int, int]) -> Image.Image:
    blur = (under[2] - under[0]) * MARGIN / 3
    alpha = Image.new("L", size)
    ImageDraw.Draw(alpha).ellipse([edge + blur * 0.7 for edge in under], 140)
    shadow = Image.new("RGBA", size)
    shadow.putalpha(alpha.filter(ImageFilter.GaussianBlur(blur)))
    return shadow


def render_puck(is_on: bool, width: int) -> Image.Image:
    """The dealer's puck: white and ON at the point, black and OFF without one."""
    body, ink, side = (IVORY, INK, "#a8a28f") if is_on else ("#1b1d25", IVORY, "#07080b")
    size, depth = width * OVERSAMPLE, _step(width) * OVERSAMPLE
    puck = Image.new("RGBA", (size, size + depth))
    draw = ImageDraw.Draw(puck)
    draw.ellipse((0, depth, size - 1, size + depth - 1), side)
    draw.ellipse((0, 0, size - 1, size - 1), body)
    inset = size * 0.06
    draw.ellipse((inset, inset, size - inset, size - inset), outline=ink, width=size // 36)
    word = "ON" if is_on else "OFF"
    draw.text((size / 2, size / 2), word, ink, font(round(size * 0.4)), "mm")
    margin = math.ceil(width * MARGIN)
    bottom = margin + width + _step(width)
    image = _shadow(
        (width + 2 * margin, bottom + margin), (margin, bottom - width, margin + width, bottom)
    )
    image.alpha_composite(puck.reduce(OVERSAMPLE), (margin, margin))
    return image


def render_off_button(words: str, height: int) -> Image.Image:
    """The small button that a dealer lays by bets which are not working."""
    face = font(round(height * 0.76) * OVERSAMPLE)
    size = (
        round(face.getlength(words) / OVERSAMPLE + height * 0.6) * OVERSAMPLE,
        height * OVERSAMPLE,
    )
    button = Image.new("RGBA", size)
    draw = ImageDraw.Draw(button)
    draw.rounded_rectangle((0, 0, size[0] - 1, size[1] - 1), size[1] // 2, INK, IVORY, OVERSAMPLE)
    draw.text((size[0] / 2, size[1] / 2), words, IVORY, face, "mm")
    return button.reduce(OVERSAMPLE)


def render_disc(fill: str, outline: str, width: int) -> Image.Image:
    """A flat, smooth disc with a thin rim."""
    size = width * OVERSAMPLE
    disc = Image.new("RGBA", (size, size))
    rim = max(OVERSAMPLE, size // 18)
    ImageDraw.Draw(disc).ellipse((0, 0, size - 1, size - 1), fill, outline, rim)
    return disc.reduce(OVERSAMPLE)
