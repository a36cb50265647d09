"""White-on-transparent masks that the app tints: suit signs and the sidebar's glyphs."""

from tools.deck_art.inks import WHITE
from tools.deck_art.suits import pip
from tools.deck_art.svg import box, circle, document, fill, line, mirrored, place

WEIGHT = 7


def _stroke(*paths: str) -> str:
    return line("".join(paths), WHITE, WEIGHT)


NAVIGATION = {
    "war": _stroke("M19 30L-37-23V-37H-23L30 19M12 37L37 12M26 26L39 39")
    + _stroke("M9-23L23-37H37V-23L23-9M-19 30L-10 21M-30 19L-21 10M-12 37L-37 12M-26 26L-39 39"),
    "deck": _stroke(box(-35, -27, 52, 68, 8), "M-17-41H24Q33-41 33-32V23")
    + pip("s", WHITE, -9, 6, 33),
    "craps": _stroke(box(-37, -37, 74, 74, 15))
    + fill(circle(0, 0, 7), WHITE)
    + mirrored(fill(circle(17, -17, 7) + circle(17, 17, 7), WHITE)),
    "hand": _stroke(circle(0, -27, 13)) + mirrored(_stroke(circle(28, 27, 13), "M7-14L21 14")),
    "collection": mirrored(_stroke(box(8, -40, 27, 33, 5), box(8, 8, 27, 33, 5))),
    "duel": _stroke("M0-41Q16-31 35-30V-2Q33 27 0 42Q-33 27-35-2V-30Q-16-31 0-41Z")
    + fill("M6-25L-16 5H-3L-7 26L16-6H3Z", WHITE),
}


def navigation_glyph(screen: str) -> str:
    """Return the SVG document of a screen's glyph."""
    return document(96, 96, place(48, 48, NAVIGATION[screen]))


def suit_mask(suit: str) -> str:
    """Return the SVG document of a suit sign that nearly fills its square."""
    return document(256, 256, pip(suit, WHITE, 128, 128, 224))
