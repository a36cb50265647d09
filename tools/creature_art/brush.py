"""The creatures' drawing style: inked outlines, a shadow below and a light above.

A creature's coat is drawn in pure red, green and blue, which the app replaces by the fur, pale
and accent colours of a palette; black becomes its ink.
"""

from tools.creature_art.svg import inside, line, oval, path

FUR, PALE, ACCENT = "#ff0000", "#00ff00", "#0000ff"
DARK_FUR, INK, WHITE = "#8c0000", "#000000", "#ffffff"

# For layers that keep their own colours.
OUTLINE = "#241a38"
GOLD = "#ffd257"

FLAME = (
    "M2-36C6-20 24-12 24 10C24 25 13 34 0 34C-14 34-24 24-24 10C-24 1-19-6-15-13"
    "C-13-7-11-4-8-3C-10-16-6-28 2-36Z"
)
DROP = "M0-35C8-20 24-5 24 10A24 24 0 0 1-24 10C-24-5-8-20 0-35Z"
LEAF = "M0 0C-26-18-22-52 0-76C22-52 26-18 0 0Z"
CRYSTAL = "M-13 0L-19-58L0-86L19-58L13 0Z"

_STROKE = 5.5


def _beyond(outline: str, x: float, y: float, colour: str, opacity: float) -> str:
    """Paint everything outside a shifted copy of ``outline``."""
    return path(
        f"M-300-300H300V300H-300Z{outline}",
        colour,
        opacity=opacity,
        fill_rule="evenodd",
        transform=f"translate({x} {y})",
    )


def solid(outline: str, fill: str, *markings: str, depth: float = 10, ink: str = INK) -> str:
    """A shaded, outlined shape with ``markings`` on its surface."""
    shadow = _beyond(outline, -depth / 2, -depth, ink, 0.2)
    light = _beyond(outline, depth / 4, 3 + depth / 2, WHITE, 0.13 if ink == INK else 0.35)
    return (
        path(outline, fill)
        + inside(outline, *markings, shadow, light)
        + line(outline, ink, _STROKE)
    )


def trinket(outline: str, fill: str, *markings: str) -> str:
    """A small `solid` in its own true colours."""
    return solid(outline, fill, *markings, depth=6, ink=OUTLINE)


def limb(course: str, fill: str, width: float, ink: str = INK) -> str:
    """An outlined tube along ``course``."""
    return line(course, ink, width + 2 * _STROKE) + line(course, fill, width)


def patch(x: float, y: float, rx: float, ry: float, fill: str) -> str:
    """An oval of flat colour."""
    return path(oval(x, y, rx, ry), fill)


def pen(course: str, width: float = 4.5) -> str:
    """A line of ink."""
    return line(course, INK, width)
