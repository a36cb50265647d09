"""A tree as plain data, and back: `[["DA", 1], ["SK", 2]]`, cards and counts in pre-order."""

from model.hand.faces import notation, parse_faces, spell
from model.hand.steps import Shape, nodes, shape_of
from model.hand.tree import PlayerHand
from model.stored import check_count


def to_data(shape: Shape | None) -> list[list[str | int]]:
    """The tree as something that JSON can hold."""
    return [[notation(node.face), node.count] for node in nodes(shape)]


def from_data(data: object) -> Shape | None:
    """The tree that `to_data` described; `ValueError` if `data` describes none."""
    if not isinstance(data, list):
        raise ValueError("a saved hand must be a list of cards")
    hand = PlayerHand()
    for entry in data:
        match entry:
            case [str(text), int(count)] if len(faces := parse_faces(text)) == 1:
                hand.put(*spell(faces[0]))
                if card := hand.get(*spell(faces[0])):
                    card.count += check_count(count, "count of a card", least=1) - 1
            case _:
                raise ValueError(f"{entry!r} is not a card and its count")
    return shape_of(hand.root)
