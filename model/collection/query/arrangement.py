"""How one file is shown: its sort, its columns' order, widths and kinds, and its saved filters."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, convert, to_builtins
from msgspec.structs import asdict

from model.collection.columns.column import Column, by_title
from model.collection.columns.kinds import KINDS, Kind
from model.collection.query.filter import BuiltInList, Condition, Filter, Range
from model.collection.query.sort import Sort
from model.stored import CellText, one_of
from model.values.cells import MAX_TEXT

WIDEST_COLUMN = 100_000

SortLevels = tuple[tuple[str, bool], ...]
"""Columns' titles, the foremost first, each with whether it descends."""


@dataclass(frozen=True)
class Arrangement:
    """Columns go by their titles, and one that the collection lacks is passed over."""

    sort: SortLevels = ()
    widths: Mapping[str, int] = field(default_factory=dict)
    hidden: frozenset[str] = frozenset()
    kinds: Mapping[str, Kind] = field(default_factory=dict)
    filters: Mapping[str, Filter] = field(default_factory=dict)
    """The saved filters, by name."""
    empty_lists: tuple[str, ...] = ()
    """The lists that no card is in, for which the file has no place."""
    order: tuple[str, ...] = ()
    """The table's columns from left to right, once the owner has moved one."""

    def sort_among(self, columns: Iterable[Column]) -> Sort | None:
        """The sort, by those of its columns that are among these."""
        named = by_title(list(columns))
        return Sort.by(Sort(named[title], down) for title, down in self.sort if title in named)

    def renamed(self, names: Mapping[str, str]) -> Arrangement:
        """With columns under their new titles, which `names` has by the old."""

        def moved(by_title: Mapping[str, Any]) -> dict[str, Any]:
            kept = {title: value for title, value in by_title.items() if title not in names}
            return kept | {new: by_title[old] for old, new in names.items() if old in by_title}

        return Arrangement(
            tuple((names.get(title, title), down) for title, down in self.sort),
            moved(self.widths),
            frozenset(names.get(title, title) for title in self.hidden),
            moved(self.kinds),
            {name: wanted.renamed(names) for name, wanted in self.filters.items()},
            self.empty_lists,
            tuple(names.get(title, title) for title in self.order),
        )


def levels_of(sort: Sort | None) -> SortLevels:
    """A sort as an `Arrangement` holds it."""
    return tuple((level.column.title, level.descending) for level in (sort.levels if sort else ()))


_Limit = Annotated[float, Meta(ge=-1e308, le=1e308)] | None
_Range = tuple[_Limit, _Limit]


class _StoredFilter(Struct):
    text: CellText
    shiny: bool
    duplicates: bool
    conditions: list[tuple[CellText, list[CellText], _Range, CellText]]
    part: BuiltInList | None
    list_name: CellText | None = msgspec.field(name="list")
    misfits: bool = False

    @classmethod
    def of(cls, wanted: Filter) -> _StoredFilter:
        return cls(
            wanted.text[:MAX_TEXT],
            wanted.shiny_only,
            wanted.duplicates_only,
            [
                (column, sorted(values), limits, text[:MAX_TEXT])
                for column, values, limits, text in wanted.conditions
            ],
            wanted.within if isinstance(wanted.within, BuiltInList) else None,
            wanted.within if isinstance(wanted.within, str) else None,
            wanted.misfits_only,
        )

    def to_filter(self) -> Filter:
        return Filter(
            self.text,
            self.shiny,
            self.duplicates,
            tuple(
                Condition(column, frozenset(values), Range(*limits), text)
                for column, values, limits, text in self.conditions
            ),
            self.part or self.list_name,
            self.misfits,
        )


class _StoredArrangement(Struct):
    sort: tuple[tuple[CellText, bool], ...]
    widths: Mapping[CellText, Annotated[int, Meta(ge=0, le=WIDEST_COLUMN)]]
    hidden: frozenset[CellText]
    kinds: Mapping[CellText, Annotated[str, one_of(KINDS)]]
    filters: dict[CellText, _StoredFilter]
    empty_lists: tuple[CellText, ...]
    order: tuple[CellText, ...] = ()


def arrangements_to_data(files: Mapping[str, Arrangement]) -> dict[str, Any]:
    """Arrangements, by their files' paths, as JSON values."""

    def stored(each: Arrangement) -> _StoredArrangement:
        filters = {name: _StoredFilter.of(wanted) for name, wanted in each.filters.items()}
        kinds = {title: kind.key for title, kind in each.kinds.items()}
        return _StoredArrangement(**{**vars(each), "filters": filters, "kinds": kinds})

    return {"files": {path: to_builtins(stored(each)) for path, each in files.items()}}


def arrangements_from_data(data: Mapping[str, Any]) -> dict[str, Arrangement]:
    """Read what `arrangements_to_data` wrote. Raises one of `stored.DAMAGE`."""

    def restored(each: _StoredArrangement) -> Arrangement:
        filters = {name: wanted.to_filter() for name, wanted in each.filters.items()}
        kinds = {title: KINDS[key] for title, key in each.kinds.items()}
        return Arrangement(**{**asdict(each), "filters": filters, "kinds": kinds})

    if data.get("version") == 1:
        for each in dict(data["files"]).values():
            for wanted in dict(each["filters"]).values():
                wanted["conditions"] += _conditions_of_version_1(wanted)
    files = convert(data["files"], dict[str, _StoredArrangement])
    return {path: restored(each) for path, each in files.items()}


def _conditions_of_version_1(wanted: Mapping[str, Any]) -> list[list[Any]]:
    """It kept what a filter asks of Type, HP and Damage apart from the other conditions."""
    open_range = [None, None]
    conditions = [
        ["Type", wanted["types"], open_range, ""],
        ["HP", [], wanted["hp"], ""],
        ["Damage", [], wanted["damage"], ""],
    ]
    return [each for each in conditions if each[1] or each[2] != open_range]
