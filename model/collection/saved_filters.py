"""Undoing a change of the saved filters, in turn with the edits."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from model.collection.change import Change
from model.collection.collection import Collection
from model.collection.filter import Filter

Filters = Mapping[str, Filter]
"""By name."""


class _FilterStep(NamedTuple):
    """It was made while the collection's last edit was `follows`."""

    label: str
    before: Filters
    after: Filters
    follows: Change | None


class Steps:
    """Undo and redo of a collection's edits and of its saved filters, in the order made.

    The filters are not in the collection's file, so changing them is no edit: `put` stores them.
    """

    def __init__(self, collection: Collection, put: Callable[[Filters], object]) -> None:
        self._collection, self._put = collection, put
        self._done: list[_FilterStep] = []
        self._undone: list[_FilterStep] = []

    def change_filters(self, label: str, before: Filters, after: Filters) -> None:
        if before != after:
            self._done.append(_FilterStep(label, before, after, self._collection.last_edit))
            self._undone.clear()
            self._put(after)

    @property
    def undo_label(self) -> str | None:
        return self._done[-1].label if self._is_next(self._done) else self._collection.undo_label

    @property
    def redo_label(self) -> str | None:
        is_next = self._is_next(self._undone)
        return self._undone[-1].label if is_next else self._collection.redo_label

    def undo(self) -> None:
        if self._is_next(self._done):
            self._undone.append(self._done.pop())
            self._put(self._undone[-1].before)
        else:
            self._collection.undo()

    def redo(self) -> None:
        if self._is_next(self._undone):
            self._done.append(self._undone.pop())
            self._put(self._done[-1].after)
        else:
            self._collection.redo()

    def _is_next(self, steps: Sequence[_FilterStep]) -> bool:
        return bool(steps) and steps[-1].follows is self._collection.last_edit
