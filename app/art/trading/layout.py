"""Where things lie on a face, in tenths of a millimetre of the printed card."""

from app.art.box import Box

WIDTH, HEIGHT = 630, 880
ART_WIDTH, ART_HEIGHT = 600, 530
"""The portraits' own canvas, of which a face shows the full width and part of the height."""

TITLE_PLATE = Box(60, 30, 598, 112)
MEDALLION = Box(22, 23, 118, 119)
TITLE = Box(130, 33, 580, 109)
FOOTER = Box(32, 816, 598, 850)

_PORTRAIT_TOP = 128
_PORTRAIT_BOTTOMS = {1: 620, 2: 620, 3: 568, 4: 528, 5: 500}


def portrait_box(moves: int) -> Box:
    """The picture's window, which takes the room that the moves leave."""
    return Box(34, _PORTRAIT_TOP, 596, _PORTRAIT_BOTTOMS[moves])


def ribbon_box(moves: int) -> Box:
    """The type's label, which straddles the portrait's lower edge."""
    edge = portrait_box(moves).bottom
    return Box(205, edge - 14, 425, edge + 22)


def panel_box(moves: int) -> Box:
    """The ivory panel behind the moves."""
    return Box(32, portrait_box(moves).bottom + 12, 598, FOOTER.bottom)


def move_rows(moves: int) -> list[Box]:
    """One box for each move's name and damage."""
    top = ribbon_box(moves).bottom + 2
    height = (FOOTER.top - 2 - top) / moves
    return [Box(96, top + row * height, 576, top + (row + 1) * height) for row in range(moves)]
