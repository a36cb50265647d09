"""A court card: a figure and its double, joined by a sash, in a frame."""

from tools.deck_art.courts import jacks, kings, queens
from tools.deck_art.courts.figure import Livery
from tools.deck_art.inks import BLUE, FOUR_COLOUR_INKS, GOLD, GREEN, INK, IVORY, RED
from tools.deck_art.motifs import bead, floret, star
from tools.deck_art.svg import around, box, circle, clipped, fill, line, place, shape

FIGURES = {
    "s": {11: jacks.jack_of_spades, 12: queens.queen_of_spades, 13: kings.king_of_spades},
    "h": {11: jacks.jack_of_hearts, 12: queens.queen_of_hearts, 13: kings.king_of_hearts},
    "d": {11: jacks.jack_of_diamonds, 12: queens.queen_of_diamonds, 13: kings.king_of_diamonds},
    "c": {11: jacks.jack_of_clubs, 12: queens.queen_of_clubs, 13: kings.king_of_clubs},
}
# A court's robes, and the tint of the light behind it.
COLOURS = {
    "s": (BLUE, RED, "#dbe4f2"),
    "h": (RED, BLUE, "#f8dfd8"),
    "d": (RED, INK, "#f6e5b8"),
    "c": (GREEN, RED, "#dcead3"),
}
FOUR_COLOURS = {
    FOUR_COLOUR_INKS["d"]: (BLUE, INK, "#cfe2f8"),
    FOUR_COLOUR_INKS["c"]: (GREEN, INK, "#d2ead0"),
}

# The frame steps in at two corners to leave room for the indices.
FRAME = (
    "M-126-316H198Q212-316 212-302V128Q212 142 198 142H154Q140 142 140 156V302Q140 316 126 316"
    "H-198Q-212 316-212 302V-128Q-212-142-198-142H-154Q-140-142-140-156V-302Q-140-316-126-316Z"
)


def _clasp(stone: str) -> str:
    setting = shape(star(16, 30, 25), GOLD, 1.6) + shape(circle(0, 0, 21), INK, 1.2)
    return (
        setting + around(12, bead(2.8, y=-17)) + bead(12, GOLD) + bead(9, stone) + floret(7, GOLD)
    )


def court(rank: int, suit: str, colour: str) -> str:
    """Return the middle of a jack, queen or king whose pips are printed in ``colour``."""
    main, second, light = FOUR_COLOURS.get(colour, COLOURS[suit])
    figure = FIGURES[suit][rank](Livery(main, second, colour))
    glory = place(0, -196, around(30, fill("M0 0L-15-290H15Z", IVORY + "90")))
    half = clipped(figure.seam + "V-330H-222Z", glory, *figure.layers)
    # Half the sash is repeated, so that its pattern too is the same upside down.
    sash = clipped(box(0, -80, 222, 160), figure.sash)
    picture = clipped(FRAME, around(2, half), around(2, sash), _clasp(main))
    return fill(FRAME, light) + picture + line(FRAME, INK, 6) + line(FRAME, GOLD, 3)
