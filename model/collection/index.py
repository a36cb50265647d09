"""Facts about every card, worked out once, so that finding and sorting only look them up."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import cache, partial
from time import perf_counter
from typing import Any

from model.collection.text import fold
from model.trading import Card, format_extra
from model.trading.fields import Waiting

Fact = Callable[[Card], Any]

_BATCH = 500


class OutOfTime(Exception):
    """A fact is not known for every card yet. Asking again carries on where this left off."""


def search_text(card: Card, waiting: frozenset[str] = frozenset()) -> str:
    """All that a search looks through: the name, the moves and the owner's columns."""
    parts = [name for name, _ in card.moves]
    parts.append(card.name)
    for column, value in card.extras.items():
        if column not in waiting and not isinstance(value, Waiting):
            parts.append(format_extra(value))
    return fold("\n".join(parts))


@cache  # The index knows a fact by its function.
def search_without(waiting: frozenset[str]) -> Fact:
    """`search_text` for a collection in which these columns wait for the spreadsheet."""
    return partial(search_text, waiting=waiting) if waiting else search_text


class Index:
    """For each fact, a list of its values by entry. Entries never change, so nothing goes stale."""

    def __init__(self, versions: Sequence[Card]) -> None:
        self._versions = versions
        self._values: dict[Fact, list[Any]] = {}
        self._designs: dict[Card, int] = {}
        # As a method it would make a cycle, which keeps a closed collection in memory.
        self.design: Fact = partial(_design, self._designs)
        self.search_text: Fact = search_text
        self._copies: tuple[Sequence[int], list[int]] = (), []
        self._seconds_left = math.inf

    def allow(self, seconds: float) -> None:
        """Limit the time that `values` may spend, from now on, on cards it has not seen."""
        self._seconds_left = seconds

    def values(self, fact: Fact) -> list[Any]:
        """The fact for every entry. Raises `OutOfTime` if that takes longer than allowed."""
        known = self._values.setdefault(fact, [])
        while True:
            start = perf_counter()
            known += map(fact, self._versions[len(known) : len(known) + _BATCH])
            self._seconds_left -= perf_counter() - start
            if len(known) == len(self._versions):
                return known
            if self._seconds_left <= 0:
                raise OutOfTime

    def copies(self, entries: Sequence[int]) -> list[int]:
        """How many of the entries have each design. Asking again about the same list is free."""
        if self._copies[0] is not entries:
            design_of = self.values(self.design)
            counts = [0] * len(self._designs)
            for entry in entries:
                counts[design_of[entry]] += 1
            self._copies = entries, counts
        return self._copies[1]


def _design(known: dict[Card, int], card: Card) -> int:
    """The fact that identical copies share: a number that no other card has."""
    return known.setdefault(card, len(known))
