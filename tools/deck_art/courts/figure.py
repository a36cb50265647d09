"""What a court figure consists of.

A figure is drawn once, as the upper half of the card, with what it holds on the right.
"""

from typing import NamedTuple

from tools.deck_art.svg import element, flipped, place

# Outlines of robes: shoulders that slope out to the frame, and a hem well under the sash.
SHOULDERS = "M-215 90V-76C-194-112-150-122-110-126L-36-140H36L110-126C150-122 194-112 215-76V90Z"
GOWN = "M-215 90V-40C-190-88-150-104-110-110L-40-120H40L110-110C150-104 190-88 215-40V90Z"

# Seams, where a figure meets its double. Each looks the same upside down.
WAVE = "M-222-10C-130-44-70-26 0 0C70 26 130 44 222 10"
SLANT = "M-222-30L222 30"
RIPPLE = "M-222 20C-150-6-90-22 0 0C90 22 150 6 222-20"


class Livery(NamedTuple):
    """The two colours that a suit's court wears with its gold, and the colour of its pips."""

    main: str
    second: str
    sign: str


class Figure(NamedTuple):
    """A half-length portrait in layers, its seam, and the sash that hides the seam."""

    layers: tuple[str, ...]
    seam: str
    sash: str


def man(*parts: str, facing_right: bool = False, breadth: float = 1) -> str:
    """Set parts that are measured from between the eyes on a man's shoulders."""
    across = -breadth if facing_right else breadth
    return place(0, -196, element("g", *parts, transform=f"scale({across} 1)"), scale=1.12)


def lady(*parts: str, facing_right: bool = False, tilt: float = 0) -> str:
    """Set such parts on a lady's longer neck."""
    drawing = flipped(*parts) if facing_right else "".join(parts)
    return place(0, -203, drawing, scale=1.08, turn=tilt)
