"""Which picture goes into which file under ``assets/``."""

from collections.abc import Callable
from functools import partial

from tools.deck_art.backs import BACKS
from tools.deck_art.dice import PIPS, die
from tools.deck_art.faces import face
from tools.deck_art.glyphs import NAVIGATION, navigation_glyph, suit_mask
from tools.deck_art.icon import icon
from tools.deck_art.inks import FOUR_COLOUR_INKS, SUIT_INKS
from tools.deck_art.stock import printed

ICON = "icon/icon"


def _front(rank: int, suit: str, colour: str) -> str:
    return printed(face(rank, suit, colour))


def _back(name: str) -> str:
    return printed(BACKS[name]())


def catalogue() -> dict[str, Callable[[], str]]:
    """Map each picture's path, without a suffix, to the function that returns its SVG."""
    pictures: dict[str, Callable[[], str]] = {}
    for folder, inks in (("DECK", SUIT_INKS), ("four-colour", FOUR_COLOUR_INKS)):
        for suit, colour in inks.items():
            for rank in range(1, 14):
                pictures[f"{folder}/{rank}{suit}"] = partial(_front, rank, suit, colour)
    for name in BACKS:
        pictures["DECK/b" if name == "navy" else f"backs/{name}"] = partial(_back, name)
    pictures |= {f"suits/{suit}": partial(suit_mask, suit) for suit in SUIT_INKS}
    pictures |= {f"dice/{value}": partial(die, value) for value in PIPS}
    pictures |= {f"nav/{screen}": partial(navigation_glyph, screen) for screen in NAVIGATION}
    return pictures | {ICON: icon}
