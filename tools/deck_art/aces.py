"""The aces: the Ace of Spades bears the maker's mark, and the others a wreath."""

from tools.deck_art.curves import along, polar, trace
from tools.deck_art.filigree import Scroll, filigree
from tools.deck_art.inks import DARK_GOLD, GOLD, IVORY, RED
from tools.deck_art.motifs import FLEUR, floret, lozenge, pen, petal, star
from tools.deck_art.suits import pip
from tools.deck_art.svg import (
    around,
    circle,
    element,
    fill,
    lettering,
    line,
    mirrored,
    place,
    shape,
)

# The right half of the great spade, and the gold line that runs inside it.
_BLADE = "M0-212C30-140 160-84 160 22C160 78 122 108 84 108C52 108 26 94 12 66"
_STEM = "C14 116 32 150 68 168V178H-1V-212Z"
_INLAY = "M0-186C40-122 149-72 149 22C149 70 117 97 84 97C48 97 22 78 12 34"


def _banner(colour: str) -> str:
    tail = shape("M104 216L160 204 148 226 170 240 112 252Z", GOLD, 2, colour)
    cloth = shape("M-126 200Q0 228 126 200L132 238Q0 268-132 238Z", IVORY, 2.4, colour)
    course = element("defs", element("path", d="M-130 228Q0 258 130 228", id="banner"))
    words = element("textPath", "CARD PARLOR", href="#banner", startOffset="50%")
    return mirrored(tail) + cloth + course + lettering(words, 30, colour, letter_spacing=3)


def _great_spade(colour: str) -> str:
    medallion = [polar(44, degrees) for degrees in range(0, 181, 6)]
    walls = trace(_INLAY) + trace("M-1-186L-1 40") + [(x, y - 22) for x, y in medallion]
    scrolls = filigree([Scroll((92, 38), 46, 290, -1)], walls, (32, 5), GOLD, IVORY)
    half = line(_INLAY, GOLD, 2.4) + scrolls + pen("M2 70C4 120 18 152 44 169", 3.4, GOLD)
    boss = (
        fill(star(24, 43, 36), GOLD),
        shape(circle(0, 0, 33), RED, 2, colour),
        around(8, fill(petal(30, 11), IVORY)),
        place(0, 0, around(8, fill(circle(0, -25, 2.2), GOLD)), turn=22.5),
        shape(circle(0, 0, 7), GOLD, 1.5, colour),
    )
    rays = "".join(
        place(
            0,
            0,
            pen(f"M0-60L0 {(-212 if step % 2 else -240) + 3 * step}", 2.2, GOLD),
            turn=5 * step,
        )
        for step in range(2, 8)
    )
    crest = place(0, -244, shape(FLEUR, GOLD, 0.8, colour), scale=2.5)
    return "".join(
        (
            place(0, -14, mirrored(rays)),
            mirrored(line(_BLADE + _STEM, GOLD, 9)),
            mirrored(fill(_BLADE + _STEM, colour)),
            mirrored(half),
            place(0, -22, *boss),
            crest,
            place(0, 34, _banner(colour), scale=0.82),
        )
    )


def _wreath() -> str:
    pair = place(0, 0, mirrored(place(0, 0, fill(petal(26, 9), GOLD), turn=32)), turn=90)
    bough = trace("M22-148C84-139 139-84 148-22")
    halves = along(bough[:25], 17, pair) + along(bough[:39:-1], 17, pair)
    halves += fill(circle(*bough[32], 4), DARK_GOLD)
    points = place(0, -150, fill(lozenge(7, 15), DARK_GOLD))
    ring = line(circle(0, 0, 128), GOLD, 1.6) + line(circle(0, 0, 172), GOLD, 1.6)
    return ring + around(4, halves, points, place(0, -186, floret(9, GOLD)))


def ace(suit: str, colour: str) -> str:
    """Return the middle of an ace."""
    if suit == "s":
        return place(0, 0, _great_spade(colour), scale=0.97)
    # A heart's weight is at the top and a club's at the bottom; this centres them to the eye.
    lift = {"h": 10, "d": 0, "c": -6}[suit]
    return _wreath() + pip(suit, colour, 0, lift, 180)
