"""Which formulas' stored results an edit makes stale.

LibreOffice believes a stored result even when the workbook asks to be calculated, so a stale one
has to go. The others stay, for programs that cannot calculate.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from model.trading.files.limits import MAX_ROWS
from model.trading.files.xlsx import tree
from model.trading.files.xlsx.grid import FORMULA, attributes_in
from model.trading.files.xlsx.package import Package
from model.trading.files.xlsx.references import (
    BY_POSITION,
    BY_UNNAMED_CELLS,
    TOKEN,
    Area,
    FormulaReader,
    Pattern,
    column_number,
    copied,
    parse_area,
    sheet_of,
    table_columns,
    with_areas,
)

_FORMULA_AND_RESULT = re.compile(rf"{FORMULA.pattern}(?:\s*<v[^>]*>([^<]+))?")
_MOST_PASSES = 20


@dataclass(slots=True)
class FormulaCell:
    """`text` is its own, even if stored shared. It is `local` if it reads only its row."""

    row: int
    column: int
    text: str
    attributes: str
    result: str
    local: Pattern | None
    is_stale: bool = False

    @property
    def area(self) -> Area:
        """The cells that it fills: several, for an array formula."""
        attributes = attributes_in(self.attributes) if self.attributes else {}
        if attributes.get("t") in ("array", "dataTable") and "ref" in attributes:
            return parse_area(attributes["ref"])
        return Area(self.column, self.row, self.column, self.row)


class FormulaFinder:
    """Gathers the formulas of one sheet as its rows go by."""

    def __init__(self, sheet: str) -> None:
        self.cells: list[FormulaCell] = []
        self._reader = FormulaReader(sheet)
        self._shared: dict[str, FormulaCell] = {}

    def look_at(self, number: int, row: str) -> None:
        for found in _FORMULA_AND_RESULT.finditer(row) if "<f" in row else ():
            attributes, stored, result = found.groups("")
            address = row[row.rindex('<c r="', 0, found.start()) + 6 : found.start()]
            column, text = (
                column_number(address.partition('"')[0].rstrip("0123456789")),
                tree.unescape(stored),
            )
            group = attributes_in(attributes).get("si") if attributes else None
            if group and not text:
                text = _copy_of(self._shared[group], column, number)
            pattern = self._reader.read(text, column, number)
            reads_more = pattern.formula.last_row_read or "!" in text or "[" in text or '"' in text
            local = None if reads_more else pattern
            self.cells.append(FormulaCell(number, column, text, attributes, result, local))
            if group and stored:
                self._shared[group] = self.cells[-1]


class Table(NamedTuple):
    sheet: str
    area: Area
    columns: list[str]


class Staleness:
    """Changed cells, and all that follows from them. Places are those before the save."""

    def __init__(self, package: Package, has_moved: bool, only_card_row: int) -> None:
        self._only_card_row = only_card_row  # A range over it may be written as one cell.
        self._has_moved = has_moved
        self._cells: dict[tuple[str, int], set[int]] = defaultdict(set)
        self._rows: set[int] = set()
        self._reach: dict[str, dict[int, tuple[int, int]]] = defaultdict(dict)
        self._names: dict[str, list[str]] = defaultdict(list)
        for name in tree.named(package.edit(package.workbook), "definedName"):
            self._names[name.get("name", "").casefold()].append(name.text or "")
        self._tables: dict[str, Table] = {}
        for sheet, (_, _, part) in package.sheets.items():
            for table in map(package.edit, package.related(part or "", "table")):
                columns = [c.get("name", "").casefold() for c in tree.named(table, "tableColumn")]
                found = Table(sheet.casefold(), parse_area(table.attrib["ref"]), columns)
                self._tables[table.get("displayName", "").casefold()] = found

    def mark(self, sheet: str, columns: Collection[int], rows: Collection[int]) -> None:
        """These cells have changed."""
        if columns and rows:
            self._rows.update(rows)
            for column in columns:
                self._cells[sheet, column].update(rows)
                self.mark_ranges(sheet, column, min(rows), max(rows))

    def mark_ranges(self, sheet: str, column: int, top: int, bottom: int) -> None:
        """Any range of several rows that meets this stretch has changed."""
        low, high = self._reach[sheet].get(column, (top, bottom))
        self._reach[sheet][column] = min(low, top), max(high, bottom)

    def spread(self, formulas: Mapping[str, list[FormulaCell]]) -> None:
        """Set `is_stale` on each formula that reads a changed cell, at whatever remove."""
        for passes in range(_MOST_PASSES + 1):
            is_settled = True
            for sheet, cells in formulas.items():
                for cell in cells:
                    if not cell.is_stale and (
                        passes == _MOST_PASSES or self._is_stale(sheet, cell)
                    ):
                        self.condemn(sheet, cell)
                        is_settled = False
            if is_settled:
                return

    def condemn(self, sheet: str, cell: FormulaCell) -> None:
        cell.is_stale = True
        left, top, right, bottom, _ = cell.area
        self.mark(sheet, range(left, right + 1), range(top, bottom + 1))

    def reads_a_change(self, formula: str, sheet: str, row: int = 0) -> bool:
        return any(self._is_changed(*place) for place in self._reads(formula, sheet, row, set()))

    def _is_stale(self, sheet: str, cell: FormulaCell) -> bool:
        if cell.local is None:
            return self.reads_a_change(cell.text, sheet, cell.row)
        return cell.row in self._rows and any(
            cell.row in self._cells.get((sheet, int(at)), ()) for at in cell.local.formula.inputs
        )

    def _is_changed(self, sheet: str, area: Area | None) -> bool:
        return area is None or any(
            area.top in self._cells.get((sheet, column), ())
            if area.is_cell
            else area.top <= high and low <= area.bottom
            for column, (low, high) in self._reach.get(sheet, {}).items()
            if area.left <= column <= area.right
        )

    def _reads(
        self, formula: str, sheet: str, row: int, seen: set[str]
    ) -> Iterator[tuple[str, Area | None]]:
        """Each sheet and area that a formula reads; None for one that cannot be told."""
        for token in TOKEN.finditer(formula):
            name = (token["name"] or token["table"] or "").casefold()
            if token["area"]:
                target, area = sheet_of(token, sheet), parse_area(token["area"])
                if ":" in target or (seen and area.is_relative(1)):
                    yield target, None
                elif area.top == area.bottom == row and target == sheet:
                    yield from (
                        (sheet, _cell(at, row)) for at in self._reach[sheet] if area.holds(at, row)
                    )
                else:
                    is_range = area.top == self._only_card_row
                    yield target, area._replace(marks=area.marks[:2] * 2) if is_range else area
            elif token["call"] and name not in self._names:
                if name.upper() in BY_UNNAMED_CELLS or (
                    self._has_moved and name.upper() in BY_POSITION
                ):
                    yield sheet, None
            elif token["items"] or name in self._tables:
                yield from self._table_reads(name, token["items"] or "", sheet, row)
            elif name not in seen:
                for meaning in self._names.get(name, ()):
                    yield from self._reads(meaning, sheet, 0, seen | {name})

    def _table_reads(
        self, name: str, items: str, sheet: str, row: int
    ) -> Iterator[tuple[str, Area]]:
        names, is_own_row = table_columns(items)
        for key, (home, area, columns) in self._tables.items():
            if key == name or (not name and home == sheet):
                places = [
                    columns.index(each) for each in map(str.casefold, names) if each in columns
                ]
                for at in range(min(places, default=0), max(places, default=len(columns) - 1) + 1):
                    whole = Area(
                        area.left + at, area.top, area.left + at, min(area.bottom, MAX_ROWS)
                    )
                    yield home, _cell(whole.left, row) if is_own_row else whole


def _copy_of(first: FormulaCell, column: int, row: int) -> str:
    if first.local and column == first.column:
        return first.local.on_row(row)
    return with_areas(
        first.text, lambda area, _: copied(area, column - first.column, row - first.row)
    )


def _cell(column: int, row: int) -> Area:
    return Area(column, row, column, row, ("", "", None, None))
