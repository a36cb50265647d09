"""Where things lie on a face, in tenths of a millimetre of the printed card."""

from typing import NamedTuple

WIDTH, HEIGHT = 630, 880
#: The portraits' own canvas, of which a face shows the full width and part of the height.
ART_WIDTH, ART_HEIGHT = 600, 530


class Box(NamedTuple):
    """A rectangle on the face."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def grown(self, margin: float) -> "Box":
        """The same box with ``margin`` more on every side."""
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def pixels(self, scale: float) -> tuple[int, int, int, int]:
        """The box in whole pixels, at least one each way."""
        left, top, right, bottom = (round(edge * scale) for edge in self)
        return left, top, max(right, left + 1), max(bottom, top + 1)

    def size(self, scale: float) -> tuple[int, int]:
        """The width and height of `pixels`."""
        left, top, right, bottom = self.pixels(scale)
        return right - left, bottom - top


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
