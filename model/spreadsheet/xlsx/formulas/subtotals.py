"""`SUBTOTAL` passes over hidden rows and other subtotals, of which the engine sees nothing.

So such a formula is made to read a copy of the sheet without them.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from model.spreadsheet.rows import cell_name
from model.spreadsheet.xlsx import tree
from model.spreadsheet.xlsx.formulas.cells import FormulaCell
from model.spreadsheet.xlsx.formulas.names import Names
from model.spreadsheet.xlsx.formulas.patterns import is_moving
from model.spreadsheet.xlsx.formulas.translation import Unsupported
from model.spreadsheet.xlsx.grid import XmlCell, XmlRow
from model.spreadsheet.xlsx.references import (
    Area,
    areas_in,
    functions_in,
    sheet_of,
    sheet_prefix,
    with_areas,
)
from model.spreadsheet.xlsx.sheet_texts import SheetTexts

_FUNCTIONS = {"SUBTOTAL", "AGGREGATE"}
_MENTION = re.compile(r"(?:SUBTOTAL|AGGREGATE)\(", re.IGNORECASE)
_CALL = re.compile(
    r"(SUBTOTAL\(\s*([0-9]+)\s*)((?:,\s*(?:'(?:[^']|'')+'!|[\w.]+!)?[$\w:]+\s*)+\))", re.IGNORECASE
)
_HIDDEN = re.compile(r'\s*<row [^>]*hidden="(?:1|true)"')
_FIRST_THAT_SKIPS_HIDDEN = 101


class Subtotals:
    """`copies` names each copy that is needed, by its sheet and whether it skips hidden rows."""

    def __init__(
        self, texts: SheetTexts, names: Names, formulas: Mapping[str, Sequence[FormulaCell]]
    ) -> None:
        self.copies: dict[tuple[str, bool], str] = {}
        self._texts, self._names, self._formulas = texts, names, formulas
        self._hidden_rows, self._subtotals = cache(self._find_hidden), cache(self._find_subtotals)

    def redirected(self, pattern: str, sheet: str) -> str:
        """The pattern with its subtotals reading the copies. Raises `Unsupported`."""
        if not _MENTION.search(pattern):
            return pattern
        rest = _CALL.sub("", pattern)
        if _FUNCTIONS & functions_in(rest) and any(
            self._skips_cells(sheet_of(token, sheet), area) for area, token in areas_in(rest)
        ):
            raise Unsupported
        return _CALL.sub(lambda call: call[1] + self._arguments(call, sheet), pattern)

    def rows_of_copy(
        self, sheet: str, skips_hidden: bool, rows: Mapping[int, str]
    ) -> Iterator[str]:
        """`rows` are the sheet's as the engine gets them."""
        hidden = self._hidden_rows(sheet) if skips_hidden else set()
        skipped = {(cell.row, cell.column) for cell in self._subtotals(sheet)}
        with_subtotals = {row for row, _ in skipped}
        prefix = tree.escape(sheet_prefix(self._names.sheets[sheet]))
        for number, text in rows.items():
            if number in hidden:
                continue
            if number in with_subtotals or "<f" in text:
                row = XmlRow.parse(text)
                for at, cell in list(row.cells.items()):
                    if (number, at) in skipped:
                        del row.cells[at]
                    elif "<f" in cell.body:
                        row.cells[at] = XmlCell("", f"<f>{prefix}{cell_name(at, number)}</f>")
                text = row.text(number)
            yield text

    def _arguments(self, call: re.Match[str], own_sheet: str) -> str:
        def change(area: Area, token: re.Match[str]) -> Area | str:
            if not self._skips_cells(sheet := sheet_of(token, own_sheet), area):
                return area
            # The lower numbers count a row that was hidden by hand, but not by a filter.
            skips_hidden = int(call[2]) >= _FIRST_THAT_SKIPS_HIDDEN or self._is_filtered(sheet)
            name = self.copies.setdefault(
                (sheet, skips_hidden), f"subtotal copy {len(self.copies)}"
            )
            return f"{sheet_prefix(name)}{area}"

        return with_areas(call[3], change)

    def _skips_cells(self, sheet: str, area: Area) -> bool:
        if sheet not in self._texts.grids:
            return False
        if is_moving(area.top):
            area = area._replace(top=1)
        return any(area.top <= row <= area.bottom for row in self._hidden_rows(sheet)) or any(
            area.holds(cell.column, cell.row) for cell in self._subtotals(sheet)
        )

    def _is_filtered(self, sheet: str) -> bool:
        tables = (each for each in self._names.tables.values() if each.sheet == sheet)
        frame = self._texts.grids[sheet].frame
        return any(each.is_filtered for each in tables) or bool(tree.named(frame, "filterColumn"))

    def _find_hidden(self, sheet: str) -> set[int]:
        return {number for number, text in self._texts.rows(sheet).items() if _HIDDEN.match(text)}

    def _find_subtotals(self, sheet: str) -> list[FormulaCell]:
        return [cell for cell in self._formulas.get(sheet, ()) if _MENTION.search(cell.text)]
