"""A hand to experiment on: every operation comes back as a record, and changes can be undone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from random import Random

from model.hand.faces import FACES, Face, spell
from model.hand.steps import Shape, Step, nodes, shape_of
from model.hand.tree import PlayerHand
from model.undo import UndoStack

UNDO_DEPTH = 500
MOST_CARDS_AT_ONCE = 208


class Action(Enum):
    """An operation on the hand. Its value is its name in the interface."""

    ADD = "Add"
    DELETE = "Delete"
    FIND = "Find"
    SUCCESSOR = "Successor"
    MINIMUM = "Minimum"
    MAXIMUM = "Maximum"
    IN_ORDER = "In-order"
    PRE_ORDER = "Pre-order"


_ON_A_CARD: dict[Action, Callable[[PlayerHand, str, str], object]] = {
    Action.ADD: PlayerHand.put,
    Action.DELETE: PlayerHand.delete,
    Action.FIND: PlayerHand.get,
    Action.SUCCESSOR: PlayerHand.getSuccessor,
}
_ON_THE_HAND: dict[Action, Callable[[PlayerHand], object]] = {
    Action.MINIMUM: PlayerHand.getMin,
    Action.MAXIMUM: PlayerHand.getMax,
    Action.IN_ORDER: PlayerHand.inOrder,
    Action.PRE_ORDER: PlayerHand.preOrder,
}


@dataclass(frozen=True)
class Operation:
    """One call of a method of the hand, and the steps that it took."""

    action: Action
    face: Face | None
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class _Change:
    before: Shape | None
    after: Shape | None


def record(hand: PlayerHand, action: Action, face: Face) -> Operation:
    """Add, delete, find or take the successor of a card, and note the steps."""
    with hand.recording() as steps:
        _ON_A_CARD[action](hand, *spell(face))
    return Operation(action, face, tuple(steps))


class Workbench:
    """Runs operations on one `PlayerHand`, which stays the same object through undo and redo."""

    def __init__(self, shape: Shape | None = None) -> None:
        self.hand = PlayerHand()
        self.hand.restore(shape)
        self._changes: UndoStack[_Change] = UndoStack(UNDO_DEPTH)

    @property
    def shape(self) -> Shape | None:
        """A snapshot of the hand as it is now."""
        return shape_of(self.hand.root)

    @property
    def can_undo(self) -> bool:
        """Whether there is a change to take back."""
        return self._changes.to_undo is not None

    @property
    def can_redo(self) -> bool:
        """Whether a change was taken back and none was made since."""
        return self._changes.to_redo is not None

    def apply(self, action: Action, faces: Sequence[Face]) -> list[Operation]:
        """Add, delete, find or take the successor of each card in turn, as one change."""
        if len(faces) > MOST_CARDS_AT_ONCE:
            raise ValueError(
                f"That is {len(faces):,} cards. Give at most {MOST_CARDS_AT_ONCE} at a time."
            )
        before = self.shape
        operations = [record(self.hand, action, face) for face in faces]
        self._remember(before)
        return operations

    def ask(self, action: Action) -> Operation:
        """Find the minimum or the maximum, or traverse the hand."""
        with self.hand.recording() as steps:
            _ON_THE_HAND[action](self.hand)
        return Operation(action, None, tuple(steps))

    def random_faces(self, count: int, random: Random) -> list[Face]:
        """`count` different cards, taken from those not in the hand for as long as they last."""
        held = {node.face for node in nodes(self.shape)}
        return sorted(random.sample(FACES, len(FACES)), key=held.__contains__)[:count]

    def start_over(self, faces: Sequence[Face] = ()) -> None:
        """Empty the hand and put the given cards into it, as one change."""
        before = self.shape
        self.hand.restore(None)
        for face in faces:
            self.hand.put(*spell(face))
        self._remember(before)

    def replace(self, shape: Shape | None) -> None:
        """Replace the tree, as one undoable change."""
        before = self.shape
        self.hand.restore(shape)
        self._remember(before)

    def reset(self, shape: Shape | None) -> None:
        """Load a hand that was changed elsewhere, and clear the undo history."""
        self.hand.restore(shape)
        self._changes.clear()

    def undo(self) -> None:
        """Take back the last change; `ValueError` if there is none."""
        self.hand.restore(self._changes.undo().before)

    def redo(self) -> None:
        """Make the last undone change again; `ValueError` if there is none."""
        self.hand.restore(self._changes.redo().after)

    def _remember(self, before: Shape | None) -> None:
        if before != (after := self.shape):
            self._changes.push(_Change(before, after))
