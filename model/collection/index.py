"""Facts about every card, worked out once, so that finding and sorting only look them up."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Callable, Container, Hashable, Mapping, Sequence
from functools import cache, partial
from operator import attrgetter, itemgetter
from time import perf_counter
from typing import Any

from model.collection.roles import roles_of
from model.collection.text import fold
from model.trading import PICTURE_COLUMN, Card, format_extra
from model.trading.fields import Waiting

Fact = Callable[[Card], Any]

quantity_of: Fact = attrgetter("quantity")

_BATCH = 500
_MANY = 4 * _BATCH
_PUNCTUATION = re.compile(r"[^\w\s]+")


class OutOfTime(Exception):
    """A fact is not known for every card yet. Asking again carries on where this left off."""


def picker(entries: Sequence[int]) -> Callable[[Any], Sequence[Any]]:
    """Gives these entries' values from a list by entry, twice as fast as a loop."""
    if len(entries) > 1:
        return itemgetter(*entries)
    return lambda values: [values[entry] for entry in entries]


def search_text(card: Card, waiting: frozenset[str] = frozenset()) -> str:
    """All that a search looks through: the name, the moves and the owner's columns."""
    parts = [name for name, _ in card.moves]
    parts.append(card.name)
    if _PUNCTUATION.search(names := fold("\n".join(parts))):  # So that karo finds Ka-Ro.
        parts += _PUNCTUATION.sub("", names), _PUNCTUATION.sub(" ", names)
    for column, value in card.extras.items():
        if column not in waiting and column != PICTURE_COLUMN and not isinstance(value, Waiting):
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
        self._ignored: frozenset[str] = frozenset()
        self.printing: Fact = partial(_printing, {}, self._ignored)
        self._copies: tuple[Sequence[int], list[int]] = (), []
        self._twins: tuple[Sequence[int], Mapping[int, int]] = (), {}
        self._some_printings: dict[int, int] = {}
        self._seconds_left = math.inf

    def allow(self, seconds: float) -> None:
        """Limit the time that `values` may spend, from now on, on cards it has not seen."""
        self._seconds_left = seconds

    def tell_apart_without(self, ignored: frozenset[str]) -> None:
        """Let `printing` pass over these columns too, such as a total that follows the quantity."""
        if ignored != self._ignored:
            self._values.pop(self.printing, None)
            self._twins, self._some_printings = ((), {}), {}
            self._ignored, self.printing = ignored, partial(_printing, {}, ignored)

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
        """How many copies the entries have of each design. Asking again is free."""
        if self._copies[0] is not entries:
            design_of, quantities = self.values(self.design), self.values(quantity_of)
            counts = [0] * len(self._designs)
            for entry in entries:
                counts[design_of[entry]] += quantities[entry]
            self._copies = entries, counts
        return self._copies[1]

    def twins(self, entries: Sequence[int]) -> Mapping[int, int]:
        """For each entry whose design another has too, the first entry of its printing.

        Unlike `printing`, it spends nothing on the rest. May raise `OutOfTime`.
        """
        if self._twins[0] is not entries:
            designs = picker(entries)(self.values(self.design))
            rows, known = Counter(designs), self._some_printings
            alike = (
                []
                if len(rows) == len(entries)
                else [
                    entry
                    for entry, design in zip(entries, designs, strict=True)
                    if rows[design] > 1
                ]
            )
            start = perf_counter()
            for done, entry in enumerate([entry for entry in alike if entry not in known], 1):
                known[entry] = self.printing(self._versions[entry])
                if done % _MANY == 0 and perf_counter() - start > self._seconds_left:
                    raise OutOfTime
            firsts: dict[int, int] = {}
            self._twins = entries, {each: firsts.setdefault(known[each], each) for each in alike}
        return self._twins[1]


def printing_of(card: Card, ignored: Container[str] = ()) -> Hashable:
    """What rows share if they are copies of one thing: all but their quantity and their lists."""
    counting = card.quantity_column, roles_of(card.extras).lists
    own = (
        pair for pair in card.extras.items() if pair[0] not in counting and pair[0] not in ignored
    )
    return card, *sorted(own, key=itemgetter(0))


def _printing(known: dict[Hashable, int], ignored: Container[str], card: Card) -> int:
    return known.setdefault(printing_of(card, ignored), len(known))


def _design(known: dict[Card, int], card: Card) -> int:
    """A number that equal cards share, whatever their own columns hold."""
    return known.setdefault(card, len(known))
