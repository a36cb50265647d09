"""The blank card. Everything printed on it is measured from its centre."""

from tools.deck_art.inks import EDGE, IVORY
from tools.deck_art.svg import box, document, fill, line, place

WIDTH, HEIGHT, CORNER = 500, 700, 30


def inset(margin: float, radius: float) -> str:
    """Return the path of a rounded rectangle that keeps a margin from the card's edge."""
    width, height = WIDTH - 2 * margin, HEIGHT - 2 * margin
    return box(-width / 2, -height / 2, width, height, radius)


def blank() -> str:
    """Return ivory card stock with a hairline edge."""
    return fill(inset(0, CORNER), IVORY) + line(inset(1, CORNER - 1), EDGE, 2)


def printed(*artwork: str) -> str:
    """Return the SVG document of a card that bears the artwork."""
    return document(WIDTH, HEIGHT, place(WIDTH / 2, HEIGHT / 2, blank(), *artwork))
