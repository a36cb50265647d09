"""The panels, pleats and trimmings that robes are sewn from."""

from itertools import pairwise

from tools.deck_art.curves import along, blends, enclose, even, ribbon, spiral, trace
from tools.deck_art.fabrics import Fabric
from tools.deck_art.inks import DARK_GOLD, GOLD, INK, IVORY, STEEL, WHITE
from tools.deck_art.motifs import bead, floret, jewel, lozenge, star
from tools.deck_art.svg import (
    OUTLINE,
    circle,
    fill,
    line,
    place,
    polyline,
    shape,
)


def _shadow(path: str) -> str:
    """Return the narrow shade that lifts one layer of cloth off the layer below."""
    return line(path, INK + "22", 7)


def panel(path: str, fabric: Fabric, scale: float = 1) -> str:
    """Cut a shape from a fabric and outline it."""
    return _shadow(path) + fabric.cut(path, scale) + line(path, INK, OUTLINE)


def pleats(first: str, last: str, count: int, *colours: str) -> str:
    """Fill the area between two edges with folds in alternating colours."""
    folds = enumerate(pairwise(blends(first, last, count + 1)))
    cloth = (shape(enclose(*sides), colours[step % len(colours)], 1.2) for step, sides in folds)
    return "".join(cloth) + line(enclose(trace(first), trace(last)), INK, OUTLINE)


def trim(path: str, width: float, ground: str, spacing: float, *motifs: str) -> str:
    """Return a band that bears a row of motifs; a wide one is piped with gold."""
    curve = trace(path)
    outer = ribbon(curve, width, even)
    band = shape(outer, ground, 1.8)
    if width >= 20:
        band = shape(outer, GOLD, 1.8) + shape(ribbon(curve, width - 9, even), ground, 1.1)
    return _shadow(outer) + band + along(curve, spacing, *motifs)


def jewelled(path: str, first: str, second: str, width: float = 15) -> str:
    """Return a gold band set with stones and pearls."""
    radius = width * 0.3
    cut = shape(lozenge(1.4 * radius, radius), second, 1.1)
    pearl = bead(0.45 * radius)
    return trim(path, width, GOLD, 2.1 * radius, pearl, jewel(radius, first), pearl, cut)


def zigzag(path: str, ground: str, width: float = 22) -> str:
    """Return a band of gold teeth."""
    reach = width / 2 - 5
    return trim(path, width, ground, 12, fill(f"M-6 {reach}L0 {-reach} 6 {reach}Z", GOLD))


def scrolled(path: str, ground: str, width: float = 26) -> str:
    """Return a band of running waves."""
    radius = width / 2 - 7.5
    tail = f"M{-2.4 * radius} {radius}C{-radius} {radius} {-1.4 * radius} {-radius} 0 {-radius}"
    wave = line(tail + polyline(spiral(radius, 1.3)), GOLD, 1.7)
    return trim(path, width, ground, 2.9 * radius, place(0.5 * radius, 0, wave))


def flowered(path: str, ground: str, width: float = 26) -> str:
    """Return a band of white flowers between gold studs."""
    flower = floret(width / 2 - 5.5, IVORY, 6) + fill(circle(0, 0, 2.2), GOLD)
    return trim(path, width, ground, width / 2, flower, fill(lozenge(2.5, 4), GOLD))


def braid(path: str, width: float = 9) -> str:
    """Return a twisted gold cord."""
    reach = width / 2 - 1
    return trim(path, width, GOLD, 5, line(f"M-2 {reach}L2 {-reach}", DARK_GOLD, 1.6))


def riveted(path: str, width: float = 14) -> str:
    """Return a steel strap."""
    return trim(path, width, STEEL, 12, bead(2.4, GOLD))


def pearls(path: str, radius: float = 4) -> str:
    """Return a string of pearls."""
    return along(trace(path), 2 * radius, bead(radius))


def lace(path: str, radius: float = 6) -> str:
    """Return a pierced, scalloped edging, to be half covered by what it edges."""
    holes = fill(circle(0, radius / 2, 1.1) + circle(0, -radius / 2, 1.1), INK)
    return along(trace(path), 1.8 * radius, bead(radius) + holes)


def chain(path: str, stone: str) -> str:
    """Return a chain of office."""
    plaque = shape(star(8, 11, 8), GOLD, 1.3) + jewel(4.5, stone)
    links = along(trace(path), 7, bead(4, GOLD))
    return links + along(trace(path), 30, plaque)


def ruff(rim: str, x: float, y: float) -> str:
    """Return starched linen whose folds spread from a point out to a rim."""
    folds = (polyline([(x, y), *edge]) + "Z" for edge in pairwise(trace(rim)[::4]))
    return "".join(shape(fold, WHITE, 1, "#7f8aa6") for fold in folds) + braid(rim, 5)
