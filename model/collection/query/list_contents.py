"""Which cards each list holds, and whether there are copies enough."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import compress
from typing import NamedTuple

from model.cardlist.row import Row
from model.collection.collection import Collection
from model.collection.columns.column import cell_in
from model.collection.lists import copies_in_list, lists_in
from model.collection.query.filter import BuiltInList
from model.collection.query.index import Index, Stock, is_wanted, picker, quantity_of
from model.values.cells import format_extra
from model.values.text import fold, natural_key
from model.words import counted, shortened

Counts = Sequence[int] | Mapping[int, int]
"""A number of copies by entry."""

_MOST_NAMED, _MOST_LINES = 12, 500


class Shortage(NamedTuple):
    """A list asks for more copies of a printing than are owned. `entry` is a row of it."""

    entry: int
    asked: int
    owned: int

    @property
    def missing(self) -> int:
        return self.asked - self.owned


class NamedList(NamedTuple):
    name: str
    copies: int = 0
    shortages: Sequence[Shortage] = ()

    @property
    def missing(self) -> int:
        """How many more copies it would take."""
        return sum(each.missing for each in self.shortages)


@dataclass(frozen=True)
class Overview:
    """How many copies are owned, wanted and spare, and the owner's lists from A to Z."""

    owned: int = 0
    parts: Mapping[BuiltInList, int] = field(default_factory=dict)
    lists: Sequence[NamedList] = ()

    def named(self, name: object) -> NamedList | None:
        """The list of this name, in any letter case."""
        wanted = fold(name) if isinstance(name, str) else None
        return next((each for each in self.lists if fold(each.name) == wanted), None)


def overview_of(
    entries: Sequence[int], index: Index, column: str | None, kept: Iterable[str] = ()
) -> Overview:
    """The lists in `column`, and those `kept` though empty."""
    cells, stock = index.values(cell_in(column or "")), index.stock(entries)
    rows_by_cell = defaultdict(list)
    for entry in compress(entries, picker(entries)(cells)):
        rows_by_cell[cells[entry]].append(entry)
    names: dict[str, str] = {}
    asked: dict[str, dict[int, int]] = defaultdict(dict)
    for cell, rows in rows_by_cell.items():
        for name, copies in lists_in(cell).items():
            asked[names.setdefault(fold(name), name)].update(dict.fromkeys(rows, copies))
    for name in kept:
        names.setdefault(fold(name), name)
    lists = [
        NamedList(name, sum(asked[name].values()), shortages_of(asked[name], stock))
        for name in sorted(names.values(), key=natural_key)
    ]
    owned = sum(stock.owned)
    printings = len(stock.owned) - stock.owned.count(0)  # Of each, one copy is no spare.
    wanted = sum(picker(entries)(index.values(is_wanted)))
    return Overview(
        owned, {BuiltInList.WANTED: wanted, BuiltInList.SPARES: owned - printings}, lists
    )


def shortages_of(asked: Mapping[int, int], stock: Stock) -> list[Shortage]:
    """The printings that a list is short of, given the copies that it asks of each entry."""
    printing_of, _, owned = stock
    left = list(owned)
    for entry, copies in asked.items():
        left[printing_of[entry]] -= copies
    short = {printing: entry for entry in asked if left[printing := printing_of[entry]] < 0}
    return [Shortage(entry, owned[at] - left[at], owned[at]) for at, entry in short.items()]


def contents_of(
    entries: Sequence[int], index: Index, within: BuiltInList | str | None, column: str | None
) -> tuple[Sequence[int], Counts]:
    """The entries of a list, and how many copies each stands for in it."""
    quantities = index.values(quantity_of)
    if within is None:
        return entries, quantities
    if within is BuiltInList.WANTED:
        counts = dict.fromkeys(filter(index.values(is_wanted).__getitem__, entries), 1)
    elif within is BuiltInList.SPARES:
        counts = _spares(entries, index.stock(entries))
    else:
        cells = picker(entries)(index.values(cell_in(column or "")))
        asked = {cell: copies_in_list(cell, within) for cell in set(cells)}
        copies = list(map(asked.__getitem__, cells))
        counts = dict(compress(zip(entries, copies, strict=True), copies))
    return list(counts), counts


def _spares(entries: Sequence[int], stock: Stock) -> dict[int, int]:
    """The first row of a printing that holds a copy keeps one."""
    printing_of, quantities, owned = stock
    rows = [entry for entry in entries if quantities[entry] and owned[printing_of[entry]] > 1]
    keeper = {printing_of[entry]: entry for entry in reversed(rows)}
    return {
        entry: spare
        for entry in rows
        if (spare := quantities[entry] - (keeper[printing_of[entry]] == entry))
    }


def shortage_words(named: NamedList, versions: Sequence[Row]) -> str:
    """One line, such as `Short of 3 cards: Ka-Ro ×2, Hexley`."""
    names = (
        shortened(versions[each.entry].name) + f" ×{each.missing:,}" * (each.missing > 1)
        for each in named.shortages[:_MOST_NAMED]
    )
    more = ", …" * (len(named.shortages) > _MOST_NAMED)
    return f"Short of {counted(named.missing)}: {', '.join(names)}{more}"


def shortage_lines(named: NamedList, collection: Collection) -> list[str]:
    """A line for each printing that a list is short of."""
    lines = []
    for entry, asked, owned in named.shortages[:_MOST_LINES]:
        card = collection.versions[entry]
        within = format_extra(card.cells.get(collection.roles.set or ""))
        name = shortened(card.name, 40) + f" ({shortened(within)})" * bool(within)
        lines.append(f"{name}: the list asks for {asked:,}, and you own {owned or 'none'}.")
    rest = len(named.shortages) - len(lines)
    return lines + [f"And {rest:,} more."] * bool(rest)
