"""The rows on show: a collection filtered, sorted and stacked, with its totals."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from model.collection.columns.column import Column, by_title
from model.collection.columns.kinds import KEY_TYPES
from model.collection.query.filter import Condition, Filter
from model.collection.query.index import Index, is_shiny, picker
from model.collection.query.list_contents import Counts, contents_of
from model.collection.query.misfits import misfit_counts
from model.collection.query.search import Term, parse_search, passing
from model.collection.query.sort import Sort
from model.collection.query.stock import Stock
from model.collection.statistics.totals import SummedColumns, Totals, totals_of
from model.values.text import fold


class Found(NamedTuple):
    """The `matches` of a filter in the collection's order, out of the rows that are `listed`."""

    listed: Sequence[int]
    counts: Counts
    matches: Sequence[int]


@dataclass(frozen=True)
class View:
    """Versions in the order shown: all `matches`, and the `rows`, where a stack takes only one.

    `counts` has the copies that each match stands for here: its quantity, or in a list as many as
    that asks for. `out_of` is the copies before any filter.
    """

    matches: Sequence[int]
    rows: Sequence[int]
    totals: Totals
    most_powerful: int | None
    counts: Counts
    out_of: int
    stock: Stock
    _twin_of: Sequence[int] = ()
    _copies: Sequence[int] = ()

    def copies(self, row: int) -> int:
        """How many cards this row's version stands for."""
        return self._copies[self._twin_of[row]] if self._copies else self.counts[row]

    def unstacked(self, rows: Iterable[int]) -> list[int]:
        """Every version that these rows stand for."""
        return self._alike(rows, self.matches)

    def rows_for(self, version_ids: Iterable[int]) -> list[int]:
        """The versions, each replaced by the top of its stack."""
        return self._alike(version_ids, self.rows)

    def tops_of(self, version_ids: Iterable[int]) -> dict[int, int]:
        """The top of the stack that each of these matches is in."""
        tops = {self._twin_of[row]: row for row in self.rows}
        return {each: tops[self._twin_of[each]] for each in version_ids}

    def _alike(self, version_ids: Iterable[int], among: Sequence[int]) -> list[int]:
        if not self._copies:
            return list(version_ids)
        twin_of = self._twin_of
        twins = set(map(twin_of.__getitem__, version_ids))
        return [version_id for version_id in among if twin_of[version_id] in twins]


def find(
    version_ids: Sequence[int], index: Index, wanted: Filter, columns: Sequence[Column]
) -> Found:
    """Apply a filter."""
    lists = next((column.title for column in columns if column.role == "lists"), None)
    listed, counts = contents_of(version_ids, index, wanted.within, lists)
    return Found(listed, counts, _matching(listed, version_ids, index, wanted, columns))


def unordered_view(
    version_ids: Sequence[int],
    index: Index,
    wanted: Filter,
    columns: Sequence[Column],
    summed: SummedColumns,
) -> View:
    """Apply a filter and total the matches. `columns` are those that the filter may name."""
    stock = index.stock(version_ids)
    listed, counts, matches = find(version_ids, index, wanted, columns)
    totals = totals_of_versions(matches, index, counts, summed)
    totals.wanted = len(stock.wanted.intersection(matches)) if totals.wanted else 0
    best = None if totals.most_powerful is None else matches[totals.most_powerful]
    out_of = totals.copies if len(matches) == len(listed) else sum(picker(listed)(counts))
    return View(matches, matches, totals, best, counts, out_of, stock)


def totals_of_versions(
    version_ids: Sequence[int], index: Index, counts: Counts, summed: SummedColumns
) -> Totals:
    """The totals of these versions, each with as many copies as `counts` has for it."""
    pick = picker(version_ids)
    return totals_of(zip(pick(index.values(summed)), pick(counts), strict=True))


def ordered(view: View, index: Index, stacked: bool, order: Sequence[int] | None) -> View:
    """An `unordered_view`, stacked, and in the `order` of the whole collection if it is sorted."""
    matches = view.matches
    if order is not None:
        is_whole = len(matches) == len(order)
        matches = order if is_whole else list(filter(set(matches).__contains__, order))
    if not stacked:
        return replace(view, matches=matches, rows=matches)
    twin_of = index.twins()
    tops: dict[int, int] = {}
    stacks = [0] * (max(twin_of, default=0) + 1)
    for version_id in matches:
        tops.setdefault(twin_of[version_id], version_id)
        stacks[twin_of[version_id]] += view.copies(version_id)
    rows = list(tops.values())
    return replace(view, matches=matches, rows=rows, _twin_of=twin_of, _copies=stacks)


def in_order(version_ids: Sequence[int], index: Index, sort: Sort) -> Sequence[int]:
    """The versions sorted."""
    for level in reversed(sort.levels):
        version_ids = _sorted(version_ids, index.values(level.column.key), level)
    return version_ids


def _matching(
    version_ids: Sequence[int],
    whole: Sequence[int],
    index: Index,
    wanted: Filter,
    columns: Sequence[Column],
) -> Sequence[int]:
    if wanted.duplicates_only:
        place_of = index.stock(whole).place_of
        version_ids = [each for each in version_ids if place_of(each).copies_of_card > 1]
    if wanted.shiny_only:
        version_ids = list(filter(index.values(is_shiny).__getitem__, version_ids))
    if wanted.misfits_only:
        version_ids = list(filter(misfit_counts(index, columns).__getitem__, version_ids))
    named = by_title(columns)
    terms = parse_search(wanted.text, columns)
    for condition in wanted.conditions:
        if condition.column in named:
            terms += _terms_of(condition, named[condition.column])
    return passing(version_ids, index, terms)


def _terms_of(condition: Condition, column: Column) -> Iterator[Term]:
    if condition.values:
        yield Term("", False, column.folded_text, set(map(fold, condition.values)).__contains__)
    if text := fold(condition.text.strip()):
        yield Term("", False, column.folded_text, lambda shown: text in shown)
    if not condition.limits.is_open:
        yield Term("", False, column.figure, condition.limits.holds)


def _sorted(version_ids: Sequence[int], keys: Sequence[Any], sort: Sort) -> list[int]:
    groups: dict[type, list[int]] = {kind: [] for kind in (*KEY_TYPES, type(None))}
    for version_id in version_ids:
        groups[type(keys[version_id])].append(version_id)
    rows: list[int] = []
    for kind in reversed(KEY_TYPES) if sort.descending else KEY_TYPES:
        rows += sorted(groups[kind], key=keys.__getitem__, reverse=sort.descending)
    return rows + groups[type(None)]  # Blanks come last either way, as in a spreadsheet.
