"""Repeating patterns, for robes and card backs."""

from typing import NamedTuple

from tools.deck_art.curves import spiral
from tools.deck_art.inks import GOLD, INK, IVORY, WHITE
from tools.deck_art.motifs import FLEUR, ermine_tail, floret, lozenge, star
from tools.deck_art.svg import (
    circle,
    element,
    fill,
    identifier,
    line,
    mirrored,
    place,
    polyline,
    shape,
)


class Fabric(NamedTuple):
    """A motif in half-drop repeat on a plain ground; ``between`` goes into the gaps."""

    ground: str
    width: int
    height: int
    motif: str
    between: str = ""

    def cut(self, path: str, scale: float = 1) -> str:
        """Return a shape that is filled with this fabric."""
        width, height = self.width, self.height
        knots = [(0, 0), (width, 0), (width / 2, height / 2), (0, height), (width, height)]
        gaps = [(width / 2, 0), (0, height / 2), (width, height / 2), (width / 2, height)]
        name = identifier(f"{self}{scale}")
        repeat = element(
            "pattern",
            *(place(x, y, self.motif) for x, y in knots),
            *(place(x, y, self.between) for x, y in gaps),
            id=name,
            width=width,
            height=height,
            patternUnits="userSpaceOnUse",
            patternTransform=f"scale({scale})",
        )
        return repeat + fill(path, self.ground) + fill(path, f"url(#{name})")


def lilies(ground: str, thread: str = GOLD) -> Fabric:
    """Return cloth strewn with fleurs-de-lis."""
    return Fabric(ground, 36, 44, place(0, 0, fill(FLEUR, thread), scale=0.85))


def trellis(ground: str, thread: str = GOLD) -> Fabric:
    """Return cloth with a flower in each opening of a lattice."""
    motif = line(lozenge(14, 18), thread, 1.3) + floret(7.5, thread)
    return Fabric(ground, 28, 36, motif, fill(circle(0, 0, 2.4), IVORY))


def stars(ground: str, thread: str = GOLD) -> Fabric:
    """Return cloth like a night sky."""
    return Fabric(ground, 30, 30, fill(star(6, 7, 3), thread), fill(circle(0, 0, 1.4), IVORY))


def blossoms(ground: str, thread: str = GOLD) -> Fabric:
    """Return cloth sprigged with six-petalled flowers."""
    flower = floret(10, thread, 6) + fill(circle(0, 0, 2.2), IVORY)
    return Fabric(ground, 34, 34, flower, fill(lozenge(2.2, 3), IVORY))


def damask(ground: str, thread: str = GOLD) -> Fabric:
    """Return cloth with pairs of scrolls under a bud."""
    scroll = line("M0 15C1 6 1-4 8-4" + polyline((x + 8, y + 2) for x, y in spiral(6, 1.4)), thread)
    motif = mirrored(scroll) + fill("M0-17Q7-8 0-2Q-7-8 0-17Z", thread)
    return Fabric(ground, 44, 48, motif)


def scales(ground: str, thread: str = INK) -> Fabric:
    """Return overlapping scales, as in armour."""
    return Fabric(ground, 16, 18, line("M-8 0A8 9 0 0 0 8 0M0 2V5", thread, 1.2))


def harlequin(ground: str, thread: str) -> Fabric:
    """Return cloth in lozenges of two colours."""
    patch = shape(lozenge(10, 15), thread, 1) + fill(lozenge(2.5, 4), IVORY)
    return Fabric(ground, 40, 60, patch, patch)


def ermine() -> Fabric:
    """Return white fur with black tails."""
    return Fabric(WHITE, 28, 42, place(0, 0, ermine_tail(), scale=0.85))
