"""Engraved rosettes like those on a banknote, which stand where a card has no picture."""

import math
from functools import lru_cache

from PIL import Image, ImageDraw

from app.art.trading.cache import image_cache
from app.art.trading.paint import Size

DESIGNS = 12

_LOBES = (6, 8, 10, 12, 7, 9)
_STEPS_A_LOBE = 28
# Each band's inner and outer radius in widths of the window, its strands, and its opacity.
_BANDS = ((0.17, 0.29, 5, 235), (0.29, 0.45, 7, 150), (0.45, 0.72, 9, 85))

_Curve = list[tuple[float, float]]


@image_cache(megabytes=8)
def rosette(design: int, size: Size) -> Image.Image:
    """The mask of one of the `DESIGNS`, centred in a window of `size`."""
    zoom = 3 if size[0] < 400 else 2  # Pillow's lines are not smooth.
    width, height = size[0] * zoom, size[1] * zoom
    mask = Image.new("L", (width, height))
    pen, thickness = ImageDraw.Draw(mask), max(1, round(width / 380))
    for opacity, curve in _curves(design):
        points = [(width / 2 + x * width, height / 2 + y * width) for x, y in curve]
        pen.line(points, opacity, thickness)
    return mask.reduce(zoom)


@lru_cache(maxsize=DESIGNS)
def _curves(design: int) -> list[tuple[int, _Curve]]:
    """Strands that weave between the scalloped edges of each band."""
    lobes, is_dense = _LOBES[design % len(_LOBES)], design >= len(_LOBES)
    waves, depth = (2 * lobes, 0.05) if is_dense else (lobes, 0.09)
    steps = _STEPS_A_LOBE * waves
    angles = [math.tau * step / steps for step in range(steps + 1)]
    edge = [1 + depth * math.cos(lobes * angle) for angle in angles]
    rays = [
        (math.sin(a) * reach, -math.cos(a) * reach) for a, reach in zip(angles, edge, strict=True)
    ]
    curves = []
    for inner, outer, strands, opacity in _BANDS:
        count, middle, swing = strands - 2 * is_dense, (inner + outer) / 2, (outer - inner) / 2
        for strand in range(count):
            radii = (
                middle + swing * math.cos(waves * a + math.tau * strand / count) for a in angles
            )
            curves.append(
                (opacity, [(x * r, y * r) for (x, y), r in zip(rays, radii, strict=True)])
            )
    return curves
