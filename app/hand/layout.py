"""Where the cards of a tree lie: a row for each level, a column for each place in sorted order."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from app.art.cards import ASPECT
from app.widgets.canvas.animation import Point
from model.hand.faces import Face
from model.hand.steps import Shape, node_of, nodes

# Lengths in card widths.
_ROW_PITCHES = ASPECT + 0.42, 3.2
_NEIGHBOUR_PITCH = 1.12
_COLUMN_PITCHES = 0.22, 1.3
_SIDE_MARGINS = 0.8, 1.75  # The wider leaves room for the wanted card beside the lowest one.
_TOP_MARGIN, _BOTTOM_MARGIN = ASPECT / 2 + 0.3, ASPECT / 2 + 0.45
_ROWS_WHEN_SPREAD = 7  # Rows of small cards move apart, until this many fill the height.


class Place(NamedTuple):
    """One card's position in the grid, its number of copies, and its parent."""

    column: int
    row: int
    copies: int
    parent: Face | None


class Lift(NamedTuple):
    """A successor that is out of the tree for a moment, and waits under the card it replaces."""

    face: Face
    replaces: Face


class Edge(NamedTuple):
    parent: Face
    child: Face
    lit: bool


class Layout:
    """A tree on a grid. In a narrow space each column closes up as far as its neighbours allow."""

    def __init__(self, tree: Shape | None, lift: Lift | None = None) -> None:
        columns = {face: at for at, face in enumerate(sorted(node.face for node in nodes(tree)))}
        self.places: dict[Face, Place] = {}
        if tree:
            self.places[tree.face] = Place(columns[tree.face], 0, tree.count, None)
        for node in nodes(tree):
            for child in filter(None, (node.left, node.right)):
                row = self.places[node.face].row + 1
                self.places[child.face] = Place(columns[child.face], row, child.count, node.face)

        self._last_row = max((place.row for place in self.places.values()), default=0)
        if lift:
            self._take_out(node_of(tree, lift.face), self.places[lift.replaces])

        cells = sorted((place.row, place.column) for place in self.places.values())
        self._packed = _packed_columns(cells, max(1, len(columns)))
        self._packed_width = self._packed[-1] + 2 * _SIDE_MARGINS[0]
        self._spread_width = _COLUMN_PITCHES[1] * (len(self._packed) - 1) + 2 * _SIDE_MARGINS[1]

    def fitting_card(self, width: float, height: float) -> float:
        """The widest card with which the whole tree fits a space."""
        across, down = self.size(1, (0, 0))
        return min(width / across, height / down)

    def size(self, card: float, room: Point) -> Point:
        """The tree's width and height with its margins, given this much room."""
        return (
            max(self._packed_width * card, min(room[0], self._spread_width * card)),
            self._row_pitch(card, room) * self._last_row + (_TOP_MARGIN + _BOTTOM_MARGIN) * card,
        )

    def points(self, card: float, room: Point, origin: Point = (0, 0)) -> dict[Face, Point]:
        """The middle of each card, with the top left corner of the margins at `origin`."""
        width = self.size(card, room)[0] / card
        spread = (width - self._packed_width) / (self._spread_width - self._packed_width)
        top, row_pitch = origin[1] + _TOP_MARGIN * card, self._row_pitch(card, room)

        def x_of(column: int) -> float:
            closest = _SIDE_MARGINS[0] + self._packed[column]
            widest = _SIDE_MARGINS[1] + _COLUMN_PITCHES[1] * column
            return origin[0] + (closest + (widest - closest) * spread) * card

        return {
            face: (round(x_of(place.column)), round(top + place.row * row_pitch))
            for face, place in self.places.items()
        }

    def edges(self, lit_up_to: Face | None) -> Iterator[Edge]:
        """Each parent and child, and whether they are on the way from the root to a card."""
        path = set()
        while lit_up_to:
            path.add(lit_up_to)
            lit_up_to = self.places[lit_up_to].parent
        for face, place in self.places.items():
            if place.parent:
                yield Edge(place.parent, face, face in path)

    def _take_out(self, successor: Shape, above: Place) -> None:
        """Unhook a card that has no left child, and hang its right subtree in its place."""
        gap = self.places[successor.face]
        self.places[successor.face] = Place(above.column, above.row + 1, gap.copies, None)
        for node in nodes(successor.right):
            place = self.places[node.face]
            parent = gap.parent if node is successor.right else place.parent
            self.places[node.face] = place._replace(row=place.row - 1, parent=parent)

    def _row_pitch(self, card: float, room: Point) -> float:
        filling = (room[1] - (_TOP_MARGIN + _BOTTOM_MARGIN) * card) / max(1, self._last_row)
        widest = min(filling, room[1] / _ROWS_WHEN_SPREAD, _ROW_PITCHES[1] * card)
        return max(_ROW_PITCHES[0] * card, widest)


def _packed_columns(cells: Sequence[tuple[int, int]], count: int) -> list[float]:
    """Where the columns lie at their closest, given each card's row and column, sorted.

    It is halfway between pushing all to the left and all to the right, which centres the parents.
    """
    neighbours = [(a[1], b[1]) for a, b in pairwise(cells) if a[0] == b[0]]
    from_left = _pushed_left({right: left for left, right in neighbours}, count)
    last = count - 1
    from_right = _pushed_left({last - left: last - right for left, right in neighbours}, count)
    return [(from_left[at] + from_left[last] - from_right[last - at]) / 2 for at in range(count)]


def _pushed_left(left_neighbours: dict[int, int], count: int) -> list[float]:
    places = [0.0]
    for column in range(1, count):
        neighbour = left_neighbours.get(column)
        clear = 0 if neighbour is None else places[neighbour] + _NEIGHBOUR_PITCH
        places.append(max(places[-1] + _COLUMN_PITCHES[0], clear))
    return places
