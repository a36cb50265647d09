"""Which formulas a change of some cells reaches, at whatever remove."""

from __future__ import annotations

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence

from model.spreadsheet.limits import MAX_ROWS
from model.spreadsheet.xlsx.formulas.cells import FormulaCell
from model.spreadsheet.xlsx.formulas.names import Names, Reads
from model.spreadsheet.xlsx.formulas.patterns import row_from
from model.spreadsheet.xlsx.references import Area


class Staleness:
    """`is_reshaped` tells whether an area of the sheet `moving` gains or loses cells."""

    def __init__(
        self, names: Names, moving: str = "", is_reshaped: Callable[[Area], bool] = lambda _: False
    ) -> None:
        self._names, self._moving, self._is_reshaped = names, moving, is_reshaped
        # By sheet, the changed cells twice over: sorted rows by column, and columns by row.
        self._rows: dict[str, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
        self._columns: dict[str, dict[int, set[int]]] = defaultdict(lambda: defaultdict(set))
        self._spills: dict[str, list[Area]] = defaultdict(list)

    def mark(self, sheet: str, row: int, columns: Collection[int]) -> None:
        """These cells have changed."""
        self._columns[sheet][row].update(columns)
        for column in columns:
            insort(self._rows[sheet][column], row)

    def mark_stale(self, sheet: str, cell: FormulaCell) -> None:
        cell.is_stale = True
        for row, column in cell.filled_cells():
            self.mark(sheet, row, (column,))
        if cell.is_dynamic:  # It may grow to any row below.
            self._spills[sheet].append(cell.area._replace(bottom=MAX_ROWS))

    def spread(self, formulas: Mapping[str, Sequence[FormulaCell]]) -> None:
        """Set `is_stale` on each formula, by sheet, that reads a changed cell."""
        fresh = [
            (sheet, cell, self._names.reads(sheet, cell))
            for sheet, cells in formulas.items()
            for cell in cells
            if not cell.is_stale
        ]
        while True:
            left = []
            for each in fresh:
                sheet, cell, reads = each
                if self._reads_a_change(reads, sheet, cell.row):
                    self.mark_stale(sheet, cell)
                else:
                    left.append(each)
            if len(left) == len(fresh):
                return
            fresh = left[::-1]  # So that a chain which runs upwards takes one pass too.

    def reads_a_change(self, formula: str) -> bool:
        """Whether the formula of a chart or a pivot table does."""
        return self._reads_a_change(self._names.reads_of(formula), "", 1)

    def _reads_a_change(self, reads: Reads, sheet: str, row: int) -> bool:
        if (changed := self._columns[sheet].get(row)) and changed & reads.own_columns:
            return True
        for spill in self._spills[sheet]:
            if any(spill.holds(column, row) for column in reads.own_columns):
                return True
        if self._moving and reads.is_by_position:
            named = {target for target, _ in reads.areas} or {sheet}
            if self._moving in named:
                return True
        for target, area in reads.areas:  # noqa: SIM110 (A generator takes twice as long.)
            if self._is_changed(target, area, row):
                return True
        return False

    def _is_changed(self, sheet: str, area: Area, own_row: int) -> bool:
        top, bottom = sorted((row_from(area.top, own_row), row_from(area.bottom, own_row)))
        for column, rows in self._rows[sheet].items():
            if area.left <= column <= area.right:
                first = bisect_left(rows, top)
                if first < len(rows) and rows[first] <= bottom:
                    return True
        if sheet != self._moving and not self._spills[sheet]:
            return False
        area = area._replace(top=top, bottom=bottom)
        is_reshaped = sheet == self._moving and self._is_reshaped(area)
        return is_reshaped or any(map(area.overlaps, self._spills[sheet]))
