"""Where the cards of a tree lie: a row for each level, a column for each place in sorted order."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from app.art.cards import ASPECT
from app.widgets.animation import Point
from model.hand.faces import Face
from model.hand.steps import Shape, node_of, nodes

# Lengths in card widths.
_ROW_PITCH = ASPECT + 0.42
_NEIGHBOUR_PITCH = 1.16
_COLUMN_PITCHES = 0.14, 1.3
_SIDE_MARGIN = 1.75  # Leaves room for the wanted card beside the lowest one.
_TOP_MARGIN, _BOTTOM_MARGIN = ASPECT / 2 + 0.3, ASPECT / 2 + 0.45


class Place(NamedTuple):
    """One card's position in the grid, and what hangs on it."""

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
    """A tree on a grid. Columns close up in a narrow space, until cards in a row would touch."""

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
        self._last_column = max(1, len(columns)) - 1
        if lift:
            self._take_out(node_of(tree, lift.face), self.places[lift.replaces])

        cells = sorted((place.row, place.column) for place in self.places.values())
        gaps = [right[1] - left[1] for left, right in pairwise(cells) if left[0] == right[0]]
        self._tightest = max([_COLUMN_PITCHES[0], *(_NEIGHBOUR_PITCH / gap for gap in gaps)])

    def fitting_card(self, width: float, height: float) -> float:
        """The widest card with which the whole tree fits a space."""
        across, down = self.size(1, 0)
        return min(width / across, height / down)

    def size(self, card: float, room: float) -> Point:
        """The tree's width and height with its margins, given `room` pixels across."""
        return (
            self._pitch(card, room) * self._last_column + 2 * _SIDE_MARGIN * card,
            (_ROW_PITCH * self._last_row + _TOP_MARGIN + _BOTTOM_MARGIN) * card,
        )

    def points(self, card: float, room: float, origin: Point = (0, 0)) -> dict[Face, Point]:
        """The middle of each card, with the top left corner of the margins at `origin`."""
        left, top = origin[0] + _SIDE_MARGIN * card, origin[1] + _TOP_MARGIN * card
        pitch = self._pitch(card, room)
        return {
            face: (round(left + place.column * pitch), round(top + place.row * _ROW_PITCH * card))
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

    def _pitch(self, card: float, room: float) -> float:
        filling = (room - 2 * _SIDE_MARGIN * card) / max(1, self._last_column)
        return max(self._tightest * card, min(filling, _COLUMN_PITCHES[1] * card))
