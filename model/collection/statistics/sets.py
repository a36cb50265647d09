"""How complete each set is, and what it lacks."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from model.cardlist.row import Row
from model.collection.columns.column import Column
from model.values.text import fold, natural_key

# 12, 012/102, 12b, BS-012, TG12/TG30 and "12 of 102". A letter after the number marks a variant.
_NUMBER = re.compile(
    r"(?P<prefix>.*?)(?P<number>[0-9]{1,6})[a-z]?(?:\s*(?:/|of)\s*[^0-9]*(?P<size>[0-9]{1,6}))?"
)
_PLAIN_PREFIX = re.compile(r"#|^n[or]\b\.?|\s")
_LONGEST_NUMBER = 40


class Basis(Enum):
    """What a set's size is taken from."""

    PRINTED_SIZE = auto()
    """Numbers such as 12/102."""
    WANTED_ROWS = auto()
    """The set's rows, owned and wanted, where they leave no number out."""
    HIGHEST_NUMBER = auto()
    UNKNOWN = auto()
    """Nothing tells, so the size is only what is owned."""


class Completion(NamedTuple):
    """A set has `size` different cards, of which `owned` are there.

    `lacking` names the rest, by numbers and runs such as "7–9", or else by their names. `beyond`
    counts the different cards owned that lie outside the numbering, such as 103/102.
    """

    name: str
    owned: int
    size: int
    basis: Basis
    lacking: tuple[str, ...] = ()
    beyond: int = 0


class _Number(NamedTuple):
    prefix: str
    number: int
    size: int


@dataclass
class _Set:
    """Whether each card is owned, by its number or, if it has none, by its name."""

    name: str
    numbered: dict[_Number, bool] = field(default_factory=dict)
    named: dict[str, bool] = field(default_factory=dict)


class Sets:
    """Cards grouped by their sets. Those of quantity 0 belong to their set, but are lacking."""

    def __init__(
        self, cards: Iterable[Row], set_column: Column, number_column: Column | None
    ) -> None:
        self._sets: dict[str, _Set] = {}
        for card in cards:
            if not (name := set_column.text(card)):
                continue
            if (found := self._sets.get(key := fold(name))) is None:
                found = self._sets[key] = _Set(name)
            if number_column and (number := _parse(number_column.text(card))):
                found.numbered[number] = card.quantity > 0 or found.numbered.get(number, False)
            else:
                found.named[card.name] = card.quantity > 0 or found.named.get(card.name, False)

    def completions(self, names: Iterable[str] | None = None) -> Iterator[Completion]:
        """Those of the sets with these names, or of all, from A to Z."""
        keys = self._sets.keys() if names is None else self._sets.keys() & map(fold, names)
        for key in sorted(keys, key=natural_key):
            found = self._sets[key]
            yield _by_numbers(found) if found.numbered else _by_names(found)


@lru_cache(maxsize=4096)
def _parse(text: str) -> _Number | None:
    if len(text) > _LONGEST_NUMBER or not (parts := _NUMBER.fullmatch(fold(text))):
        return None
    prefix = _PLAIN_PREFIX.sub("", parts["prefix"])
    number = _Number(prefix, int(parts["number"]), int(parts["size"] or 0))
    return number if number.number else None


def _by_names(found: _Set) -> Completion:
    lacking = sorted((name for name, owned in found.named.items() if not owned), key=natural_key)
    basis = Basis.WANTED_ROWS if lacking else Basis.UNKNOWN
    size = len(found.named)
    return Completion(found.name, size - len(lacking), size, basis, tuple(lacking))


def _by_numbers(found: _Set) -> Completion:
    ((prefix, _),) = Counter(each.prefix for each in found.numbered).most_common(1)
    listed = [each for each in found.numbered if each.prefix == prefix]
    sizes = Counter(each.size for each in listed if each.size).most_common(1)
    size = sizes[0][0] if sizes else max(each.number for each in listed)
    held = {(each.prefix, each.number) for each, is_owned in found.numbered.items() if is_owned}
    owned = sorted(number for each, number in held if each == prefix and number <= size)
    if sizes:
        basis = Basis.PRINTED_SIZE
    elif len(owned) < size == len({each.number for each in listed}):
        basis = Basis.WANTED_ROWS
    else:
        basis = Basis.HIGHEST_NUMBER
    beyond = len(held) - len(owned) + sum(found.named.values())
    return Completion(found.name, len(owned), size, basis, tuple(_gaps(owned, size)), beyond)


def _gaps(owned: list[int], size: int) -> Iterator[str]:
    for before, after in pairwise([0, *owned, size + 1]):
        if after - before > 3:
            yield f"{before + 1}–{after - 1}"
        else:
            yield from map(str, range(before + 1, after))
