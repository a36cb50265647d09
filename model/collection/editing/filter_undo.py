"""Undoing a change of the saved filters, in turn with the edits."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from model.collection.change import Change
from model.collection.collection import Collection
from model.collection.query.filter import Filter
from model.undo import UndoStack

Filters = Mapping[str, Filter]
"""By name."""


class _FilterStep(NamedTuple):
    """It was made while the collection's last edit was `follows`."""

    label: str
    before: Filters
    after: Filters
    follows: Change | None


class CombinedUndo:
    """Undo and redo of a collection's edits and of its saved filters, in the order made.

    The filters are not in the collection's file, so changing them is no edit: `put` stores them.
    """

    def __init__(self, collection: Collection, put: Callable[[Filters], object]) -> None:
        self._collection, self._put = collection, put
        self._steps: UndoStack[_FilterStep] = UndoStack()

    def change_filters(self, label: str, before: Filters, after: Filters) -> None:
        if before != after:
            self._steps.push(_FilterStep(label, before, after, self._collection.last_edit))
            self._put(after)

    @property
    def undo_label(self) -> str | None:
        step = self._if_next(self._steps.to_undo)
        return step.label if step else self._collection.undo_label

    @property
    def redo_label(self) -> str | None:
        step = self._if_next(self._steps.to_redo)
        return step.label if step else self._collection.redo_label

    def undo(self) -> None:
        if self._if_next(self._steps.to_undo):
            self._put(self._steps.undo().before)
        else:
            self._collection.undo()

    def redo(self) -> None:
        if self._if_next(self._steps.to_redo):
            self._put(self._steps.redo().after)
        else:
            self._collection.redo()

    def _if_next(self, step: _FilterStep | None) -> _FilterStep | None:
        """The step, unless an edit of the collection has its turn first."""
        return step if step and step.follows is self._collection.last_edit else None
