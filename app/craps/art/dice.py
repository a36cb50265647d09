"""A die as a cube in mid-tumble, built from the six flat faces.

A tumble is a fixed run of *poses*, from `POSES - 1` (just thrown) down to 0 (at rest).
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from app.art.shapes import open_asset

POSES = 20
LANDING_POSES = 5  # Only these last ones differ by the value that ends on top.
FRAME = 1.9  # The picture's width over the die's, since a tilted cube is wider.
CORE = "#7d0c1a"

Vector = tuple[float, float, float]

# Each face as its normal and its two axes; x runs right, y down, z at the viewer.
_SIDES: tuple[tuple[Vector, Vector, Vector], ...] = (
    ((0, 0, 1), (1, 0, 0), (0, 1, 0)),
    ((1, 0, 0), (0, 0, -1), (0, 1, 0)),
    ((0, 1, 0), (1, 0, 0), (0, 0, -1)),
    ((0, 0, -1), (-1, 0, 0), (0, 1, 0)),
    ((-1, 0, 0), (0, 0, 1), (0, 1, 0)),
    ((0, -1, 0), (1, 0, 0), (0, 0, 1)),
)


@lru_cache(maxsize=24)
def render_face(value: int, size: int) -> Image.Image:
    """One flat face."""
    return open_asset(f"dice/{value}").resize((size, size), Image.Resampling.LANCZOS)


def render_pairs(pairs: Sequence[tuple[int, int]], size: int) -> Image.Image:
    """Pairs of flat dice in centred rows."""
    gap = max(1, size // 8)
    width, space = 2 * size + gap, size * 3 // 4
    across = 2 if len(pairs) == 4 else min(3, len(pairs))
    rows = [pairs[start : start + across] for start in range(0, len(pairs), across)]
    sheet = Image.new(
        "RGBA", (across * (width + space) - space, len(rows) * (size + space) - space)
    )
    for row, in_row in enumerate(rows):
        for column, pair in enumerate(in_row):
            left = round((column + (across - len(in_row)) / 2) * (width + space))
            for index, value in enumerate(pair):
                at = (left + index * (size + gap), row * (size + space))
                sheet.paste(render_face(value, size), at)
    return sheet


def _values(top: int) -> tuple[int, ...]:
    """The value on each of `_SIDES`. Opposite faces add up to seven."""
    right, front = (value for value in (1, 2, 3) if value not in (top, 7 - top))
    return top, right, front, 7 - top, 7 - right, 7 - front


def _turn(vector: Vector, pose: int) -> Vector:
    """Where a vector of the cube points in a pose: it rolls over, leans and spins at once."""
    x, y, z = vector
    roll, lean, spin = (math.radians(pose * step) for step in (-4.5 - 1.3 * pose, 6, -7))
    x, z = x * math.cos(roll) + z * math.sin(roll), z * math.cos(roll) - x * math.sin(roll)
    y, z = y * math.cos(lean) + z * math.sin(lean), z * math.cos(lean) - y * math.sin(lean)
    return x * math.cos(spin) - y * math.sin(spin), x * math.sin(spin) + y * math.cos(spin), z


def render_die(top: int, pose: int, size: int) -> Image.Image:
    """The die that will come to rest with `top` up, in one pose, with its shadow."""
    half = round(size * FRAME / 2)
    die = Image.new("RGBA", (2 * half, 2 * half))
    if pose == 0:
        die.paste(render_face(top, size), (half - size // 2, half - size // 2))
    else:
        _draw_core(die, pose, size)
        for value, side in zip(_values(top), _SIDES, strict=True):
            normal, across, down = (_turn(vector, pose) for vector in side)
            if normal[2] > 0.08:
                die.alpha_composite(_project(value, size, half, normal, across, down))
    return _with_shadow(die, size, lift=min(1, pose / LANDING_POSES))


def _draw_core(die: Image.Image, pose: int, size: int) -> None:
    """A slightly smaller solid cube, which fills the gaps between the faces' round corners."""
    draw, half = ImageDraw.Draw(die), die.width / 2
    for side in _SIDES:
        normal, across, down = (_turn(vector, pose) for vector in side)
        corners = [
            tuple(half + 0.44 * size * (normal[i] + a * across[i] + b * down[i]) for i in (0, 1))
            for a, b in product((-1, 1), repeat=2)
        ]
        draw.polygon([corners[index] for index in (0, 1, 3, 2)], CORE)


def _project(
    value: int, size: int, half: int, normal: Vector, across: Vector, down: Vector
) -> Image.Image:
    """A face laid on its side of the cube, darker the further it is turned away."""
    face = render_face(value, size)
    light = 0.55 + 0.45 * normal[2]
    shade = [round(level * light) for level in range(256)]
    # A clear border lets the resampling smooth the face's outline.
    face = ImageOps.expand(face.point(3 * shade + list(range(256))), 2)
    determinant = across[0] * down[1] - across[1] * down[0]
    a, b = down[1] / determinant, -down[0] / determinant
    d, e = -across[1] / determinant, across[0] / determinant
    x, y = (half + normal[axis] * size * 0.48 for axis in (0, 1))
    middle = face.width / 2
    inverse = (a, b, middle - a * x - b * y, d, e, middle - d * x - e * y)
    return face.transform(
        (2 * half, 2 * half), Image.Transform.AFFINE, inverse, Image.Resampling.BILINEAR
    )


def _with_shadow(die: Image.Image, size: int, lift: float) -> Image.Image:
    offset = round(size * (0.05 + 0.03 * lift))
    alpha = Image.new("L", die.size)
    alpha.paste(round(150 - 60 * lift), (offset // 2, offset), die.getchannel("A"))
    shadow = Image.new("RGBA", die.size)
    shadow.putalpha(alpha.filter(ImageFilter.BoxBlur(size * 0.05)))
    shadow.alpha_composite(die)
    # Tk's work for each frame grows with the area, so cut off what is clear, keeping the middle.
    left, top, right, bottom = shadow.getbbox() or (0, 0, 0, 0)
    across, down = min(left, die.width - right), min(top, die.height - bottom)
    return shadow.crop((across, down, die.width - across, die.height - down))
