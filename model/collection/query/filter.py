"""What the collector is looking for."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum
from typing import NamedTuple

from model.collection.change import Change, ListChange
from model.values.text import fold


def position_of(key: object) -> float | None:
    """A number itself, a date's `toordinal()`, and None for anything else."""
    number = key.toordinal() if isinstance(key, date) else key
    return number if isinstance(number, int | float) and type(number) is not bool else None


class Range(NamedTuple):
    """From `low` to `high`, both included. `None` leaves that end open."""

    low: float | None = None
    high: float | None = None

    @property
    def is_open(self) -> bool:
        """Whether every number lies in it."""
        return self.low is None and self.high is None

    def holds(self, key: object) -> bool:
        """Whether a number lies in it, or a date's `toordinal()`. Nothing else does."""
        if (number := position_of(key)) is None:
            return False
        return (self.low is None or self.low <= number) and (
            self.high is None or number <= self.high
        )


_ANY = Range()


class Condition(NamedTuple):
    """What one column, named by its title, must hold. A part that is left empty asks nothing.

    The cell as it is shown must be one of `values` ("" for a blank) and hold `text`, in any letter
    case. Its number must lie in `limits`; for a date, that is its `toordinal()`.
    """

    column: str
    values: frozenset[str] = frozenset()
    limits: Range = _ANY
    text: str = ""

    @property
    def asks(self) -> bool:
        """Whether any part of it is set."""
        return self != Condition(self.column)


class BuiltInList(Enum):
    """The lists that every collection has."""

    WANTED = "wanted"
    """The printings that have a row and no copy."""
    SPARES = "spares"
    """The copies of each printing beyond one, or beyond what a list needs."""

    @property
    def label(self) -> str:
        return self.value.capitalize()


def place_name(within: BuiltInList | str | None) -> str:
    """What the list that a filter is within is called."""
    return within.label if isinstance(within, BuiltInList) else within or "All cards"


@dataclass(frozen=True)
class Filter:
    """Conditions that a card must all meet. `Filter()` lets every card through.

    `text` is a search, as `search` reads it. `within` is a list, by its name.
    """

    text: str = ""
    shiny_only: bool = False
    duplicates_only: bool = False
    conditions: tuple[Condition, ...] = ()
    within: BuiltInList | str | None = None
    misfits_only: bool = False
    """Whether a row must have a cell that does not fit its column's kind."""

    @property
    def is_active(self) -> bool:
        """Whether any condition is set."""
        return self != Filter()

    @property
    def narrows(self) -> bool:
        """Whether it asks for more than being in a list."""
        return self != Filter(within=self.within)

    def condition_on(self, column: str) -> Condition:
        """What it asks of a column, which may be nothing."""
        return next((each for each in self.conditions if each.column == column), Condition(column))

    def with_condition(self, condition: Condition) -> Filter:
        """The filter, asking this of its column in place of what it did."""
        by_title = {each.column: each for each in (*self.conditions, condition)}
        return replace(self, conditions=tuple(each for each in by_title.values() if each.asks))

    def after(self, change: Change) -> Filter:
        """The same filter, once an edit has renamed or deleted columns or a list."""
        wanted = self.renamed(change.renamed).in_renamed_list(change.list_change)
        gone = change.columns_before.keys() - change.columns_after.keys()
        kept = tuple(each for each in wanted.conditions if each.column not in gone)
        is_deleted = change.list_change and not change.list_change.new
        has_left = is_deleted and self._is_in(change.list_change)
        return replace(wanted, conditions=kept, within=None if has_left else wanted.within)

    def in_renamed_list(self, change: ListChange | None) -> Filter:
        """Within its list under the new name, if that is the list which has got one."""
        return (
            replace(self, within=change.new)
            if change and change.new and self._is_in(change)
            else self
        )

    def _is_in(self, change: ListChange | None) -> bool:
        old = change and change.old
        return (
            isinstance(old, str) and isinstance(self.within, str) and fold(self.within) == fold(old)
        )

    def renamed(self, names: Mapping[str, str]) -> Filter:
        """With its conditions on columns' new titles, which `names` has by the old."""
        moved = (
            each._replace(column=names.get(each.column, each.column)) for each in self.conditions
        )
        return replace(self, conditions=tuple(moved))
