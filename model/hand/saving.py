"""A tree as plain data, and back: `[["DA", 1], ["SK", 2]]`, cards and counts in pre-order."""

from msgspec import convert

from model.hand.faces import notation, parse_faces, spell
from model.hand.steps import Shape, nodes, shape_of
from model.hand.tree import PlayerHand
from model.stored import PositiveCount


def to_data(shape: Shape | None) -> list[list[str | int]]:
    """The tree as something that JSON can hold."""
    return [[notation(node.face), node.count] for node in nodes(shape)]


def from_data(data: object) -> Shape | None:
    """The tree that `to_data` described; `ValueError` if `data` describes none."""
    hand = PlayerHand()
    for text, count in convert(data, list[tuple[str, PositiveCount]]):
        (face,) = parse_faces(text)
        hand.put(*spell(face))
        if card := hand.get(*spell(face)):
            card.count += count - 1
    return shape_of(hand.root)
