"""Geometry on curves: what lets a line swell like a pen stroke, or carry a row of ornaments."""

import math
import re
from bisect import bisect_left
from collections.abc import Callable
from itertools import accumulate, pairwise

from tools.deck_art.svg import Point, place, polyline

Curve = list[Point]
Profile = Callable[[float], float]

SAMPLES = 64
_POINTS_PER_COMMAND = {"M": 1, "L": 1, "Q": 2, "C": 3}


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _bezier(controls: Curve, share: float) -> Point:
    while len(controls) > 1:
        controls = [_between(start, end, share) for start, end in pairwise(controls)]
    return controls[0]


def _distances(curve: Curve) -> list[float]:
    return [0, *accumulate(math.dist(start, end) for start, end in pairwise(curve))]


def _point_at(curve: Curve, distances: list[float], share: float) -> Point:
    wanted = distances[-1] * share
    end = max(1, bisect_left(distances, wanted))
    step = distances[end] - distances[end - 1]
    return _between(curve[end - 1], curve[end], (wanted - distances[end - 1]) / step)


def trace(path: str) -> Curve:
    """Return evenly spaced points along a path of absolute M, L, Q and C commands."""
    points: Curve = []
    for command, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", path):
        numbers = [float(number) for number in re.findall(r"-?\d*\.?\d+", text)]
        controls = list(zip(numbers[::2], numbers[1::2], strict=True))
        if len(controls) != _POINTS_PER_COMMAND.get(command):
            raise ValueError(f"cannot trace {command}{text} in {path}")
        if command == "M":
            points = controls
        else:
            controls.insert(0, points[-1])
            points += [_bezier(controls, step / 32) for step in range(1, 33)]
    distances = _distances(points)
    return [_point_at(points, distances, step / SAMPLES) for step in range(SAMPLES + 1)]


def blends(first: str, last: str, count: int) -> list[Curve]:
    """Return ``count`` curves that change step by step from one path into the other."""
    pairs = list(zip(trace(first), trace(last), strict=True))
    return [[_between(*pair, step / (count - 1)) for pair in pairs] for step in range(count)]


def _heading(curve: Curve, position: int) -> float:
    (x0, y0), (x1, y1) = curve[max(position - 1, 0)], curve[min(position + 1, len(curve) - 1)]
    return math.atan2(y1 - y0, x1 - x0)


def offset(curve: Curve, distance: Profile) -> Curve:
    """Push a curve sideways, by a distance that depends on the share of the way along it."""
    moved = []
    for position, (x, y) in enumerate(curve):
        heading, reach = _heading(curve, position), distance(position / (len(curve) - 1))
        moved.append((x - reach * math.sin(heading), y + reach * math.cos(heading)))
    return moved


def enclose(one_side: Curve, other_side: Curve) -> str:
    """Return the path of the area between two curves that run the same way."""
    return polyline(one_side + other_side[::-1]) + "Z"


def even(share: float) -> float:
    """The profile of a band: the same width all the way."""
    return 1


def swelling(share: float) -> float:
    """The profile of a pen stroke or a leaf: pointed at both ends."""
    return math.pow(4 * share * (1 - share), 0.8)


def tapering(share: float) -> float:
    """The profile of a tail: wide at the start, pointed at the end."""
    return 1 - math.pow(share, 2.5)


def ribbon(curve: Curve, width: float, profile: Profile = swelling) -> str:
    """Return the outline of a stroke whose width follows a profile."""
    left = offset(curve, lambda share: width / 2 * profile(share))
    return enclose(left, offset(curve, lambda share: -width / 2 * profile(share)))


def along(curve: Curve, spacing: float, *motifs: str) -> str:
    """Set motifs in turn along a curve, each with its x axis pointing the way the curve goes."""
    distances = _distances(curve)
    count = max(1, round(distances[-1] / spacing))
    row = []
    for step in range(count):
        share = (step + 0.5) / count
        heading = math.degrees(_heading(curve, round(share * (len(curve) - 1))))
        x, y = _point_at(curve, distances, share)
        row.append(place(x, y, motifs[step % len(motifs)], turn=heading))
    return "".join(row)


def polar(radius: float, degrees: float) -> Point:
    """Return the point at a distance from the origin, clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def spiral(radius: float, turns: float) -> Curve:
    """Return a spiral that starts straight above the origin and winds clockwise in to it."""
    steps = round(40 * turns)
    shares = (step / steps for step in range(steps + 1))
    return [polar(radius * (1 - 0.9 * share), 360 * turns * share) for share in shares]
