"""What the collector is looking for."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple


class Range(NamedTuple):
    """From `low` to `high`, both included. `None` leaves that end open."""

    low: float | None = None
    high: float | None = None

    @property
    def is_open(self) -> bool:
        """Whether every number lies in it."""
        return self.low is None and self.high is None


@dataclass(frozen=True)
class Filter:
    """Conditions that a card must all meet. `Filter()` lets every card through.

    Every word of `text` must occur in the name, a move or one of the owner's columns. No `types`
    means any type. `damage` tests a card's mean damage as it is shown, cut to one decimal, so
    `Range(20, 39.9)` and `Range(40, 59.9)` leave no gap.
    """

    text: str = ""
    types: frozenset[str] = frozenset()
    shiny_only: bool = False
    duplicates_only: bool = False
    hp: Range = Range()
    damage: Range = Range()

    @property
    def is_active(self) -> bool:
        """Whether any condition is set."""
        return self != Filter()
