"""The rows on show: a collection filtered, sorted and stacked, with its totals."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from model.collection.columns import DAMAGE, HP, KEY_KINDS, SHINY, TYPE, OwnColumn, Sort
from model.collection.filter import Filter, Range
from model.collection.index import Index
from model.collection.text import fold
from model.trading import TYPES, Card, cut_to_tenths, power

_POWER_OF_ONE_DAMAGE = power(Card("Unit", TYPES[0], 1, {"Unit": 1}, False))


@dataclass(frozen=True)
class Totals:
    """The figures of some cards."""

    shiny: int
    average_damage: float
    most_powerful: int | None


@dataclass(frozen=True)
class View:
    """Entries in the order shown: all `matches`, and the `rows`, where a stack takes only one.

    `by_type` counts the matches as if no type had been chosen. It and `totals` are None while a
    large collection is still being counted.
    """

    matches: Sequence[int]
    rows: Sequence[int]
    totals: Totals | None = None
    by_type: Mapping[str, int] | None = None
    _design_of: Sequence[int] = ()
    _copies: Sequence[int] = ()

    def copies(self, row: int) -> int:
        """How many cards this row's entry stands for."""
        return self._copies[self._design_of[row]] if self._copies else 1

    def unstacked(self, rows: Iterable[int]) -> list[int]:
        """Every entry that these rows stand for."""
        return self._alike(rows, self.matches)

    def rows_for(self, entries: Iterable[int]) -> list[int]:
        """The entries, each replaced by the top of its stack."""
        return self._alike(entries, self.rows)

    def _alike(self, entries: Iterable[int], among: Sequence[int]) -> list[int]:
        if not self._copies:
            return list(entries)
        design_of = self._design_of
        designs = set(map(design_of.__getitem__, entries))
        return [entry for entry in among if design_of[entry] in designs]


def build_view(
    entries: Sequence[int], index: Index, wanted: Filter, sort: Sort | None, stacked: bool
) -> View:
    """Apply the filter, the sort and the stacking. The index may raise `OutOfTime`."""
    type_of = index.values(TYPE.key)
    matches = _of_any_type(entries, index, wanted)
    by_type = Counter(map(type_of.__getitem__, matches))
    if types := wanted.types:
        matches = [entry for entry in matches if type_of[entry] in types]
    totals = totals_of(matches, index)
    design_of = index.values(index.design) if stacked else ()
    if sort:
        matches = _sorted(matches, index, sort)
    if not stacked:
        return View(matches, matches, totals, by_type)
    copies = [0] * len(design_of)
    rows = []
    for entry in matches:
        design = design_of[entry]
        if not copies[design]:
            rows.append(entry)
        copies[design] += 1
    return View(matches, rows, totals, by_type, design_of, copies)


def _of_any_type(entries: Sequence[int], index: Index, wanted: Filter) -> Sequence[int]:
    if wanted.duplicates_only:
        design_of = index.values(index.design)
        copies = index.copies(entries)
        entries = [entry for entry in entries if copies[design_of[entry]] > 1]
    if wanted.shiny_only:
        entries = list(filter(index.values(SHINY.key).__getitem__, entries))
    if not wanted.hp.is_open:
        entries = _within(entries, index.values(HP.key), wanted.hp)
    if not wanted.damage.is_open:
        entries = _within(entries, index.values(DAMAGE.key), _as_powers(wanted.damage))
    for word in sorted(set(fold(wanted.text).split()), key=len, reverse=True):
        text_of = index.values(index.search_text)
        entries = [entry for entry in entries if word in text_of[entry]]
    return entries


def _within(entries: Sequence[int], values: Sequence[int], limits: Range) -> list[int]:
    low = -math.inf if limits.low is None else limits.low
    high = math.inf if limits.high is None else limits.high
    return [entry for entry in entries if low <= values[entry] <= high]


def _as_powers(damage: Range) -> Range:
    """The powers of the cards whose mean damage, cut to tenths, lies in the range."""
    tenth = _POWER_OF_ONE_DAMAGE // 10
    low, high = (None if end is None else Fraction(str(end)) * 10 for end in damage)
    return Range(
        None if low is None else math.ceil(low) * tenth,
        None if high is None else (math.floor(high) + 1) * tenth - 1,
    )


def totals_of(matches: Sequence[int], index: Index) -> Totals:
    """The figures of these entries. The index may raise `OutOfTime`."""
    if not matches:
        return Totals(0, 0.0, None)
    powers = list(map(index.values(DAMAGE.key).__getitem__, matches))
    return Totals(
        shiny=sum(map(index.values(SHINY.key).__getitem__, matches)),
        average_damage=cut_to_tenths(Fraction(sum(powers), _POWER_OF_ONE_DAMAGE * len(powers))),
        most_powerful=matches[powers.index(max(powers))],
    )


def _sorted(entries: Sequence[int], index: Index, sort: Sort) -> list[int]:
    keys = index.values(sort.column.key)
    if not isinstance(sort.column, OwnColumn):
        return sorted(entries, key=keys.__getitem__, reverse=sort.descending)
    groups: dict[type, list[int]] = {kind: [] for kind in (*KEY_KINDS, type(None))}
    for entry in entries:
        groups[type(keys[entry])].append(entry)
    ordered: list[int] = []
    for kind in reversed(KEY_KINDS) if sort.descending else KEY_KINDS:
        ordered += sorted(groups[kind], key=keys.__getitem__, reverse=sort.descending)
    return ordered + groups[type(None)]  # Blanks come last either way, as in a spreadsheet.
