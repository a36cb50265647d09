"""The sets of a collection as binders: a pocket for each card, and how many are filled."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import NamedTuple

from model.cardlist.identity import name_of
from model.cardlist.row import Row
from model.cardlist.vocabulary import is_given, squeezed
from model.collection.collection import Collection
from model.collection.columns.column import column_of
from model.values.text import fold, natural_key

POCKETS_A_PAGE = 9

# 12, 012/102, 12b, BS-012, TG12/TG30 and "12 of 102". A letter after the number marks a variant.
_NUMBER = re.compile(
    r"(?P<prefix>.*?)(?P<number>[0-9]{1,6})[a-z]?(?:\s*(?:/|of)\s*[^0-9]*(?P<size>[0-9]{1,6}))?"
)
_PLAIN_PREFIX = re.compile(r"#|^n[or]\b\.?|\s")
_AS_WRITTEN = re.compile(_NUMBER.pattern, re.IGNORECASE)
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

    `beyond` counts the different cards owned that lie outside the numbering, such as 103/102.
    """

    name: str
    owned: int
    size: int
    basis: Basis
    beyond: int = 0


class Pocket(NamedTuple):
    """One card of a set. `number` is as the set's rows write theirs, and "" for none.

    `version_ids` are its rows, the owned ones first, and `card` is the first of them.
    """

    number: str
    version_ids: Sequence[int] = ()
    card: Row | None = None
    copies: int = 0

    @property
    def is_wanted(self) -> bool:
        return self.card is not None and not self.copies

    @property
    def label(self) -> str:
        """Its number without the set's size."""
        parts = _AS_WRITTEN.fullmatch(self.number)
        return self.number[: parts.end("number")] if parts else self.number


class _Number(NamedTuple):
    prefix: str
    number: int
    size: int


@dataclass
class _Set:
    """Version ids by a card's prefix and number or, if it has none, by its name."""

    name: str
    numbered: dict[tuple[str, int], list[int]] = field(default_factory=lambda: defaultdict(list))
    named: dict[str, list[int]] = field(default_factory=lambda: defaultdict(list))
    sizes: Counter[tuple[str, int]] = field(default_factory=Counter)


class Binder:
    """A set's pockets in number order, and then the cards outside its numbering.

    A pocket is made when it is asked for, so a set's size costs nothing.
    """

    def __init__(self, collection: Collection, found: _Set) -> None:
        self.name = found.name
        self._collection, self._found = collection, found
        prefixes = Counter(prefix for prefix, _ in found.numbered).most_common(1)
        self._prefix = prefix = prefixes[0][0] if prefixes else ""
        numbers = [number for each, number in found.numbered if each == prefix]
        printed = [size for (each, size), _ in found.sizes.most_common() if each == prefix]
        self._is_size_printed = bool(printed)
        self._size = printed[0] if printed else max(numbers, default=0)
        self._listed = {n - 1: found.numbered[prefix, n] for n in numbers if n <= self._size}
        self._outside = [key for key in found.numbered if key[0] != prefix or key[1] > self._size]

    def __len__(self) -> int:
        return self._size + len(self._outside) + len(self._found.named)

    @property
    def pages(self) -> int:
        return -(-len(self) // POCKETS_A_PAGE)

    @cached_property
    def completion(self) -> Completion:
        found, size = self._found, self._size
        others = [*map(found.numbered.__getitem__, self._outside), *found.named.values()]
        owned, beyond = (sum(map(self._is_owned, each)) for each in (self._listed.values(), others))
        if not size:
            basis = Basis.WANTED_ROWS if beyond < len(others) else Basis.UNKNOWN
            return Completion(self.name, beyond, len(others), basis)
        if self._is_size_printed:
            basis = Basis.PRINTED_SIZE
        else:
            basis = Basis.WANTED_ROWS if owned < size == len(self._listed) else Basis.HIGHEST_NUMBER
        return Completion(self.name, owned, size, basis, beyond)

    @cached_property
    def owned_by_page(self) -> Counter[int]:
        """How many pockets of each page hold an owned card. Pages count from 0."""
        owned = (place for place, rows in self._rows.items() if self._is_owned(rows))
        return Counter(place // POCKETS_A_PAGE for place in owned)

    @property
    def first_card(self) -> int:
        """The place of the first pocket that has a row."""
        return min(self._rows)

    def pocket(self, place: int) -> Pocket:
        """Places count from 0."""
        if (rows := self._rows.get(place)) is None:
            return Pocket(self._written(place + 1))
        versions = self._collection.versions
        rows = sorted(rows, key=lambda version_id: not versions[version_id].quantity)
        copies = sum(versions[version_id].quantity for version_id in rows)
        return Pocket(self._number_of(rows[0]), rows, versions[rows[0]], copies)

    def place_of(self, version_id: int | None) -> int | None:
        """That of the pocket which holds a row, if one does."""
        return next((place for place, rows in self._rows.items() if version_id in rows), None)

    @cached_property
    def _rows(self) -> dict[int, list[int]]:
        """The version ids in each pocket that has any, by its place."""
        found = self._found
        outside = sorted(self._outside, key=lambda key: (key[0] != self._prefix, key))
        rest = [
            *map(found.numbered.__getitem__, outside),
            *map(found.named.__getitem__, sorted(found.named, key=natural_key)),
        ]
        return self._listed | dict(enumerate(rest, self._size))

    @cached_property
    def _pattern(self) -> tuple[str, int, str]:
        """What stands before a number, its least digits, and the size after it."""
        for place in sorted(self._listed) or [self._size]:  # The lowest shows leading zeros best.
            if parts := _AS_WRITTEN.fullmatch(text := self._number_of(self._rows[place][0])):
                digits = len(parts["number"]) if parts["number"].startswith("0") else 1
                after = text[parts.end("number") :]
                return parts["prefix"], digits, re.sub("^[a-z](?!f)", "", after, flags=re.I)
        return self._prefix, 1, ""

    def _written(self, number: int) -> str:
        before, digits, after = self._pattern
        return f"{before}{number:0{digits}}{after}"

    def _number_of(self, version_id: int) -> str:
        collection, title = self._collection, self._collection.roles.number
        return column_of(collection, title).text(collection.versions[version_id]) if title else ""

    def _is_owned(self, rows: Sequence[int]) -> bool:
        versions = self._collection.versions
        return any(versions[version_id].quantity for version_id in rows)


def binders(collection: Collection, names: Iterable[str] | None = None) -> Iterator[Binder]:
    """Those of the sets with these names, or of all, from A to Z. Wanted rows have pockets too."""
    roles = collection.roles
    if roles.set is None:
        return
    set_column = column_of(collection, roles.set)
    numbers = column_of(collection, roles.number) if roles.number else None
    sets: dict[str, _Set] = {}
    columns = [set_column, *(column_of(collection, each) for each in roles.other_sets)]
    rows = [
        (version_id, card, [text for each in columns if is_given(text := each.text(card))])
        for version_id, card in zip(collection.version_ids, collection.cards, strict=True)
    ]
    key_of: dict[str, str] = {}
    titles: dict[str, str] = {}
    # Rows with both a set's name and its code go first, as they join those with either.
    spellings = dict.fromkeys(tuple(texts) for _, _, texts in rows if texts)
    for spelling in sorted(spellings, key=len, reverse=True):
        words = list(map(squeezed, spelling))
        key = next((key_of[word] for word in words if word in key_of), words[0])
        titles.setdefault(key, spelling[0])
        for word in words:
            key_of.setdefault(word, key)
    for version_id, card, names_given in rows:
        if not names_given:
            continue
        if (found := sets.get(key := key_of[squeezed(names_given[0])])) is None:
            found = sets[key] = _Set(titles[key])
        if numbers and (number := _parse(numbers.text(card))):
            found.numbered[number[:2]].append(version_id)
            if number.size:
                found.sizes[number.prefix, number.size] += 1
        else:
            found.named[name_of(card)].append(version_id)
    keys = sets.keys() if names is None else sets.keys() & map(key_of.get, map(squeezed, names))
    for key in sorted(keys, key=lambda each: natural_key(titles[each])):
        yield Binder(collection, sets[key])


@lru_cache(maxsize=4096)
def _parse(text: str) -> _Number | None:
    if len(text) > _LONGEST_NUMBER or not (parts := _NUMBER.fullmatch(fold(text))):
        return None
    prefix = _PLAIN_PREFIX.sub("", parts["prefix"])
    number = _Number(prefix, int(parts["number"]), int(parts["size"] or 0))
    return number if number.number else None
