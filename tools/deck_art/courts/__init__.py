"""The court cards."""

from tools.deck_art.inks import BLUE, GOLD, RED
from tools.deck_art.suits import pip
from tools.deck_art.svg import around, box, shape


def court(rank: int, suit: str, colour: str) -> str:
    """Return a framed, double-headed emblem."""
    crown = shape("M-80-150L-100-250-45-205 0-270 45-205 100-250 80-150Z", GOLD)
    frame = shape(box(-135, -300, 270, 600, 12), {11: GOLD, 12: RED, 13: BLUE}[rank] + "33")
    return frame + around(2, crown, pip(suit, colour, 0, -75))
