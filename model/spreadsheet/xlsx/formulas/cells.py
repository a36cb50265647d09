"""The formulas in a sheet's rows."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from model.spreadsheet.xlsx import tree
from model.spreadsheet.xlsx.formulas.patterns import PatternFinder, on_row, pattern_of_copies
from model.spreadsheet.xlsx.grid import FORMULA, attributes_in
from model.spreadsheet.xlsx.references import Area, column_number, copied, parse_area, with_areas

_FORMULA_AND_RESULT = re.compile(rf"{FORMULA.pattern}\s*(?:<v[^>]*>([^<]*)|(<is>))?")


@dataclass(slots=True, eq=False)
class FormulaCell:
    """`text` is its own, even if stored shared. `result` is its stored text, or None."""

    row: int
    column: int
    text: str
    pattern: str
    attributes: str = ""
    result: str | None = None
    is_stale: bool = False
    is_dynamic: bool = False
    """Whether it is an array that grows and shrinks with its result."""

    @property
    def is_array(self) -> bool:
        return 't="array"' in self.attributes or 't="dataTable"' in self.attributes

    @property
    def area(self) -> Area:
        """The cells that it fills: several, for an array formula."""
        if self.is_array and (cells := attributes_in(self.attributes).get("ref")):
            return parse_area(cells)
        return Area(self.column, self.row, self.column, self.row)

    def filled_cells(self) -> Iterator[tuple[int, int]]:
        """The row and column of each cell of its `area`."""
        if not self.is_array:
            return iter([(self.row, self.column)])
        left, top, right, bottom, _ = self.area
        return ((row, at) for row in range(top, bottom + 1) for at in range(left, right + 1))


class FormulaFinder:
    """Gathers the formulas of one sheet as its rows go by."""

    def __init__(self) -> None:
        self.cells: list[FormulaCell] = []
        self._patterns = PatternFinder()
        self._shared: dict[str, tuple[FormulaCell, str]] = {}

    def look_at(self, number: int, row: str) -> None:
        for found in _FORMULA_AND_RESULT.finditer(row) if "<f" in row else ():
            attributes, stored, result, inline = found.groups()
            start = row[row.rindex('<c r="', 0, found.start()) + 6 : found.start()]
            column = column_number(start.partition('"')[0].rstrip("0123456789"))
            text = tree.unescape(stored or "")
            group = attributes_in(attributes).get("si") if attributes else None
            if group and not text:
                text = self._copy_of_shared(group, column, number)
            if not result:  # Only a text can be empty.
                result = "" if inline or (result == "" and 't="str"' in start) else None
            pattern = self._patterns.find(text, column, number)
            self.cells.append(FormulaCell(number, column, text, pattern, attributes or "", result))
            if attributes and " cm=" in start:
                self.cells[-1].is_dynamic = True
            if group and stored:
                self._shared[group] = self.cells[-1], pattern_of_copies(text, number)

    def _copy_of_shared(self, group: str, column: int, row: int) -> str:
        first, pattern = self._shared[group]
        if column != first.column:
            pattern = with_areas(pattern, lambda area, _: copied(area, column - first.column, 0))
        return on_row(pattern, row)


def formulas_in(rows: Iterable[tuple[int, str]]) -> list[FormulaCell]:
    finder = FormulaFinder()
    for number, text in rows:
        finder.look_at(number, text)
    return finder.cells


def are_placeholders(cells: Sequence[FormulaCell]) -> bool:
    """Whether a sheet's results are all 0, as programs that cannot calculate store them."""
    return all(cell.result in ("0", None) for cell in cells)
