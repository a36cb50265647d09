"""Hair and beards, built from locks that fan out between two guide lines."""

import math
from typing import NamedTuple

from tools.deck_art.curves import (
    Curve,
    Profile,
    along,
    blends,
    enclose,
    offset,
    ribbon,
    spiral,
    swelling,
    tapering,
    trace,
)
from tools.deck_art.inks import GOLD, INK
from tools.deck_art.motifs import jewel, petal
from tools.deck_art.svg import circle, fill, flipped, line, place, polyline, shape


class Tint(NamedTuple):
    """A hair colour, and the colour of the strands drawn in it."""

    body: str
    strand: str


BLOND = Tint("#efc868", "#a8701f")
SILVER = Tint("#f3f2ee", "#7f8aa6")
AUBURN = Tint("#cd6a30", "#752a18")
CHESTNUT = Tint("#8d5632", "#43241a")
RAVEN = Tint("#303a60", "#8fa0cf")


def curl(tint: Tint, radius: float, x: float = 0, y: float = 0) -> str:
    """Return one tight curl."""
    coil = line(polyline(spiral(radius * 0.9, 1.9)), tint.strand, 1.3)
    return place(x, y, fill(circle(0, 0, radius), tint.body), coil, line(circle(0, 0, radius)))


def curls(path: str, tint: Tint, radius: float = 8) -> str:
    """Return a row of curls."""
    return along(trace(path), 1.55 * radius, curl(tint, radius))


def _lock(curve: Curve, tint: Tint, width: float, profile: Profile) -> str:
    def strand(side: float) -> str:
        course = offset(curve, lambda share: side * width * profile(share))
        return fill(ribbon(course, 1.2), tint.strand)

    return shape(ribbon(curve, width, profile), tint.body, 1.3) + strand(-0.17) + strand(0.17)


def _blunt(share: float) -> float:
    return 1 - 0.25 * share


def _wavy(back: str, front: str, count: int, waves: float) -> list[Curve]:
    return [
        offset(curve, lambda share: 3 * math.sqrt(share) * math.sin(math.tau * waves * share))
        for curve in blends(back, front, count)
    ]


def locks(
    back: str, front: str, count: int, tint: Tint, *, waves: float = 0, curled: bool = False
) -> str:
    """Return overlapping locks from one guide to the other, ending in points or in curls."""
    curves = _wavy(back, front, count, waves)
    parts = [fill(enclose(curves[0], curves[-1]), tint.body)]
    for curve in curves:
        parts.append(_lock(curve, tint, 12, _blunt if curled else tapering))
        if curled:
            parts.append(curl(tint, 7.5, *curve[-1]))
    return "".join(parts)


def beard(cheek: str, chin: str, count: int, tint: Tint, *, waves: float = 0) -> str:
    """Return one side of a beard, shaved in a hollow curve from the ear to the chin."""
    tufts = [
        curve[round(13 * math.sin(math.pi * step / (count - 1))) :]
        for step, curve in enumerate(_wavy(cheek, chin, count, waves))
    ]
    roots = [tuft[0] for tuft in tufts]
    mass = polyline(tufts[0][-8::-1] + roots + tufts[-1][:-8])
    combed = "".join(_lock(tuft[5:], tint, 13, swelling) for tuft in tufts)
    return fill(mass, tint.body) + line(polyline(tufts[0][24::-1] + roots), INK, 1.3) + combed


def sweep(first: str, last: str, tint: Tint, strands: int = 7) -> str:
    """Return smoothly combed hair between two edges."""
    curves = blends(first, last, strands + 2)
    combing = (fill(ribbon(curve, 1.5), tint.strand) for curve in curves[1:-1])
    return shape(enclose(curves[0], curves[-1]), tint.body, 1.7) + "".join(combing)


def plait(path: str, tint: Tint) -> str:
    """Return a plait; the path runs from its tip up to the head."""
    strand = shape("M-2-10C12-8 14 6 0 14C-4 6-6-2-2-10Z", tint.body, 1.3)
    combing = line("M1-6Q2 2 1 9M5-4Q8 2 3 8", tint.strand, 0.9)
    twist = place(0, 0, flipped(strand, combing), place(0, -6, strand, combing), turn=90)
    course = trace(path)
    tuft = place(*course[0], fill(petal(30, 16), tint.body), line(petal(30, 16)), turn=190)
    return tuft + along(course, 13, twist) + jewel(6, GOLD, *course[0])


def whisker(path: str, tint: Tint, width: float = 10) -> str:
    """Return one side of a moustache."""
    curve = trace(path)
    return shape(ribbon(curve, width), tint.body, 1.3) + fill(ribbon(curve, 1.2), tint.strand)
