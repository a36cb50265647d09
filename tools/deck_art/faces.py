"""Card faces: corner indices around pips, an ace or a court figure."""

from tools.deck_art.aces import ace
from tools.deck_art.courts import court
from tools.deck_art.suits import pip
from tools.deck_art.svg import Point, around, element, place

LETTERS = {1: "A", 11: "J", 12: "Q", 13: "K"}
INDEX_X = -193
PIP_SIZE = 108

_COLUMN, _TOP = 86, -222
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


def index(rank: int, suit: str, colour: str) -> str:
    """Return the rank above a small pip, for the top left corner."""
    is_ten = rank == 10
    label = element(
        "text",
        LETTERS.get(rank, str(rank)),
        font_family="Source Sans Pro",
        font_weight=600,
        font_size=116,
        text_anchor="middle",
        letter_spacing=-8 if is_ten else 0,
        transform="translate(-2 0) scale(0.8 1)" if is_ten else "scale(1)",
        fill=colour,
        stroke=colour,
        stroke_width=2 if is_ten else 1,
    )
    return place(INDEX_X, -248, label) + pip(suit, colour, INDEX_X, -192, 64)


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
