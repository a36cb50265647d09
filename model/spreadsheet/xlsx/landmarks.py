"""What a workbook says about the blocks of cells on a sheet: its tables, pivots and lists."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress

from model.spreadsheet.plan import CannotKeep
from model.spreadsheet.rows import Lookup, Structure
from model.spreadsheet.xlsx import tree
from model.spreadsheet.xlsx.formulas.cells import FormulaCell, FormulaFinder
from model.spreadsheet.xlsx.formulas.names import Names
from model.spreadsheet.xlsx.grid import Grid
from model.spreadsheet.xlsx.package import UNUSUAL_CONTENT, Package
from model.spreadsheet.xlsx.references import Area, areas_in, parse_area, sheet_of

_LOOKUP = re.compile(r"(?:LOOKUP|MATCH|SUMIFS?)\(", re.IGNORECASE)
_SUM_BY_KEY = re.compile(r"SUMIFS?\(", re.IGNORECASE)  # Outside a card's row, it is a summary.


def structures_on(package: Package, sheet: str) -> list[tuple[str, Area]]:
    """Each Excel table and pivot table on a sheet, with its kind in words."""
    part = package.sheets[sheet].part or ""
    tables = (package.edit(each) for each in package.related(part, "table"))
    pivots = (package.edit(each) for each in package.related(part, "pivotTable"))
    return [
        *(("Excel table", parse_area(table.attrib["ref"])) for table in tables),
        *(
            ("pivot table", parse_area(location.attrib["ref"]))
            for pivot in pivots
            for location in tree.named(pivot, "location")
        ),
    ]


def find_structures(package: Package, sheet: str) -> list[Structure]:
    """The same for the reader, which passes over what it cannot follow."""
    with suppress(*UNUSUAL_CONTENT):
        return [
            Structure(range(area.left, area.right + 1), range(area.top, area.bottom + 1))
            for _, area in structures_on(package, sheet)
        ]
    return []


def find_lookups(package: Package, sheet: str) -> list[Lookup]:
    """Each lookup and drop-down in the workbook that reads ranges on this sheet."""
    found, ours = [], sheet.casefold()
    with suppress(CannotKeep, *UNUSUAL_CONTENT):
        names = Names(package)
        for home, reads, is_drop_down in {
            (home, names.reads(home, cell), not cell.row)
            for home, cell in _lookups_and_drop_downs(package)
        }:
            areas = [a for a, token in areas_in(reads.plain) if sheet_of(token, home) == ours]
            ranges = [range(a.left, a.right + 1) for a in areas if a.top != a.bottom]
            keys = reads.own_columns if home == ours else frozenset()
            is_lookup = keys or is_drop_down or not _SUM_BY_KEY.search(reads.plain)
            if ranges and is_lookup:
                found.append(Lookup(ranges, keys, is_drop_down or bool(keys)))
    return found


def _lookups_and_drop_downs(package: Package) -> Iterator[tuple[str, FormulaCell]]:
    """Each with its sheet. A drop-down's source is given as a formula in row 0."""
    for name, (_, kind, part) in package.sheets.items():
        if kind != "worksheet" or not part:
            continue
        grid, finder = Grid(package, part), FormulaFinder()
        for number, text in grid.rows():
            if "<f" in text and _LOOKUP.search(text):
                with suppress(KeyError):  # A copy of a shared formula, whose first was no lookup.
                    finder.look_at(number, text)
        yield from ((name.casefold(), cell) for cell in finder.cells if _LOOKUP.search(cell.text))
        for rule in tree.named(grid.frame, "dataValidation"):
            for source in tree.named(rule, "formula1") if rule.get("type") == "list" else ():
                text = "".join(source.itertext())
                yield name.casefold(), FormulaCell(0, 0, text, text)
