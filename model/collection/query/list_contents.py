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
from model.collection.query.index import Index, picker
from model.collection.query.stock import Stock, quantity_of
from model.values.text import fold, natural_key
from model.words import counted, shortened

Counts = Sequence[int] | Mapping[int, int]
"""A number of copies by version."""

_MOST_NAMED, _MOST_LINES = 12, 500


class Shortage(NamedTuple):
    """A list asks for more copies of a card than are owned. `version_id` is a row of it."""

    version_id: int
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
    version_ids: Sequence[int], index: Index, column: str | None, kept: Iterable[str] = ()
) -> Overview:
    """The lists in `column`, and those `kept` though empty."""
    cells, stock = index.values(cell_in(column or "")), index.stock(version_ids)
    rows_by_cell = defaultdict(list)
    for version_id in compress(version_ids, picker(version_ids)(cells)):
        rows_by_cell[cells[version_id]].append(version_id)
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
    owned = sum(picker(version_ids)(stock.quantities))
    parts = {BuiltInList.WANTED: len(stock.wanted), BuiltInList.SPARES: sum(stock.spares.values())}
    return Overview(owned, parts, lists)


def shortages_of(asked: Mapping[int, int], stock: Stock) -> list[Shortage]:
    """The cards that a list is short of, given the copies that it asks of each row."""
    by_card: dict[int, Shortage] = {}
    for version_id, copies in asked.items():
        card, _, owned, _ = stock.place_of(version_id)
        before = by_card[card].asked if card in by_card else 0
        by_card[card] = Shortage(version_id, before + copies, owned)
    return [each for each in by_card.values() if each.asked > each.owned]


def contents_of(
    version_ids: Sequence[int], index: Index, within: BuiltInList | str | None, column: str | None
) -> tuple[Sequence[int], Counts]:
    """The versions of a list, and how many copies each stands for in it."""
    quantities = index.values(quantity_of)
    if within is None:
        return version_ids, quantities
    if within is BuiltInList.WANTED:
        counts = dict.fromkeys(filter(index.stock(version_ids).wanted.__contains__, version_ids), 1)
    elif within is BuiltInList.SPARES:
        spares = index.stock(version_ids).spares
        counts = {each: spares[each] for each in version_ids if each in spares}
    else:
        cells = picker(version_ids)(index.values(cell_in(column or "")))
        asked = {cell: copies_in_list(cell, within) for cell in set(cells)}
        copies = list(map(asked.__getitem__, cells))
        counts = dict(compress(zip(version_ids, copies, strict=True), copies))
    return list(counts), counts


def shortage_words(named: NamedList, versions: Sequence[Row]) -> str:
    """One line, such as `Short of 3 cards: Ka-Ro ×2, Hexley`."""
    names = (
        shortened(versions[each.version_id].name)
        + (f" ×{each.missing:,}" if each.missing > 1 else "")
        for each in named.shortages[:_MOST_NAMED]
    )
    more = ", …" if len(named.shortages) > _MOST_NAMED else ""
    return f"Short of {counted(named.missing)}: {', '.join(names)}{more}"


def shortage_lines(named: NamedList, collection: Collection) -> list[str]:
    """A line for each card that a list is short of."""
    lines = []
    for version_id, asked, owned in named.shortages[:_MOST_LINES]:
        card = collection.versions[version_id]
        name = shortened(card.name, 40)
        lines.append(f"{name}: the list asks for {asked:,}, and you own {owned or 'none'}.")
    rest = len(named.shortages) - len(lines)
    return [*lines, f"And {rest:,} more."] if rest else lines
