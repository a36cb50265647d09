"""Small ornaments, each centred on the origin and about 20 units across unless it takes a size."""

from tools.deck_art.curves import polar, ribbon, swelling, trace
from tools.deck_art.inks import INK, WHITE
from tools.deck_art.svg import around, circle, fill, mirrored, polyline, shape

FLEUR = (
    "M0-12C4-8 4-3 1.5 1C4-5 11-5 11 0C11 3 8 5 6 4C8 1 4 0 3 3H5V5H2.5L5 9 2 8 0 12-2 8-5 9-2.5 5"
    "H-5V3H-3C-4 0-8 1-6 4C-8 5-11 3-11 0C-11-5-4-5-1.5 1C-4-3-4-8 0-12Z"
)
CROSS = "M-5-10H5L2-2 10-5V5L2 2 5 10H-5L-2 2-10 5V-5L-2-2Z"


def pen(path: str, width: float = 2.4, colour: str = INK) -> str:
    """Return a stroke that swells in the middle, as an engraver's does."""
    return fill(ribbon(trace(path), width, swelling), colour)


def lozenge(across: float, down: float) -> str:
    """Return the path of a diamond with straight sides."""
    return f"M{-across} 0L0 {-down} {across} 0 0 {down}Z"


def star(points: int, outer: float, inner: float) -> str:
    """Return the path of a star."""
    corners = (
        polar(inner if step % 2 else outer, 180 * step / points) for step in range(2 * points)
    )
    return polyline(corners) + "Z"


def petal(length: float, width: float) -> str:
    """Return the path of a pointed petal that grows upwards from the origin."""
    return f"M0 0Q{width} {-0.6 * length} 0 {-length}Q{-width} {-0.6 * length} 0 0Z"


def bead(radius: float, colour: str = WHITE, x: float = 0, y: float = 0) -> str:
    """Return an outlined bead, by default a pearl."""
    return shape(circle(x, y, radius), colour, 1.2)


def jewel(radius: float, colour: str, x: float = 0, y: float = 0) -> str:
    """Return a round stone with a glint."""
    glint = circle(x - 0.3 * radius, y - 0.3 * radius, 0.27 * radius)
    return bead(radius, colour, x, y) + fill(glint, WHITE)


def floret(radius: float, colour: str, petals: int = 4) -> str:
    """Return a flat flower of separate petals."""
    return around(petals, fill(petal(radius, 2.4 * radius / petals), colour))


def ermine_tail() -> str:
    """Return one of the black tails that are sewn into ermine."""
    tail = fill("M0-4C1 1 3 4 5 7L2 6 0 10-2 6-5 7C-3 4-1 1 0-4Z" + circle(0, -8, 1.4), INK)
    return tail + mirrored(fill(circle(2.7, -5, 1.3), INK))
