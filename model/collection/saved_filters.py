"""Saved filters: how many copies each lets through, and undoing a change of them."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from model.collection.browser import Browser
from model.collection.change import Change
from model.collection.collection import Collection
from model.collection.columns import columns_of
from model.collection.filter import Filter
from model.collection.index import OutOfTime
from model.collection.view import find

Filters = Mapping[str, Filter]
"""By name."""


class FilterCounts:
    """`copies` has the count of each filter, as it was when last counted."""

    def __init__(self, browser: Browser) -> None:
        self.copies: dict[Filter, int] = {}
        self._browser = browser
        self._current: set[Filter] = set()
        self._entries: Sequence[int] = ()
        self._kinds: object = None

    def count_next(self, filters: Filters, seconds: float = math.inf) -> bool:
        """Work on one filter whose count is out of date. Returns False if there is none."""
        if not filters:
            return False
        collection, index = self._browser.collection, self._browser.index
        columns = columns_of(collection)
        kinds = list(map(vars, columns))  # Columns that are equal may yet differ in kind.
        if self._entries is not collection.entries or self._kinds != kinds:
            self._entries, self._kinds, self._current = collection.entries, kinds, set()
        wanted = next((each for each in filters.values() if each not in self._current), None)
        if wanted is None:
            return False
        index.allow(seconds)
        try:
            found = find(collection.entries, index, wanted, columns)
        except OutOfTime:
            return True
        self.copies[wanted] = sum(map(found.counts.__getitem__, found.matches))
        self._current.add(wanted)
        return True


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
