"""A few words of SVG, as functions that return markup."""

import math
from collections.abc import Iterable
from hashlib import sha1
from itertools import pairwise


def _attributes(style: dict[str, object]) -> str:
    return " ".join(f'{name.replace("_", "-")}="{value}"' for name, value in style.items())


def _identifier(markup: str) -> str:
    return "i" + sha1(markup.encode()).hexdigest()[:10]


def path(outline: str, fill: str, opacity: object = 1, **style: object) -> str:
    """A filled path."""
    # Plain opacity would have the renderer make a whole layer for each path.
    style |= {"fill_opacity": opacity, "stroke_opacity": opacity}
    return f'<path d="{outline}" fill="{fill}" {_attributes(style)}/>'


def line(outline: str, colour: str, width: float, **style: object) -> str:
    """A stroked path."""
    return path(outline, "none", stroke=colour, stroke_width=width, **style)


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    """The outline of an ellipse, or of a circle."""
    arc = f"a{rx} {ry or rx} 0 1 0"
    return f"M{x - rx} {y} {arc} {2 * rx} 0 {arc} {-2 * rx} 0Z"


def dot(x: float, y: float, radius: float, fill: str, opacity: float = 1) -> str:
    """A filled circle."""
    return path(oval(x, y, radius), fill, opacity=opacity)


def polygon(points: Iterable[tuple[float, float]]) -> str:
    """The outline through ``points``."""
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "Z"


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.48) -> str:
    """The outline of a star with one point straight up."""
    reaches = [radius, radius * waist] * points
    return polygon(
        (x + reach * math.sin(i * math.pi / points), y - reach * math.cos(i * math.pi / points))
        for i, reach in enumerate(reaches)
    )


def sparkle(x: float, y: float, r: float) -> str:
    """The outline of a four-pointed glint."""
    via = f"Q{x} {y}"
    return f"M{x} {y - r}{via} {x + r} {y}{via} {x} {y + r}{via} {x - r} {y}{via} {x} {y - r}Z"


def crescent(x: float, y: float, r: float) -> str:
    """The outline of a moon that is open to the upper right."""
    return f"M{x} {y - r}A{r} {r} 0 1 0 {x + r} {y}A{r * 0.74} {r * 0.74} 0 1 1 {x} {y - r}Z"


def symmetric(half: str) -> str:
    """Close an outline by its mirror image in x = 0.

    ``half`` is ``"x,y x,y x,y …"``: a start on the axis, then three points for each cubic curve.
    """
    points = [tuple(map(float, point.split(","))) for point in half.split()]
    points += [(-x, y) for x, y in reversed(points[:-1])]
    first, *rest = (f"{x} {y}" for x, y in points)
    return f"M{first}C{' '.join(rest)}Z"


def group(*parts: str, **style: object) -> str:
    """Several parts that share a style."""
    return f"<g {_attributes(style)}>{''.join(parts)}</g>"


def at(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    """Parts drawn around the origin, moved to ``x, y``."""
    return group(*parts, transform=f"translate({x} {y}) rotate({turn}) scale({scale})")


def pair(*parts: str) -> str:
    """Parts together with their mirror image in x = 0."""
    return group(*parts) + group(*parts, transform="scale(-1 1)")


def inside(outline: str, *parts: str) -> str:
    """Parts clipped to ``outline``."""
    name = _identifier(outline)
    clip = f'<clipPath id="{name}"><path d="{outline}"/></clipPath>'
    return clip + group(*parts, clip_path=f"url(#{name})")


def fade(outline: str, *colours: str) -> str:
    """A path filled with ``colours`` from top to bottom."""
    name = _identifier("".join(colours))
    stops = "".join(
        f'<stop offset="{index / (len(colours) - 1)}" stop-color="{colour}"/>'
        for index, colour in enumerate(colours)
    )
    paint = f'<linearGradient id="{name}" x2="0" y2="1">{stops}</linearGradient>'
    return paint + path(outline, f"url(#{name})")


def document(width: float, height: float, *parts: str) -> str:
    """A whole drawing."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'stroke-linecap="round" stroke-linejoin="round">{"".join(parts)}</svg>'
    )


def glow(x: float, y: float, radius: float, colour: str, opacity: float = 1) -> str:
    """A soft round light."""
    name = _identifier(f"glow{colour}")
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{strength}"/>'
        for offset, strength in ((0, 1), (0.45, 0.5), (0.75, 0.14), (1, 0))
    )
    paint = f'<radialGradient id="{name}">{stops}</radialGradient>'
    return paint + dot(x, y, radius, f"url(#{name})", opacity)


def puff(x: float, y: float, rx: float, ry: float, lobes: int) -> str:
    """The outline of a scalloped ellipse: a cloud, a fleece or a treetop."""
    angles = [2 * math.pi * (lobe + 0.5) / lobes for lobe in range(lobes + 1)]
    points = [(x + rx * math.sin(angle), y - ry * math.cos(angle)) for angle in angles]
    arcs = (
        f"A{math.dist(a, b) * 0.58:.1f} {math.dist(a, b) * 0.58:.1f} 0 0 1 {b[0]:.1f} {b[1]:.1f}"
        for a, b in pairwise(points)
    )
    return f"M{points[0][0]:.1f} {points[0][1]:.1f}{''.join(arcs)}Z"


def fan(part: str, *turns: float) -> str:
    """Copies of ``part`` turned about the origin."""
    return "".join(at(0, 0, part, turn=turn) for turn in turns)
