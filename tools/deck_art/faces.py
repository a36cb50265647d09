"""Card faces: corner indices around pips, an ace or a court figure."""

from tools.deck_art.aces import ace
from tools.deck_art.courts.card import court
from tools.deck_art.suits import pip
from tools.deck_art.svg import Point, around, fill, lettering, place

LETTERS = {1: "A", 11: "J", 13: "K"}
INDEX_X = -193
PIP_SIZE = 102

_COLUMN, _TOP = 87, -228
_CORNERS = [(-_COLUMN, _TOP), (_COLUMN, _TOP)]
_WAIST = [(-_COLUMN, 0), (_COLUMN, 0)]
_SHOULDERS = [(-_COLUMN, _TOP // 3), (_COLUMN, _TOP // 3)]

# For each rank: the pips that are repeated upside down, and those that stand only upright.
LAYOUTS: dict[int, tuple[list[Point], list[Point]]] = {
    2: ([(0, _TOP)], []),
    3: ([(0, _TOP)], [(0, 0)]),
    4: ([*_CORNERS], []),
    5: ([*_CORNERS], [(0, 0)]),
    6: ([*_CORNERS], [*_WAIST]),
    7: ([*_CORNERS], [*_WAIST, (0, _TOP / 2)]),
    8: ([*_CORNERS, (0, _TOP / 2)], [*_WAIST]),
    9: ([*_CORNERS, *_SHOULDERS], [(0, 0)]),
    10: ([*_CORNERS, *_SHOULDERS, (0, _TOP * 2 / 3)], []),
}


def _label(rank: int, colour: str) -> str:
    def letters(text: str, squeeze: float = 1, spacing: float = 0) -> str:
        # The outline gives back the weight that squeezing takes from the stems.
        return lettering(
            text,
            116,
            colour,
            letter_spacing=spacing,
            transform=f"scale({squeeze} 1)",
            stroke=colour,
            stroke_width=1 + 6 * (1 - squeeze),
        )

    if rank == 10:
        return place(-2, 0, letters("10", squeeze=0.76, spacing=-8))
    if rank == 12:
        # The font's own Q has a tail that would touch the pip below.
        return letters("O", squeeze=0.95) + fill("M-2-22L8-29 36 3 26 11Z", colour)
    return letters(LETTERS.get(rank, str(rank)))


def index(rank: int, suit: str, colour: str) -> str:
    """Return the rank above a small pip, for the top left corner."""
    return place(INDEX_X, -248, _label(rank, colour)) + pip(suit, colour, INDEX_X, -194, 64)


def pips(rank: int, suit: str, colour: str) -> str:
    """Return the pips of a two to a ten."""
    repeated, upright = (
        "".join(pip(suit, colour, x, y, PIP_SIZE) for x, y in points) for points in LAYOUTS[rank]
    )
    return around(2, repeated) + upright


def face(rank: int, suit: str, colour: str) -> str:
    """Return everything that is printed on the front of a card."""
    if rank == 1:
        middle = ace(suit, colour)
    elif rank in LAYOUTS:
        middle = pips(rank, suit, colour)
    else:
        middle = court(rank, suit, colour)
    return middle + around(2, index(rank, suit, colour))
