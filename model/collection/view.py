"""The rows on show: a collection filtered, sorted and stacked, with its totals."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from itertools import compress
from operator import mul

from model.collection.columns import (
    COPIES,
    DAMAGE,
    HP,
    KEY_KINDS,
    SHINY,
    TYPE,
    AnyColumn,
    OwnColumn,
    Sort,
    cell_in,
    figure_in,
)
from model.collection.filter import Condition, Filter, Part, Range
from model.collection.index import Index
from model.collection.lists import copies_in_list
from model.collection.roles import roles_of
from model.collection.search import Term, parse_search, passing
from model.collection.text import fold
from model.collection.worth import amount_in, total_of
from model.trading import TYPES, Card, cut_to_tenths, power

_POWER_OF_ONE_DAMAGE = power(Card("Unit", TYPES[0], 1, {"Unit": 1}, False))


Counts = Sequence[int] | Mapping[int, int]
"""A number of copies by entry."""


@dataclass(frozen=True)
class Totals:
    """The figures of some cards, by copies. An amount is None where there is no column for it."""

    shiny: int
    average_damage: float
    most_powerful: int | None
    copies: int = field(default=0, compare=False)
    value: Decimal | None = None


@dataclass(frozen=True)
class View:
    """Entries in the order shown: all `matches`, and the `rows`, where a stack takes only one.

    `counts` has the copies that each match stands for here: its quantity, or in a list as many as
    that asks for. `by_type` counts copies as if no type had been chosen. All three are None while a
    large collection is still being counted.
    """

    matches: Sequence[int]
    rows: Sequence[int]
    totals: Totals | None = None
    by_type: Mapping[str, int] | None = None
    _design_of: Sequence[int] = ()
    _copies: Sequence[int] = ()
    counts: Counts | None = None

    def copies(self, row: int) -> int:
        """How many cards this row's entry stands for."""
        if self._copies:
            return self._copies[self._design_of[row]]
        return 1 if self.counts is None else self.counts[row]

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
    entries: Sequence[int],
    index: Index,
    wanted: Filter,
    sort: Sort | None,
    stacked: bool,
    columns: Sequence[AnyColumn] = (),
) -> View:
    """Apply the filter, the sort and the stacking. The index may raise `OutOfTime`.

    `columns` are those that a search or a condition may name.
    """
    type_of = index.values(TYPE.key)
    listed, counts = _listed(entries, index, wanted.within, columns)
    matches = _of_any_type(listed, entries, index, wanted, columns)
    by_type: Counter[str] = Counter()
    pairs = zip(map(type_of.__getitem__, matches), map(counts.__getitem__, matches), strict=True)
    for (kind, copies), rows in Counter(pairs).items():
        by_type[kind] += copies * rows
    if types := wanted.types:
        matches = [entry for entry in matches if type_of[entry] in types]
    totals = totals_of(matches, index, counts, roles_of(each.title for each in columns).value)
    printing_of = index.values(index.printing) if stacked else ()
    for level in reversed(sort.levels if sort else ()):
        matches = _sorted(matches, index, level)
    if not stacked:
        return View(matches, matches, totals, by_type, counts=counts)
    tops: dict[int, int] = {}
    stacks = [0] * len(printing_of)
    for entry in matches:
        tops.setdefault(printing_of[entry], entry)
        stacks[printing_of[entry]] += counts[entry]
    return View(matches, list(tops.values()), totals, by_type, printing_of, stacks, counts)


def _listed(
    entries: Sequence[int], index: Index, within: Part | str | None, columns: Sequence[AnyColumn]
) -> tuple[Sequence[int], Counts]:
    """The entries of a list, and how many copies each stands for in it."""
    quantities = index.values(COPIES.key)
    if within is None:
        return entries, quantities
    if within is Part.WANTED:
        counts = {entry: 1 for entry in entries if not quantities[entry]}
    elif within is Part.SPARES:
        printing_of, kept, counts = index.values(index.printing), set(), {}
        for entry in filter(quantities.__getitem__, entries):
            if spare := quantities[entry] - (printing_of[entry] not in kept):
                counts[entry] = spare
            kept.add(printing_of[entry])
    else:
        cells = index.values(cell_in(roles_of(each.title for each in columns).lists or ""))
        asked = {cell: copies_in_list(cell, within) for cell in set(cells)}
        counts = {entry: asked[cells[entry]] for entry in entries if asked[cells[entry]]}
    return list(counts), counts


def _of_any_type(
    entries: Sequence[int],
    whole: Sequence[int],
    index: Index,
    wanted: Filter,
    columns: Sequence[AnyColumn],
) -> Sequence[int]:
    if wanted.duplicates_only:
        design_of = index.values(index.design)
        copies = index.copies(whole)
        entries = [entry for entry in entries if copies[design_of[entry]] > 1]
    if wanted.shiny_only:
        entries = list(filter(index.values(SHINY.key).__getitem__, entries))
    if not wanted.hp.is_open:
        entries = _within(entries, index.values(HP.key), wanted.hp)
    if not wanted.damage.is_open:
        entries = _within(entries, index.values(DAMAGE.key), _as_powers(wanted.damage))
    by_title = {column.title: column for column in reversed(columns)}
    terms = parse_search(wanted.text, columns)
    for condition in wanted.conditions:
        if condition.column in by_title:
            terms += _terms_of(condition, by_title[condition.column])
    return passing(entries, index, terms)


def _terms_of(condition: Condition, column: AnyColumn) -> Iterator[Term]:
    if condition.values:
        yield Term("", False, column.folded_text, set(map(fold, condition.values)).__contains__)
    if text := fold(condition.text.strip()):
        yield Term("", False, column.folded_text, lambda shown: text in shown)
    if not condition.limits.is_open:
        yield Term("", False, figure_in(column), condition.limits.holds)


def _within(entries: Sequence[int], values: Sequence[int], limits: Range) -> list[int]:
    low = -math.inf if limits.low is None else limits.low
    high = math.inf if limits.high is None else limits.high
    return [entry for entry in entries if low <= values[entry] <= high]


def _as_powers(damage: Range) -> Range:
    """The powers of the cards whose average damage, cut to tenths, lies in the range."""
    tenth = _POWER_OF_ONE_DAMAGE // 10
    low, high = (None if end is None else Fraction(str(end)) * 10 for end in damage)
    return Range(
        None if low is None else math.ceil(low) * tenth,
        None if high is None else (math.floor(high) + 1) * tenth - 1,
    )


def totals_of(
    matches: Sequence[int],
    index: Index,
    counts: Counts | None = None,
    value_column: str | None = None,
) -> Totals:
    """The figures of these entries, by `counts` or else their quantities. May raise `OutOfTime`."""
    count_of = (index.values(COPIES.key) if counts is None else counts).__getitem__
    owned = list(filter(count_of, matches))
    copies = list(map(count_of, owned))
    powers = list(map(index.values(DAMAGE.key).__getitem__, owned))
    value = None
    if value_column is not None:
        amounts = map(index.values(amount_in(value_column)).__getitem__, owned)
        alike = Counter(zip(amounts, copies, strict=True))  # Decimals are slow, and prices repeat.
        value = total_of((amount, each * rows) for (amount, each), rows in alike.items())
    mean = Fraction(sum(map(mul, powers, copies)), _POWER_OF_ONE_DAMAGE * (sum(copies) or 1))
    return Totals(
        shiny=sum(compress(copies, map(index.values(SHINY.key).__getitem__, owned))),
        average_damage=cut_to_tenths(mean),
        most_powerful=owned[powers.index(max(powers))] if owned else None,
        copies=sum(copies),
        value=value,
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
