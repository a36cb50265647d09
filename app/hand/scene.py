"""What the picture shows at one step: the tree, what is lit in it, and the explanation."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import partial

from app.hand.layout import Lift
from app.hand.narration import describe, explain, explain_reattaching, title, verdict_words
from app.hand.pseudocode import REATTACH, Line, line_for
from model.hand.checking import Failure, Report, Verdict
from model.hand.faces import Face
from model.hand.listings import Comparison, listed_face, listing_of
from model.hand.steps import Move, Shape, node_of, nodes, parent_of
from model.hand.workbench import Action, Operation


class Mark(Enum):
    """How a card is highlighted."""

    PASSED = auto()
    CURRENT = auto()
    ANSWER = auto()
    TO_DELETE = auto()
    SELECTED = auto()


@dataclass(frozen=True)
class Probe:
    """The card being searched for, shown beside a card of the tree with `<`, `>` or `=`."""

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
    line: Line | None = None  # of the action's pseudocode
    lift: Lift | None = None
    comparison: Comparison | None = None
    verdicts: Sequence[Verdict] = ()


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


def scenes_of(operation: Operation) -> Iterator[Callable[[], Scene]]:
    """The scenes of an operation, each built on demand.

    The tree moves a successor in one step. If that leaves a child behind, it is shown as two.
    """
    for index, step in enumerate(operation.steps):
        if step.move is Move.LIFT_SUCCESSOR and step.at and step.other:
            before = operation.steps[index - 1].tree
            child, parent = node_of(before, step.at).right, parent_of(before, step.at)
            if child and parent and parent != step.other:
                lift = Lift(step.at, replaces=step.other)
                yield partial(_reattaching, operation, index - 1, lift, child.face, parent)
        yield partial(scene_of, operation, index)


def scene_of(operation: Operation, index: int) -> Scene:
    """The picture for one step, with the path of the steps before it."""
    step, so_far = operation.steps[index], operation.steps[: index + 1]
    focus = step.other if step.move in _ARRIVES_AT_OTHER else step.at

    marks = {done.at: Mark.PASSED for done in so_far if done.at and done.move not in _WALKS}
    if focus:
        marks[focus] = Mark.ANSWER if step.move in _ANSWERS else Mark.CURRENT
    marks |= {s.at: Mark.TO_DELETE for s in so_far if s.at and s.move is Move.NEED_SUCCESSOR}

    is_dead_end = step.move is Move.MISSING and step.at is not None
    compared = operation.steps[index - 1] if is_dead_end else step
    sign = _SIGNS.get(compared.move)
    return Scene(
        tree=step.tree,
        title=title(operation),
        explanation=explain(operation, index),
        focus=focus,
        marks=marks,
        probe=Probe(step.other, sign) if sign and step.other else None,
        dead_end=_SIDES[compared.move] if is_dead_end else 0,
        visited=tuple(done.at for done in so_far if done.at and done.move is Move.VISIT),
        replaced=step.other if step.move is Move.LIFT_SUCCESSOR else None,
        action=operation.action,
        line=line_for(operation.action, step.move),
    )


def selection(tree: Shape | None, face: Face) -> Scene:
    """The hand with one of its cards chosen."""
    return Scene(tree, str(face), describe(face, tree), face, {face: Mark.SELECTED})


def checked(report: Report) -> Scene:
    """The hand at the first `assert` that fails: the right card green, and the claimed one red."""
    _, compared, right, wrong = report.failure or Failure("")
    visited: list[Face] = []
    if compared and (difference := compared.difference):
        right, wrong = listed_face(difference.expected), listed_face(difference.given)
        agreed = listing_of(report.tree, compared.order)[: difference.line - 1]
        visited = [face for face in map(listed_face, agreed) if face]
    held = {node.face for node in nodes(report.tree)}
    marks = {wrong: Mark.TO_DELETE, right: Mark.ANSWER}
    heading, explanation = verdict_words(report)
    return Scene(
        report.tree,
        title=heading,
        explanation=explanation,
        focus=right if right in held else None,
        marks={face: marks[face] for face in held if face in marks},
        visited=tuple(visited),
        comparison=compared,
        verdicts=report.verdicts,
    )


def _reattaching(operation: Operation, index: int, lift: Lift, child: Face, parent: Face) -> Scene:
    found = scene_of(operation, index)
    return replace(
        found,
        explanation=explain_reattaching(child, parent),
        focus=child,
        marks={**found.marks, child: Mark.CURRENT},
        line=REATTACH,
        lift=lift,
    )
