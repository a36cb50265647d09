"""One line of plain words for each step that the tree records."""

from model.hand.faces import Face
from model.hand.pasting import Difference, listed_face
from model.hand.steps import Move, Shape, Step, levels, node_of, nodes
from model.hand.workbench import Operation
from model.words import counted, listed, shortened

_LINES = {
    Move.GO_LEFT: "{other} is lower than {at}{by_suit}: go left.",
    Move.GO_RIGHT: "{other} is higher than {at}{by_suit}: go right.",
    Move.FOUND: "Equal: {at} is found after {comparisons}.",
    Move.MISSING: "There is no {other_side} child: {other} is not in the hand.",
    Move.EMPTY: "The hand is empty: there is no card to start from.",
    Move.KEEP_LEFT: "{at} has a left child, which is lower: go left.",
    Move.KEEP_RIGHT: "{at} has a right child, which is higher: go right.",
    Move.ENTER_RIGHT: "The successor is the lowest card of the right subtree: go right.",
    Move.CLIMB_FROM_RIGHT: "{at} is a right child, so its parent is lower: climb on.",
    Move.CLIMB_FROM_LEFT: "{at} is a left child, so its parent is higher: climb once more.",
    Move.MINIMUM: "{at} has no left child: it is the minimum.",
    Move.MAXIMUM: "{at} has no right child: it is the maximum.",
    Move.SUCCESSOR: "{at} is the successor of {other}.",
    Move.NO_SUCCESSOR: "{other} is the maximum: it has no successor.",
    Move.ATTACH: "The place is free: {at} becomes the {side} child of {other}.",
    Move.COUNT_UP: "{at} is already here: its count goes up to {count}.",
    Move.COUNT_DOWN: "{at} has copies: its count goes down to {count}.",
    Move.DROP_LEAF: "{other} has no children: {at} simply loses its {other_side} child.",
    Move.LIFT_CHILD: "{other} has only a {side} child: {at} moves up into its place.",
    Move.NEED_SUCCESSOR: "{at} has two children: its successor must replace it.",
    Move.LIFT_SUCCESSOR: "The successor, {at}, moves into the place of {other}.",
    Move.WALK_LEFT: "Walk the left subtree of {at}.",
    Move.WALK_RIGHT: "Walk the right subtree of {at}.",
    Move.VISIT: "Visit {at}: number {visits} of {total}.",
}
# For a step that lacks one of its two cards.
_AT_THE_ROOT = {
    Move.ATTACH: "The tree is empty: {at} becomes the root.",
    Move.MISSING: "The tree is empty: {other} is not in the hand.",
    Move.DROP_LEAF: "{other} is the root and has no children: it is simply removed.",
}
_COMPARISONS = (Move.GO_LEFT, Move.GO_RIGHT, Move.FOUND)


def explain(operation: Operation, index: int) -> str:
    """What happens in one step of an operation, and why."""
    step, so_far = operation.steps[index], operation.steps[: index + 1]
    counts = {node.face: node.count for node in nodes(step.tree)}
    line = _LINES[step.move]
    if not (step.at and step.other):
        line = _AT_THE_ROOT.get(step.move, line)
    return line.format(
        at=step.at,
        other=step.other,
        side=_side(step.at, step.other),
        other_side=_side(step.other, step.at),
        by_suit=" by suit" if _same_rank(step) else "",
        count=counts.get(step.at) if step.at else 0,
        comparisons=counted(sum(done.move in _COMPARISONS for done in so_far), "comparison"),
        visits=sum(done.move is Move.VISIT for done in so_far),
        total=len(counts),
    )


def explain_reattaching(child: Face, parent: Face) -> str:
    return f"The successor's right child, {child}, becomes the left child of {parent}."


def explain_difference(difference: Difference) -> str:
    """What is wrong with a line of a pasted listing."""
    expected, given = difference.expected, shortened(difference.given)
    if not given:
        return f"The pasted text ends too soon: “{expected}” should come next."
    if not expected:
        return f"The tree has no more cards, but the pasted text goes on with “{given}”."
    if listed_face(given) != listed_face(expected):
        fault = "Another card" if listed_face(given) else "Not a card's line"
    elif int(given.rpartition("|")[2]) != int(expected.rpartition("|")[2]):
        fault = "Another count"
    else:
        fault = "Written differently"
    return f"{fault}: the tree has “{expected}”, the pasted text “{given}”."


def title(operation: Operation) -> str:
    """The operation's name, such as `Delete 7 of Hearts`."""
    return f"{operation.action.value} {operation.face or ''}".strip()


def summary(tree: Shape | None) -> str:
    """The size of a tree, such as `9 cards · 8 nodes · 4 levels`."""
    counts = [node.count for node in nodes(tree)]
    sizes = {"card": sum(counts), "node": len(counts), "level": levels(tree)}
    return " · ".join(counted(size, noun) for noun, size in sizes.items()) if tree else "No cards"


def describe(face: Face, tree: Shape | None) -> str:
    """A selected card's place in the tree."""
    node = node_of(tree, face)
    children = [
        f"{child.face} to the {side}"
        for side, child in (("left", node.left), ("right", node.right))
        if child
    ]
    return f"It has {listed(children)}." if children else "It is a leaf: it has no children."


def _side(face: Face | None, beside: Face | None) -> str:
    return "left" if face and beside and face < beside else "right"


def _same_rank(step: Step) -> bool:
    return step.at is not None and step.other is not None and step.at.rank == step.other.rank
