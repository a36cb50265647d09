"""What the reader of a sheet notes about each formula."""

from __future__ import annotations

import re

from model.spreadsheet.formulas import Formula
from model.spreadsheet.limits import MAX_ROWS
from model.spreadsheet.xlsx.formulas.patterns import PatternFinder
from model.spreadsheet.xlsx.references import (
    BY_POSITION,
    BY_UNNAMED_CELLS,
    TOKEN,
    parse_area,
    sheet_of,
    table_columns,
)

_SIGNS = str.maketrans({"*": " × ", "/": " ÷ ", "+": " + ", "-": " − ", ",": ", "})
_MOST_INPUTS_WORDED = 8


class FormulaReader:
    """Takes one sheet's formulas from the top. Those that are filled down share one `Formula`."""

    def __init__(self, sheet: str) -> None:
        self._sheet = sheet.casefold()
        self._patterns = PatternFinder()
        self._above: dict[int, tuple[str, Formula]] = {}

    def read(self, text: str, column: int, row: int) -> Formula:
        pattern, above = self._patterns.find(text, column, row), self._above.get(column)
        if above is None or above[0] != pattern:
            above = self._above[column] = pattern, self._analyse(text, row)
        return above[1]

    def _analyse(self, text: str, row: int) -> Formula:
        inputs: list[int | str] = []
        ranges: list[range] = []
        last_row_read, wording, end = 0, "", 0
        for token in TOKEN.finditer(text):
            own, lowest, columns = self._reads(token, row)
            slots = ", ".join(f"{{{at}}}" for at in range(len(inputs), len(inputs) + len(own)))
            wording += _literal(text[end : token.start()].replace(" ", "").translate(_SIGNS))
            wording += slots or _literal(token[0])
            inputs += own
            ranges += [columns] if columns else []
            last_row_read, end = max(last_row_read, lowest), token.end()
        wording += _literal(text[end:].translate(_SIGNS))
        is_worded = not last_row_read and 0 < len(inputs) <= _MOST_INPUTS_WORDED
        wording = f"= {wording.strip()}" if is_worded else ""
        return Formula(f"={text}", tuple(inputs), wording, last_row_read, tuple(ranges))

    def _reads(self, token: re.Match[str], row: int) -> tuple[list[int | str], int, range]:
        """The columns of its own row that a token reads, or else the lowest row that it may.

        Last come the columns of a range over several rows.
        """
        name = (token["name"] or "").upper()
        is_defined = not token["call"] and name[:1] not in "0123456789."
        if sheet_of(token, self._sheet) != self._sheet or name in ("TRUE", "FALSE"):
            return [], 0, range(0)
        if token["area"]:
            area = parse_area(token["area"])
            columns = range(area.left, area.right + 1)
            if area.top == area.bottom == row and area.is_relative(1) and area.is_relative(3):
                return list(columns), 0, range(0)
            return [], area.bottom, columns if area.top != area.bottom else range(0)
        if token["items"]:
            names, is_own_row = table_columns(token["items"])
            if is_own_row and len(names) == 1:
                return [names[0]], 0, range(0)
        if token["items"] or is_defined:
            return [], MAX_ROWS, range(-1, 0)  # Its columns are not known here.
        return [], MAX_ROWS if name in BY_POSITION | BY_UNNAMED_CELLS else 0, range(0)


def _literal(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")
