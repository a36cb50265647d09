"""Which cards each list holds, and whether there are copies enough."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import compress
from typing import NamedTuple

from model.collection.collection import Collection
from model.collection.columns import COPIES, cell_in
from model.collection.filter import Part
from model.collection.index import Index, picker
from model.collection.lists import copies_in_list, lists_in
from model.collection.text import fold, natural_key
from model.collection.totals import Counts
from model.trading import Card, format_extra
from model.words import counted, shortened

_MOST_NAMED, _MOST_LINES = 12, 500


class Shortage(NamedTuple):
    """A list asks for more copies of a printing than are owned. `entry` is a row of it."""

    entry: int
    asked: int
    owned: int


class NamedList(NamedTuple):
    name: str
    copies: int = 0
    shortages: Sequence[Shortage] = ()

    @property
    def missing(self) -> int:
        """How many more copies it would take."""
        return sum(each.asked - each.owned for each in self.shortages)


@dataclass(frozen=True)
class Overview:
    """How many copies are owned, wanted and spare, and the owner's lists from A to Z."""

    owned: int = 0
    parts: Mapping[Part, int] = field(default_factory=dict)
    lists: Sequence[NamedList] = ()

    def named(self, name: object) -> NamedList | None:
        """The list of this name, in any letter case."""
        wanted = fold(name) if isinstance(name, str) else None
        return next((each for each in self.lists if fold(each.name) == wanted), None)


def overview_of(
    entries: Sequence[int], index: Index, column: str | None, kept: Iterable[str] = ()
) -> Overview:
    """The lists in `column`, and those `kept` though empty. The index may raise `OutOfTime`."""
    quantities, twin_of = index.values(COPIES.key), index.twins(entries)
    rows_by_cell = defaultdict(list)
    if column is not None:
        cells = index.values(cell_in(column))
        for entry in compress(entries, picker(entries)(cells)):
            rows_by_cell[cells[entry]].append(entry)
    names: dict[str, str] = {}
    asked: dict[str, dict[int, int]] = defaultdict(dict)
    for cell, rows in rows_by_cell.items():
        for name, copies in lists_in(cell).items():
            asked[names.setdefault(fold(name), name)].update(dict.fromkeys(rows, copies))
    for name in kept:
        names.setdefault(fold(name), name)
    pooled: Counter[int] = Counter()
    for entry, twin in twin_of.items():
        pooled[twin] += quantities[entry]

    def tallied(name: str) -> NamedList:
        counts = asked[name]
        if twin_of:
            counts = Counter()
            for entry, copies in asked[name].items():
                counts[twin_of.get(entry, entry)] += copies
        short = (
            Shortage(entry, copies, owned)
            for entry, copies in counts.items()
            if copies > quantities[entry]
            and copies > (owned := pooled.get(entry, quantities[entry]))
        )
        return NamedList(name, sum(counts.values()), list(short))

    owned = picker(entries)(quantities)
    # Of each printing that is owned, one copy is kept.
    printings = len(owned) - owned.count(0) - sum(quantities[entry] > 0 for entry in twin_of)
    printings += sum(map(bool, pooled.values()))
    parts = {Part.WANTED: owned.count(0), Part.SPARES: sum(owned) - printings}
    return Overview(sum(owned), parts, list(map(tallied, sorted(names.values(), key=natural_key))))


def contents_of(
    entries: Sequence[int], index: Index, within: Part | str | None, column: str | None
) -> tuple[Sequence[int], Counts]:
    """The entries of a list, and how many copies each stands for in it. May raise `OutOfTime`."""
    quantities = index.values(COPIES.key)
    if within is None:
        return entries, quantities
    if within is Part.WANTED:
        counts = {entry: 1 for entry in entries if not quantities[entry]}
    elif within is Part.SPARES:
        counts = _spares(entries, index)
    else:
        cells = picker(entries)(index.values(cell_in(column or "")))
        asked = {cell: copies_in_list(cell, within) for cell in set(cells)}
        copies = list(map(asked.__getitem__, cells))
        counts = dict(compress(zip(entries, copies, strict=True), copies))
    return list(counts), counts


def _spares(entries: Sequence[int], index: Index) -> dict[int, int]:
    quantities, twin_of = index.values(COPIES.key), index.twins(entries)
    kept: dict[int, int] = {}
    for entry, twin in twin_of.items():
        if quantities[entry]:
            kept.setdefault(twin, entry)
    all_spare = twin_of.keys() - kept.values()
    return {
        entry: spare
        for entry in entries
        if (spare := quantities[entry] - (entry not in all_spare)) > 0
    }


def shortage_words(named: NamedList, versions: Sequence[Card]) -> str:
    """One line, such as `Short of 3 cards: Ka-Ro ×2, Hexley`."""
    names = (
        shortened(versions[entry].name) + f" ×{asked - owned:,}" * (asked - owned > 1)
        for entry, asked, owned in named.shortages[:_MOST_NAMED]
    )
    more = ", …" * (len(named.shortages) > _MOST_NAMED)
    return f"Short of {counted(named.missing)}: {', '.join(names)}{more}"


def shortage_lines(named: NamedList, collection: Collection) -> list[str]:
    """A line for each printing that a list is short of."""
    lines = []
    for entry, asked, owned in named.shortages[:_MOST_LINES]:
        card = collection.versions[entry]
        within = format_extra(card.extras.get(collection.roles.set or ""))
        name = shortened(card.name, 40) + f" ({shortened(within)})" * bool(within)
        lines.append(f"{name}: the list asks for {asked:,}, and you own {owned or 'none'}.")
    rest = len(named.shortages) - len(lines)
    return lines + [f"And {rest:,} more."] * bool(rest)
