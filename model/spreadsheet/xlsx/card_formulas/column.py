"""The formulas that the cards have in one column, as patterns."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache

from model.spreadsheet.xlsx.following import Follower
from model.spreadsheet.xlsx.formulas.cells import FormulaCell
from model.spreadsheet.xlsx.formulas.patterns import (
    OWN_ROW,
    is_moving,
    on_row,
    relative_rows,
    row_from,
    template_of,
    with_rows,
)
from model.spreadsheet.xlsx.references import Area, sheet_of

CARD_ABOVE = OWN_ROW - 1
"""In a pattern, the row of the card above, however many subtotals stand between."""


class Column:
    """`cells` and `patterns` go by their rows before the save."""

    def __init__(self, cells: Sequence[FormulaCell], follower: Follower) -> None:
        self.follower, self.plan, self.number = follower, follower.plan, cells[0].column
        self.cells = {cell.row: cell for cell in cells}
        self.patterns = _patterns_by_row(cells)
        self.rows_named = cache(self._find_rows_named)
        self._followed = cache(lambda pattern: follower.pattern(pattern, self.number))

    def is_on_sheet(self, token: re.Match[str]) -> bool:
        """Whether a reference is to the cards' sheet."""
        return sheet_of(token, self.follower.sheet) == self.follower.sheet

    def is_in_table(self, area: Area, token: re.Match[str]) -> bool:
        """Whether a reference is to columns that move with the cards."""
        return self.is_on_sheet(token) and self.plan.edges.meets(area.left, area.right)

    def is_read_by_all(self, row: int) -> bool:
        """Whether every formula names this row, though without a `$`."""
        return all(row in relative_rows(cell.text) for cell in self.cells.values())

    def anchored(self, row: int, above: int | None = None) -> str:
        """A card's pattern, in which of the cards' rows only its own and the one `above` move."""
        pattern = self.patterns[row]
        named = self.rows_named(pattern)
        free = (OWN_ROW, CARD_ABOVE) if above == row - 1 else (OWN_ROW,)
        if above not in named and all(each in free or 0 < each < OWN_ROW // 2 for each in named):
            return pattern

        def change(number: int, area: Area, token: re.Match[str]) -> int:
            if not self.is_on_sheet(token):
                return number
            actual = row_from(number, row)
            if not self.is_in_table(area, token):
                return actual
            if actual == above and (area.is_cell or is_moving(number)):
                return CARD_ABOVE
            return number if number == OWN_ROW else actual

        return with_rows(pattern, change)

    def formula(self, pattern: str, row: int, above: int, source: int) -> str:
        """A pattern's formula in a new `row`. On other sheets it reads what it did in `source`."""
        text, slots = template_of(self._followed(pattern))
        ours = ("", self.follower.sheet)
        rows = [
            (above if offset == -1 else row + offset) if sheet in ours else source + offset
            for offset, sheet in slots
        ]
        return text.format(*[max(1, each) for each in rows])

    def _find_rows_named(self, pattern: str) -> frozenset[int]:
        """A pattern's relative rows on the cards' sheet. One that moves beside the cards is 0."""
        named = set()

        def note(number: int, area: Area, token: re.Match[str]) -> int:
            if self.is_in_table(area, token):
                named.add(number)
            elif is_moving(number) and self.is_on_sheet(token):
                named.add(0)
            return number

        with_rows(pattern, note)
        return frozenset(named)


def _patterns_by_row(cells: Sequence[FormulaCell]) -> dict[int, str]:
    """The first of a run was guessed alone, and takes the next one's pattern if that fits."""
    patterns, below = {}, cells[-1].pattern
    for cell in reversed(cells):
        if cell.pattern != below and on_row(below, cell.row) != cell.text:
            below = cell.pattern
        patterns[cell.row] = below
    return patterns
