"""Each operation as a few lines of pseudocode, and the line that each kind of step carries out."""

from typing import NamedTuple

from model.hand.steps import Move
from model.hand.workbench import Action


class Line(NamedTuple):
    text: str
    moves: tuple[Move, ...] = ()


_GO_LEFT = Line("  if card < node: go left", (Move.GO_LEFT,))
_GO_RIGHT = Line("  if card > node: go right", (Move.GO_RIGHT,))
_SEARCH = (Line("from the root, until card == node:", (Move.FOUND,)), _GO_LEFT, _GO_RIGHT)
_VISIT = Line("visit the node", (Move.VISIT,))
_WALK_LEFT = Line("walk the left subtree", (Move.WALK_LEFT,))
_WALK_RIGHT = Line("walk the right subtree", (Move.WALK_RIGHT,))
_IF_EMPTY = Line("if there is no node: return", (Move.EMPTY,))
_IF_NO_ROOT = Line("if there is no root: return None", (Move.EMPTY,))

REATTACH = Line("  next.right takes next's place")

# The heading names the specification's method.
CODE: dict[Action, tuple[str, tuple[Line, ...]]] = {
    Action.ADD: (
        "put(card)",
        (
            *_SEARCH,
            Line("  if no node: attach card, stop", (Move.ATTACH,)),
            Line("node.count += 1", (Move.COUNT_UP,)),
        ),
    ),
    Action.DELETE: (
        "delete(card)",
        (
            *_SEARCH,
            Line("  if no node: return False", (Move.MISSING,)),
            Line("if count > 1: count -= 1", (Move.COUNT_DOWN,)),
            Line("elif no child: remove the node", (Move.DROP_LEAF,)),
            Line("elif one child: it moves up", (Move.LIFT_CHILD,)),
            Line("else, with two children:", (Move.NEED_SUCCESSOR,)),
            Line(
                "  next = leftmost in node.right",
                (Move.ENTER_RIGHT, Move.KEEP_LEFT, Move.SUCCESSOR),
            ),
            REATTACH,
            Line("  next takes the node's place", (Move.LIFT_SUCCESSOR,)),
        ),
    ),
    Action.FIND: (
        "get(card)",
        (
            Line(_SEARCH[0].text),
            _GO_LEFT,
            _GO_RIGHT,
            Line("  if no node: return None", (Move.MISSING,)),
            Line("return node", (Move.FOUND,)),
        ),
    ),
    Action.SUCCESSOR: (
        "getSuccessor(card)",
        (
            *_SEARCH,
            Line("  if no node: return None", (Move.MISSING,)),
            Line("if it has a right child: go right", (Move.ENTER_RIGHT,)),
            Line("  while it has a left child: go left", (Move.KEEP_LEFT,)),
            Line("else:"),
            Line("  while it is a right child: climb", (Move.CLIMB_FROM_RIGHT,)),
            Line("  if it is the root: return None", (Move.NO_SUCCESSOR,)),
            Line("  climb once more", (Move.CLIMB_FROM_LEFT,)),
            Line("return node", (Move.SUCCESSOR,)),
        ),
    ),
    Action.MINIMUM: (
        "getMin()",
        (
            _IF_NO_ROOT,
            Line("while it has a left child: go left", (Move.KEEP_LEFT,)),
            Line("return node", (Move.MINIMUM,)),
        ),
    ),
    Action.MAXIMUM: (
        "getMax()",
        (
            _IF_NO_ROOT,
            Line("while it has a right child: go right", (Move.KEEP_RIGHT,)),
            Line("return node", (Move.MAXIMUM,)),
        ),
    ),
    Action.IN_ORDER: ("inOrder(node)", (_IF_EMPTY, _WALK_LEFT, _VISIT, _WALK_RIGHT)),
    Action.PRE_ORDER: ("preOrder(node)", (_IF_EMPTY, _VISIT, _WALK_LEFT, _WALK_RIGHT)),
}


def line_for(action: Action, move: Move) -> Line:
    """The line of an operation that makes a step."""
    return next(line for line in CODE[action][1] if move in line.moves)
