"""Immutable records of what the tree did, for whoever wants to show or undo it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from model.hand.card import Card
from model.hand.faces import Face


@dataclass(frozen=True)
class Shape:
    """A tree, or a subtree, as it stood at one moment. The empty tree is `None`."""

    face: Face
    count: int = 1
    left: Shape | None = None
    right: Shape | None = None


def shape_of(card: Card | None) -> Shape | None:
    """A snapshot of the subtree under `card`."""
    if card is None:
        return None
    return Shape(card.face, card.count, shape_of(card.left), shape_of(card.right))


def nodes(shape: Shape | None) -> Iterator[Shape]:
    """Every node, parents first: putting them in this order grows the same tree again."""
    waiting = [shape]
    while waiting:
        if node := waiting.pop():
            yield node
            waiting += node.right, node.left


def parent_of(shape: Shape | None, face: Face) -> Face | None:
    """The parent of `face`, or `None` for the root."""
    for node in nodes(shape):
        if any(child and child.face == face for child in (node.left, node.right)):
            return node.face
    return None


def node_of(shape: Shape | None, face: Face) -> Shape:
    """The subtree under a card that the tree holds."""
    return next(node for node in nodes(shape) if node.face == face)


def levels(shape: Shape | None) -> int:
    """The number of cards on the longest path down from the root."""
    return 1 + max(levels(shape.left), levels(shape.right)) if shape else 0


class Move(Enum):
    """The kinds of step. Each comment says what a `Step`'s `at` and `other` are."""

    # Searching: `at` is compared with `other`, the card that is wanted.
    GO_LEFT = auto()
    GO_RIGHT = auto()
    FOUND = auto()
    MISSING = auto()  # `other` would be a child of `at`, which is None in an empty hand
    EMPTY = auto()  # there is no card to start from

    # Following links from `at` to `other`, without comparing.
    KEEP_LEFT = auto()
    KEEP_RIGHT = auto()
    ENTER_RIGHT = auto()
    CLIMB_FROM_RIGHT = auto()
    CLIMB_FROM_LEFT = auto()

    # Answers: `at` is the answer to a question about `other`.
    MINIMUM = auto()
    MAXIMUM = auto()
    SUCCESSOR = auto()
    NO_SUCCESSOR = auto()  # `at` is the root, where the climb from `other` ended

    # Changes.
    ATTACH = auto()  # `at` is now a child of `other`, or the root
    COUNT_UP = auto()
    COUNT_DOWN = auto()
    DROP_LEAF = auto()  # `other` is gone from under `at`
    LIFT_CHILD = auto()  # `at`, an only child, took the place of `other`
    NEED_SUCCESSOR = auto()  # `at` must go, but has two children
    LIFT_SUCCESSOR = auto()  # `at`, the successor, took the place of `other`

    # Traversing.
    WALK_LEFT = auto()  # from `at` down to `other`
    WALK_RIGHT = auto()
    VISIT = auto()


@dataclass(frozen=True)
class Step:
    """One comparison, link followed or change, with the tree as it was just after it."""

    move: Move
    at: Face | None
    other: Face | None
    tree: Shape | None
