"""What the picture shows at one step: the tree, what is lit in it, and the explanation."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from app.hand.narration import describe, explain, title
from model.hand.faces import Face
from model.hand.steps import Move, Shape
from model.hand.workbench import Action, Operation


class Mark(Enum):
    """How a card stands out."""

    PASSED = auto()
    CURRENT = auto()
    ANSWER = auto()
    TO_DELETE = auto()
    SELECTED = auto()


@dataclass(frozen=True)
class Probe:
    """The wanted card, held against a card of the tree with `<`, `>` or `=` between them."""

    face: Face
    sign: str


@dataclass(frozen=True)
class Scene:
    """One still picture. With only a tree, it shows just the hand."""

    tree: Shape | None
    title: str = ""
    explanation: str = ""
    focus: Face | None = None
    marks: Mapping[Face, Mark] = field(default_factory=dict)
    probe: Probe | None = None
    dead_end: int = 0  # the missing child of `focus` where a search ended: -1 left, 1 right
    visited: tuple[Face, ...] = ()
    replaced: Face | None = None  # the deleted card whose place `focus` takes
    action: Action | None = None


_SIGNS = {Move.GO_LEFT: "<", Move.GO_RIGHT: ">", Move.FOUND: "="}
_SIDES = {Move.GO_LEFT: -1, Move.GO_RIGHT: 1}
_WALKS = {Move.WALK_LEFT, Move.WALK_RIGHT}
_ARRIVES_AT_OTHER = {Move.ENTER_RIGHT, Move.CLIMB_FROM_LEFT, Move.CLIMB_FROM_RIGHT, *_WALKS}
_ANSWERS = {
    Move.FOUND,
    Move.MINIMUM,
    Move.MAXIMUM,
    Move.SUCCESSOR,
    Move.ATTACH,
    Move.COUNT_UP,
    Move.COUNT_DOWN,
    Move.LIFT_CHILD,
    Move.LIFT_SUCCESSOR,
    Move.VISIT,
}


def scene_of(operation: Operation, index: int) -> Scene:
    """The picture for one step, with the path of the steps before it."""
    step, so_far = operation.steps[index], operation.steps[: index + 1]
    focus = step.other if step.move in _ARRIVES_AT_OTHER else step.at

    marks = {done.at: Mark.PASSED for done in so_far if done.at and done.move not in _WALKS}
    if focus:
        marks[focus] = Mark.ANSWER if step.move in _ANSWERS else Mark.CURRENT
    marks |= {s.at: Mark.TO_DELETE for s in so_far if s.at and s.move is Move.NEED_SUCCESSOR}

    is_dead_end = step.move is Move.MISSING and step.at is not None
    comparison = operation.steps[index - 1] if is_dead_end else step
    sign = _SIGNS.get(comparison.move)
    return Scene(
        tree=step.tree,
        title=title(operation),
        explanation=explain(operation, index),
        focus=focus,
        marks=marks,
        probe=Probe(step.other, sign) if sign and step.other else None,
        dead_end=_SIDES[comparison.move] if is_dead_end else 0,
        visited=tuple(done.at for done in so_far if done.at and done.move is Move.VISIT),
        replaced=step.other if step.move is Move.LIFT_SUCCESSOR else None,
        action=operation.action,
    )


def selection(tree: Shape | None, face: Face) -> Scene:
    """The hand with one of its cards chosen."""
    return Scene(tree, str(face), describe(face, tree), face, {face: Mark.SELECTED})
