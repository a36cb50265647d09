"""Scrollwork that grows to fill any outline.

Each new scroll is the largest circle that touches an earlier one and fits into the room that is
left. It winds the other way from its parent, so that the stems flow out of each other.
"""

import math
from typing import NamedTuple

from tools.deck_art.curves import Curve, along, polar, ribbon
from tools.deck_art.motifs import floret
from tools.deck_art.svg import Point, circle, element, fill, place

GAP = 2.5
# A stem follows its circle for this many degrees before it coils inwards.
OPEN_ARC = 230
LEAF = "M0 0C6 0 12 1 17 7C19 11 16 14 12 12C8 9 8 3 0 0Z"


class Scroll(NamedTuple):
    """A stem that starts ``start`` degrees round a circle; ``sense`` is 1 for clockwise, or -1."""

    centre: Point
    radius: float
    start: float
    sense: int

    def point(self, degrees: float, distance: float) -> Point:
        """Return the point that lies so far round from the start, and so far from the centre."""
        x, y = polar(distance, self.start + self.sense * degrees)
        return self.centre[0] + x, self.centre[1] + y

    def branch(self, degrees: float, radius: float) -> "Scroll":
        """Return the scroll that leaves this one so far round from its start."""
        centre = self.point(degrees, self.radius + radius)
        return Scroll(centre, radius, self.start + self.sense * degrees + 180, -self.sense)


def _fits(scroll: Scroll, others: list[Scroll], walls: Curve) -> bool:
    return all(
        math.dist(scroll.centre, other.centre) > scroll.radius + other.radius + GAP
        for other in others
    ) and all(math.dist(scroll.centre, wall) > scroll.radius + GAP for wall in walls)


def _grow(seeds: list[Scroll], walls: Curve, largest: int, smallest: int) -> list[Scroll]:
    scrolls = list(seeds)
    # A large scroll may find room only on a smaller one, so the sizes are gone through twice.
    for radius in 2 * list(range(largest, smallest - 1, -1)):
        for parent in scrolls:  # The list grows meanwhile: new scrolls get their turn as parents.
            for degrees in range(20, OPEN_ARC + 50, 6):
                child = parent.branch(degrees, radius)
                if _fits(child, [other for other in scrolls if other is not parent], walls):
                    scrolls.append(child)
    return scrolls


def _draw(scroll: Scroll, colour: str, accent: str) -> str:
    radius = scroll.radius
    coil, eye = (400, 0.36) if radius > 15 else (270, 0.2)
    stem = []
    for degrees in range(0, OPEN_ARC + coil + 1, 10):
        inwards = max(0, degrees - OPEN_ARC) / coil
        stem.append(
            scroll.point(degrees, radius * (1 - (1 - eye) * math.sin(inwards * math.pi / 2) ** 1.6))
        )
    weight = 1.3 + radius / 12
    drawn = fill(
        ribbon(stem, weight, lambda share: 0.45 + 0.55 * math.sin(math.pi * share)), colour
    )
    if radius <= 15:
        return drawn + fill(circle(*stem[-1], 0.27 * radius), colour)
    leaf = element(
        "g",
        fill(LEAF, colour),
        transform=f"scale({radius / 36} {scroll.sense * radius / 44}) rotate(12)",
    )
    flower = place(*scroll.centre, floret(0.34 * radius, accent, 6), turn=scroll.start)
    return drawn + along(stem[1:28], 0.5 * radius, leaf) + flower


def filigree(
    seeds: list[Scroll], walls: Curve, sizes: tuple[int, int], colour: str, accent: str
) -> str:
    """Grow scrolls from the seeds, between the walls, from the largest radius to the smallest."""
    return "".join(_draw(scroll, colour, accent) for scroll in _grow(seeds, walls, *sizes))
