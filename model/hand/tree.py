"""The hand: a plain, unbalanced binary search tree that can report each step it takes."""

import copy
from collections.abc import Iterator
from contextlib import contextmanager

from model.hand.card import Card
from model.hand.faces import Face, spell
from model.hand.steps import Move, Shape, Step, nodes, shape_of


class PlayerHand:
    """Cards in a binary search tree. Copies of a card share one node, which counts them.

    With only 52 different cards the tree is never deep enough for recursion to be a risk.
    """

    def __init__(self) -> None:
        self.root: Card | None = None
        self._steps: list[Step] | None = None
        self._shape: Shape | None = None

    @property
    def size(self) -> int:
        """The number of cards, copies included."""
        return sum(node.count for node in nodes(shape_of(self.root)))

    def getTotalCards(self) -> int:
        """The number of cards, copies included."""
        return self.size

    def isEmpty(self) -> bool:
        """Whether the hand holds no card."""
        return self.root is None

    def get(self, suit: str, rank: str | int) -> Card | None:
        """The card with this suit and rank, or `None` if the hand has none."""
        try:
            wanted = Card(suit, rank)
        except ValueError:
            return None
        last = self._search(wanted)
        if last == wanted:
            return last
        self._record(Move.MISSING, last, wanted)
        return None

    def getMin(self) -> Card | None:
        """The lowest card, or `None` in an empty hand."""
        if self.root is None:
            self._record(Move.EMPTY)
            return None
        lowest = self._leftmost(self.root)
        self._record(Move.MINIMUM, lowest)
        return lowest

    def getMax(self) -> Card | None:
        """The highest card, or `None` in an empty hand."""
        if self.root is None:
            self._record(Move.EMPTY)
            return None
        highest = self._rightmost(self.root)
        self._record(Move.MAXIMUM, highest)
        return highest

    def getSuccessor(self, suit: str, rank: str | int) -> Card | None:
        """The next higher card, or `None` if the given one is the highest or is not held."""
        card = self.get(suit, rank)
        if card is None:
            return None
        return self._successor_below(card, card.right) if card.right else self._climb(card)

    def put(self, suit: str, rank: str | int) -> None:
        """Add a card, or count one more copy of it; `ValueError` if there is no such card."""
        card = Card(suit, rank)
        last = self._search(card)
        if last is None:
            self.root = card
        elif card < last:
            _link_left(last, card)
        elif card > last:
            _link_right(last, card)
        else:
            last.count += 1
            self._record_change(Move.COUNT_UP, last)
            return
        self._record_change(Move.ATTACH, card, last)

    def delete(self, suit: str, rank: str | int) -> bool:
        """Take one copy away, and the node with the last copy. `False` if the card is not held."""
        card = self.get(suit, rank)
        if card is None:
            return False
        card.count -= 1
        if card.count > 0:
            self._record_change(Move.COUNT_DOWN, card)
        else:
            self._remove(card)
        return True

    def inOrder(self) -> str:
        """The cards from the lowest to the highest, a line each."""
        return self._traverse(parent_first=False)

    def preOrder(self) -> str:
        """Each card before its left and right subtrees, a line each. This shows the shape."""
        return self._traverse(parent_first=True)

    @contextmanager
    def recording(self) -> Iterator[list[Step]]:
        """Collect the steps of every operation made inside the `with` block."""
        self._steps, self._shape = [], shape_of(self.root)
        try:
            yield self._steps
        finally:
            self._steps = None

    def restore(self, shape: Shape | None) -> None:
        """Replace the tree with the one in a snapshot."""
        self.root = _tree_from(shape)

    def __copy__(self) -> "PlayerHand":
        """A hand with cards of its own: a card's links can belong to only one tree."""
        twin = type(self).__new__(type(self))
        vars(twin).update(vars(self), root=_copy_tree(self.root), _steps=None)
        return twin

    def _search(self, wanted: Card) -> Card | None:
        """Walk down to the card equal to `wanted`, or else to the one that would be its parent."""
        last, card = None, self.root
        while card:
            last = card
            if wanted == card:
                self._record(Move.FOUND, card, wanted)
                break
            move, card = (Move.GO_LEFT, card.left) if wanted < card else (Move.GO_RIGHT, card.right)
            self._record(move, last, wanted)
        return last

    def _leftmost(self, card: Card) -> Card:
        while card.left:
            self._record(Move.KEEP_LEFT, card, card.left)
            card = card.left
        return card

    def _rightmost(self, card: Card) -> Card:
        while card.right:
            self._record(Move.KEEP_RIGHT, card, card.right)
            card = card.right
        return card

    def _successor_below(self, card: Card, right: Card) -> Card:
        self._record(Move.ENTER_RIGHT, card, right)
        successor = self._leftmost(right)
        self._record(Move.SUCCESSOR, successor, card)
        return successor

    def _climb(self, start: Card) -> Card | None:
        """The successor of a card with no right child: the first ancestor it lies left of."""
        card = start
        while parent := card.parent:
            if card is parent.left:
                self._record(Move.CLIMB_FROM_LEFT, card, parent)
                self._record(Move.SUCCESSOR, parent, start)
                return parent
            self._record(Move.CLIMB_FROM_RIGHT, card, parent)
            card = parent
        self._record(Move.NO_SUCCESSOR, card, start)
        return None

    def _remove(self, card: Card) -> None:
        if card.left and card.right:
            self._record(Move.NEED_SUCCESSOR, card)
            # Moving the node itself, not its values, keeps the cards that callers hold valid.
            successor = self._successor_below(card, card.right)
            self._replace(successor, successor.right)
            _link_left(successor, card.left)
            _link_right(successor, card.right)
            self._replace(card, successor)
            self._record_change(Move.LIFT_SUCCESSOR, successor, card)
        elif child := card.left or card.right:
            self._replace(card, child)
            self._record_change(Move.LIFT_CHILD, child, card)
        else:
            self._replace(card, None)
            self._record_change(Move.DROP_LEAF, card.parent, card)
        card.parent = card.left = card.right = None

    def _replace(self, old: Card, new: Card | None) -> None:
        """Put `new` in the place of `old` under its parent."""
        if old.parent is None:
            self.root = new
            if new:
                new.parent = None
        elif old is old.parent.left:
            _link_left(old.parent, new)
        else:
            _link_right(old.parent, new)

    def _traverse(self, *, parent_first: bool) -> str:
        if self.root is None:
            self._record(Move.EMPTY)
        lines = []
        for move, card, child in _traversal_steps(self.root, parent_first):
            self._record(move, card, child)
            if move is Move.VISIT:
                lines.append(str(card))
        return "".join(lines)

    def _record(self, move: Move, at: Card | None = None, other: Card | None = None) -> None:
        if self._steps is not None:
            self._steps.append(Step(move, _face(at), _face(other), self._shape))

    def _record_change(self, move: Move, at: Card | None, other: Card | None = None) -> None:
        if self._steps is not None:
            self._shape = shape_of(self.root)
            self._record(move, at, other)


def _traversal_steps(
    card: Card | None, parent_first: bool
) -> Iterator[tuple[Move, Card, Card | None]]:
    """The visits of a depth-first traversal, and the links that it follows between them."""
    if card is None:
        return
    if parent_first:
        yield Move.VISIT, card, None
    if card.left:
        yield Move.WALK_LEFT, card, card.left
        yield from _traversal_steps(card.left, parent_first)
    if not parent_first:
        yield Move.VISIT, card, None
    if card.right:
        yield Move.WALK_RIGHT, card, card.right
        yield from _traversal_steps(card.right, parent_first)


def _tree_from(shape: Shape | None) -> Card | None:
    if shape is None:
        return None
    card = Card(*spell(shape.face))
    card.count = shape.count
    _link_left(card, _tree_from(shape.left))
    _link_right(card, _tree_from(shape.right))
    return card


def _copy_tree(card: Card | None) -> Card | None:
    if card is None:
        return None
    twin = copy.copy(card)
    _link_left(twin, _copy_tree(card.left))
    _link_right(twin, _copy_tree(card.right))
    return twin


def _link_left(parent: Card, child: Card | None) -> None:
    parent.left = child
    if child:
        child.parent = parent


def _link_right(parent: Card, child: Card | None) -> None:
    parent.right = child
    if child:
        child.parent = parent


def _face(card: Card | None) -> Face | None:
    return card.face if card else None
