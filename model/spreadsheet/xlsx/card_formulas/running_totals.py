"""Running totals, such as `=100-G2`, `=H2-G3`, `=H3-G4`.

The first card's formula is the total's *head*, and the others are *links* to the card above. A
total goes by the row that its head had before the save.
"""

from __future__ import annotations

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from model.spreadsheet.rows import cell_name
from model.spreadsheet.xlsx.card_formulas.column import CARD_ABOVE, Column
from model.spreadsheet.xlsx.formulas.cells import FormulaCell
from model.spreadsheet.xlsx.formulas.patterns import OWN_ROW, row_from, shape_of, with_rows
from model.spreadsheet.xlsx.references import BROKEN, TOKEN, Area, areas_in, with_areas


class Position(NamedTuple):
    """A card's new row, its old one unless it is new, and the head of the total that it is in."""

    row: int
    old: int | None
    head: int | None


class RunningTotals:
    """`links` has each link's pattern, and `heads` the head of each card in a total, by old row."""

    def __init__(self, column: Column) -> None:
        self._column, self._plan = column, column.plan
        self._cell_above = cell_name(column.number, CARD_ABOVE)
        self._above = {below: above for above, below in pairwise(self._plan.placement.rows)}
        self.links = self._find_links()
        self.heads: dict[int, int] = {}
        self._first_links: dict[int, str] = {}  # By their head.
        for row, link in self.links.items():
            self.heads[row] = self.heads.setdefault(self._above[row], self._above[row])
            self._first_links.setdefault(self.heads[row], link)

    def begin_at(self, row: int) -> bool:
        """Take a formula without links for a head, if it adds to a cell above the cards."""
        if is_head := self._accumulates(link := self._column.anchored(row, row - 1)):
            self.heads[row], self._first_links[row] = row, link
        return is_head

    def link_of(self, row: int) -> str:
        """The pattern that a card in a total has under another card."""
        return self.links.get(row) or self._first_links[self.heads[row]]

    def row_read_by(self, row: int) -> int:
        """The old row of the card that a link read, or 0 for any other formula."""
        return self._above[row] if row in self.links else 0

    def position_of(
        self, row: int, old: int | None, cell: FormulaCell | None, above: Position
    ) -> Position:
        """A card that is put in, with a formula like that of `cell`, joins the total there."""
        rows = self._plan.rows
        if old is not None and old not in rows.moved:
            return Position(row, old, self.heads.get(old))
        if cell is None or cell.row not in self.heads:
            return Position(row, old, None)
        if above.head is not None and above.row == row - 1:
            return Position(row, old, above.head)
        later = (each for each in self._plan.placement.rows if rows.between(each, each)[1] >= row)
        return Position(row, old, self.heads.get(next(later, cell.row)))

    def first_pattern(self, card: Position, link: str, is_last_left: bool) -> str:
        """That of the card which now begins its total, and would else have `link`."""
        column, head, above = self._column, card.head or 0, self._cell_above
        start = self._start_of(head)
        if is_last_left and start and "ISNUMBER" not in link:
            return self._with_card_above(link, f"IF(ISNUMBER({above}),{above},{start})")
        if card.old == head:
            return column.anchored(head)
        if head in column.cells and not self._reads_elsewhere_by_card(link):
            return self._handed_on(head)
        if head in column.cells:
            column.follower.broken += not start
            return self._with_card_above(link, start or BROKEN)
        typed = self._plan.placement.value_at(head, column.number)
        if type(typed) is int and len(list(areas_in(link))) == 1:  # A count: 1, =A2+1 and so on.
            return f"IF(ISNUMBER({above}),{link},{typed})"
        # Any other typed start stays with its card, and breaks the total if that is deleted.
        return self._with_card_above(link, cell_name(column.number, head))

    def _find_links(self) -> dict[int, str]:
        """The formulas that read the card above as most do, or that add their own card to it."""
        column = self._column
        patterns = {row: column.anchored(row, self._above.get(row)) for row in column.cells}
        most = max(2, len(self._above) / 2)
        count_of_two = f"{self._cell_above}+1" if len(self._above) == 1 else None
        linking = {
            pattern
            for pattern, count in Counter(patterns.values()).items()
            if CARD_ABOVE in column.rows_named(pattern)
            and (count >= most or pattern == count_of_two or self._accumulates(pattern))
        }
        return {row: pattern for row, pattern in patterns.items() if pattern in linking}

    def _accumulates(self, pattern: str) -> bool:
        """Whether a formula adds something of its own card's to the cell above it."""
        column, above = self._column, self._cell_above
        if f"ISNUMBER({above})" in pattern or (f"{above}+" in pattern and "!" in pattern):
            return True
        return OWN_ROW in column.rows_named(pattern) and any(
            self._is_card_above(area, token) and area.left == column.number
            for area, token in areas_in(pattern)
        )

    def _handed_on(self, head: int) -> str:
        """A head's pattern for another card. Outside the table it reads what it did."""

        def change(number: int, area: Area, token: re.Match[str]) -> int:
            return number if self._column.is_in_table(area, token) else row_from(number, head)

        return with_rows(self._column.anchored(head), change)

    def _start_of(self, head: int) -> str | None:
        """What a head has where its links have the card above, such as the 100 of `=100-G2`."""
        column, marked = self._column, self._with_card_above(self._first_links[head], "\0")
        if head not in column.cells or marked.count("\0") != 1:
            return None
        # The link as a regular expression, in which any row will do.
        before, after = (
            re.escape(part).replace(str(OWN_ROW), "[0-9]+") for part in shape_of(marked).split("\0")
        )
        text = column.cells[head].text
        if re.fullmatch(f"{before}{after}".removeprefix(r"\+").removesuffix(r"\+"), text):
            return "0"
        if not (found := re.fullmatch(f"{before}(.+){after}", text)):
            return None
        if any(a.top == head and column.is_in_table(a, token) for a, token in areas_in(found[1])):
            return None
        return found[1] if TOKEN.fullmatch(found[1]) else f"({found[1]})"

    def _with_card_above(self, link: str, text: str) -> str:
        return with_areas(link, lambda a, token: text if self._is_card_above(a, token) else a)

    def _is_card_above(self, area: Area, token: re.Match[str]) -> bool:
        return area.is_cell and area.top == CARD_ABOVE and self._column.is_in_table(area, token)

    def _reads_elsewhere_by_card(self, link: str) -> bool:
        """Whether each card reads its own row of another sheet, which the first cannot hand on."""
        column = self._column
        elsewhere = (area for area, token in areas_in(link) if not column.is_on_sheet(token))
        return any(a.is_relative(1) and not column.is_read_by_all(a.top) for a in elsewhere)
