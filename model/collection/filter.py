"""What the collector is looking for."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum
from typing import NamedTuple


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
        number = key.toordinal() if isinstance(key, date) else key
        if not isinstance(number, int | float):
            return False
        return (self.low is None or self.low <= number) and (
            self.high is None or number <= self.high
        )


_ANY = Range()
_THOUSANDS = re.compile(r"[0-9]{1,3}(,[0-9]{3}){1,4}(\.[0-9]*)?")
_NUMBER = re.compile(r"[0-9]{1,15}([.,][0-9]*)?")


def parse_limit(text: str) -> float | None:
    """One end of a range as typed: `50`, `39.5`, `39,5`, `1,200`, or nothing for an open end."""
    text = text.strip()
    if _THOUSANDS.fullmatch(text):
        return float(text.replace(",", ""))
    if _NUMBER.fullmatch(text):
        return float(text.replace(",", "."))
    if text:
        raise ValueError(f"{text} is not a number from 0 up.")
    return None


class Condition(NamedTuple):
    """What one column, named by its title, must hold. A part that is left empty asks nothing.

    The cell as it is shown must be one of `values` ("" for a blank) and hold `text`, in any letter
    case. Its number must lie in `limits`; for a date, that is its `toordinal()`.
    """

    column: str
    values: frozenset[str] = frozenset()
    limits: Range = _ANY
    text: str = ""


class Part(Enum):
    """The lists that every collection has."""

    WANTED = "wanted"
    """The rows of quantity 0."""
    SPARES = "spares"
    """The copies of each printing beyond the one that is kept."""


@dataclass(frozen=True)
class Filter:
    """Conditions that a card must all meet. `Filter()` lets every card through.

    `text` is a search, as `search` reads it. `within` is a list, by its name. No `types` means
    any type. `damage` tests a card's average damage as it is shown, cut to one decimal, so
    `Range(20, 39.9)` and `Range(40, 59.9)` leave no gap.
    """

    text: str = ""
    types: frozenset[str] = frozenset()
    shiny_only: bool = False
    duplicates_only: bool = False
    hp: Range = _ANY
    damage: Range = _ANY
    conditions: tuple[Condition, ...] = ()
    within: Part | str | None = None

    @property
    def is_active(self) -> bool:
        """Whether any condition is set."""
        return self != Filter()

    def renamed(self, names: Mapping[str, str]) -> Filter:
        """With its conditions on columns' new titles, which `names` has by the old."""
        moved = (
            each._replace(column=names.get(each.column, each.column)) for each in self.conditions
        )
        return replace(self, conditions=tuple(moved))
