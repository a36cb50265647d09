"""Hands on sleeved forearms. What a hand holds passes upright through the origin."""

from tools.deck_art.courts.cloth import jewelled, lace, panel
from tools.deck_art.courts.heads import CREASE, SHADE
from tools.deck_art.fabrics import Fabric
from tools.deck_art.inks import GOLD, INK, SKIN
from tools.deck_art.motifs import pen
from tools.deck_art.svg import Point, box, fill, line, place, shape


def _hand(back: str, fingers: list[str], girth: float, ring: Point) -> str:
    """Lay outlined fingers one over the next, then join them with the back of the hand."""
    digits = (line(finger, INK, girth + 3.4) + line(finger, SKIN, girth) for finger in fingers)
    shade = pen("M8 21C18 25 26 27 36 31", 6, SHADE)
    tendons = pen("M14-7Q22-3 27 4", 1.3, CREASE) + pen("M13 4Q19 6 24 11", 1.3, CREASE)
    band = place(*ring, shape(box(-2.5, -girth / 2, 5, girth, 1), GOLD, 0.9))
    return line(back, INK, 3.4) + "".join(digits) + fill(back, SKIN) + shade + tendons + band


def fist() -> str:
    """Return a hand closed around a hilt or a shaft."""
    back = "M48 8C38 2 34-12 25-22L16-22 7-16C4-4 4 10 6 23C16 28 24 29 34 36Z"
    fingers = [
        "M10 19Q0 17-9 20",
        "M10 10Q-3 6-13 10",
        "M10 0Q-4-5-15-1",
        "M12-10Q-3-16-14-12",
        "M24-14Q16-27 6-27L-3-26",
    ]
    return _hand(back, fingers, 9, (-1, 8))


def pinch() -> str:
    """Return a lady's hand that holds a stem between finger and thumb."""
    back = "M47 10C36 4 32-8 23-18L14-19 9-12C6-2 7 10 9 21C18 27 25 28 35 34Z"
    fingers = [
        "M14 19Q0 20-7 26L-13 30",
        "M13 11Q-2 7-9 11L-14 15",
        "M13 3Q-2-4-10-1L-16 3",
        "M15-6Q2-15-6-13L-13-9",
        "M23-11Q17-22 9-24L0-24",
    ]
    return _hand(back, fingers, 7, (0, 9))


def open_hand() -> str:
    """Return a hand laid flat, as on the breast."""
    back = "M48 8C38 3 32-6 23-13L12-14 1-11C-3 0-2 12 1 22C12 27 24 28 34 36Z"
    fingers = [
        "M6 19Q-8 18-21 19",
        "M4 11Q-14 7-30 7",
        "M4 3Q-16-3-34-4",
        "M6-6Q-12-13-28-15",
        "M24-6Q16-16 10-22L1-28",
    ]
    return _hand(back, fingers, 8, (-9, 8))


def arm(hand: str, fabric: Fabric, stone: str) -> str:
    """Put a hand into a full sleeve with a lace cuff. The elbow lies to the lower right."""
    sleeve = panel("M54 2C80 0 116 12 150 40L110 130C70 110 42 80 33 44Z", fabric)
    return hand + sleeve + lace("M52 2L31 42") + jewelled("M58 0L35 48", stone, stone, 14)
