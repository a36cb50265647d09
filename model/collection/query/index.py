"""Facts about every card, worked out once, so that finding and sorting only look them up."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Hashable, Sequence
from itertools import chain
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple

from model.cardlist.row import Row
from model.values.cells import UncalculatedFormula, format_extra
from model.values.text import fold

Fact = Callable[[Row], Any]

quantity_of: Fact = attrgetter("quantity")
is_shiny: Fact = attrgetter("shiny")
is_wanted: Fact = attrgetter("is_wanted")

_PUNCTUATION = re.compile(r"[^\w\s]+")


def picker(version_ids: Sequence[int]) -> Callable[[Any], Sequence[Any]]:
    """Gives these versions' values from a list by version, twice as fast as a loop."""
    if len(version_ids) > 1:
        return itemgetter(*version_ids)
    return lambda values: [values[version_id] for version_id in version_ids]


def search_text(card: Row) -> str:
    """All that a search looks through: the name, the moves and the owner's columns."""
    names = fold("\n".join([*(name for name, _ in card.moves), card.name]))
    parts = [names]
    if _PUNCTUATION.search(names):  # So that karo finds Ka-Ro.
        parts += _PUNCTUATION.sub("", names), _PUNCTUATION.sub(" ", names)
    for column, value in card.extras.items():
        if column != card.roles.picture_column and not isinstance(value, UncalculatedFormula):
            parts.append(format_extra(value))
    return fold("\n".join(parts))


class Stock(NamedTuple):
    """What is owned: each version's printing and quantity, and the copies of each printing."""

    printing_of: Sequence[int]
    quantities: Sequence[int]
    owned: Sequence[int]


class Index:
    """For each fact, a list of its values by version. The arguments are the collection's own."""

    def __init__(self, versions: Sequence[Row], rewritten: Sequence[int]) -> None:
        self._versions, self._rewritten, self._rewrites_seen = versions, rewritten, len(rewritten)
        self._values: dict[Fact, list[Any]] = {}
        self._numbering = _Numbering(frozenset())
        self._copies: dict[Fact, tuple[Sequence[int], list[int]]] = {}

    @property
    def design(self) -> Fact:
        """Gives a number that equal cards share, whatever their own columns hold."""
        return self._numbering.design

    @property
    def printing(self) -> Fact:
        """Gives a number that the rows of one printing share."""
        return self._numbering.printing

    def set_ignored_columns(self, ignored: frozenset[str]) -> None:
        """Let `printing` pass over these columns too, such as a total that follows the quantity."""
        if ignored != self._numbering.ignored:
            for fact in (self.design, self.printing):
                self._values.pop(fact, None)
            self._copies.clear()
            self._numbering = _Numbering(ignored)

    def values(self, fact: Fact) -> list[Any]:
        """The fact for every version."""
        if self._rewrites_seen < len(self._rewritten):
            # New lists, since the view on show still reads the old ones.
            valid = min(self._rewritten[self._rewrites_seen :])
            self._values = {each: values[:valid] for each, values in self._values.items()}
            self._rewrites_seen = len(self._rewritten)
        known = self._values.setdefault(fact, [])
        known += map(fact, self._versions[len(known) :])
        return known

    def copies(self, version_ids: Sequence[int]) -> list[int]:
        """How many copies the versions have of each design."""
        return self._copies_by(self.design, version_ids)

    def stock(self, version_ids: Sequence[int]) -> Stock:
        """What these versions own of each printing."""
        owned = self._copies_by(self.printing, version_ids)
        return Stock(self.values(self.printing), self.values(quantity_of), owned)

    def _copies_by(self, fact: Fact, version_ids: Sequence[int]) -> list[int]:
        """Asking again about the same versions is free."""
        if fact not in self._copies or self._copies[fact][0] is not version_ids:
            number_of, quantities = self.values(fact), self.values(quantity_of)
            counts = [0] * len(self._numbering)
            for version_id in version_ids:
                counts[number_of[version_id]] += quantities[version_id]
            self._copies[fact] = version_ids, counts
        return self._copies[fact][1]


def printing_of(card: Row, ignored: Container[str] = ()) -> Hashable:
    """What rows share if they are copies of one thing: all but their quantity and their lists."""
    counting = card.roles.quantity, card.roles.lists
    own = [
        pair for pair in card.extras.items() if pair[0] not in counting and pair[0] not in ignored
    ]
    return card, *chain.from_iterable(sorted(own))


class _Numbering:
    """Numbers designs and printings from 0.

    A design's first printing has the design's number. Most have no other, and so cost nothing.
    """

    def __init__(self, ignored: frozenset[str]) -> None:
        self.ignored = ignored
        self._numbers: dict[Hashable, int] = {}
        self._examples: list[Row] = []

    def __len__(self) -> int:
        return len(self._examples)

    def design(self, card: Row) -> int:
        return self._number(card, card)

    def printing(self, card: Row) -> int:
        first = self._examples[design := self._number(card, card)]
        if first is card:
            return design
        printing = printing_of(card, self.ignored)
        is_first = printing == printing_of(first, self.ignored)
        return design if is_first else self._number(printing, card)

    def _number(self, key: Hashable, card: Row) -> int:
        number = self._numbers.setdefault(key, len(self._examples))
        if number == len(self._examples):
            self._examples.append(card)
        return number
