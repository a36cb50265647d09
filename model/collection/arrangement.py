"""How one file is shown: its sort, its columns' widths and kinds, and its saved filters."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from model.collection.columns import AnyColumn, Sort
from model.collection.filter import Condition, Filter, Part, Range
from model.collection.kinds import Kind
from model.stored import check_count, check_flag, check_text
from model.trading import TYPES
from model.trading.fields import MAX_TEXT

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

    def sort_among(self, columns: Iterable[AnyColumn]) -> Sort | None:
        """The sort, by those of its columns that are among these."""
        named = {column.title: column for column in reversed(list(columns))}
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
        )

    def to_json(self) -> dict[str, Any]:
        """What `from_json` reads."""
        return {
            "sort": [list(level) for level in self.sort],
            "widths": dict(self.widths),
            "hidden": sorted(self.hidden),
            "kinds": {title: kind.value for title, kind in self.kinds.items()},
            "filters": {name: _filter_to_json(wanted) for name, wanted in self.filters.items()},
            "empty_lists": list(self.empty_lists),
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Arrangement:
        """Raises one of `stored.DAMAGE` for anything that `to_json` does not give."""
        return cls(
            tuple((_text(title), check_flag(down, "order")) for title, down in data["sort"]),
            {
                _text(title): check_count(width, "width", most=WIDEST_COLUMN)
                for title, width in data["widths"].items()
            },
            frozenset(map(_text, data["hidden"])),
            {_text(title): Kind(kind) for title, kind in data["kinds"].items()},
            {_text(name): _filter_from_json(each) for name, each in data["filters"].items()},
            tuple(map(_text, data["empty_lists"])),
        )


def levels_of(sort: Sort | None) -> SortLevels:
    """A sort as an `Arrangement` holds it."""
    return tuple((level.column.title, level.descending) for level in (sort.levels if sort else ()))


def _filter_to_json(wanted: Filter) -> dict[str, Any]:
    return {
        "text": wanted.text[:MAX_TEXT],
        "types": sorted(wanted.types),
        "shiny": wanted.shiny_only,
        "duplicates": wanted.duplicates_only,
        "hp": list(wanted.hp),
        "damage": list(wanted.damage),
        "conditions": [
            [column, sorted(values), list(limits), text[:MAX_TEXT]]
            for column, values, limits, text in wanted.conditions
        ],
        "part": wanted.within.value if isinstance(wanted.within, Part) else None,
        "list": wanted.within if isinstance(wanted.within, str) else None,
    }


def _filter_from_json(data: Mapping[str, Any]) -> Filter:
    if not set(data["types"]) <= set(TYPES):
        raise ValueError("A saved filter has an unknown type.")
    named = None if data["list"] is None else _text(data["list"])
    return Filter(
        _text(data["text"]),
        frozenset(data["types"]),
        check_flag(data["shiny"], "switch"),
        check_flag(data["duplicates"], "switch"),
        _range(data["hp"]),
        _range(data["damage"]),
        tuple(
            Condition(_text(column), frozenset(map(_text, values)), _range(limits), _text(text))
            for column, values, limits, text in data["conditions"]
        ),
        named if data["part"] is None else Part(data["part"]),
    )


def _range(ends: Iterable[Any]) -> Range:
    low, high = ends
    if not all(
        end is None or (type(end) in (int, float) and math.isfinite(end)) for end in (low, high)
    ):
        raise ValueError("A saved filter has a limit that is no number.")
    return Range(low, high)


def _text(value: object) -> str:
    return check_text(value, "text", MAX_TEXT)
