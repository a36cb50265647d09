"""What the collector is looking for."""

from __future__ import annotations

import re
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
    hp: Range = _ANY
    damage: Range = _ANY

    @property
    def is_active(self) -> bool:
        """Whether any condition is set."""
        return self != Filter()
