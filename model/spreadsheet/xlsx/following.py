"""References to the cards' sheet, as they read once its rows and columns have moved."""

from __future__ import annotations

import re
from collections.abc import Mapping

from model.spreadsheet.limits import MAX_COLUMNS, MAX_ROWS
from model.spreadsheet.plan import Plan
from model.spreadsheet.xlsx.formulas.patterns import is_moving, on_row, pattern_of_copies
from model.spreadsheet.xlsx.references import (
    BROKEN,
    TOKEN,
    Area,
    parse_area,
    sheet_of,
    with_areas,
)

_TOTAL_OF = re.compile(r"(?:(?:SUM|AVERAGE|COUNT|MIN|MAX|MEDIAN)\w*\(|SUBTOTAL\(\d+,)$", re.I)
_SPECIAL = re.compile(r"['#@\[\]]")
_TABLE_COLUMN = re.compile(r"\[(@?)((?:'.|[^\[\]'])+)\]")


class Follower:
    """`broken` counts the references that have lost their cells, and `remarks` name other losses.

    `table_names` and `table_cells` are those of the Excel table that holds the cards, and
    `table_columns` its columns that are renamed, or deleted (None), by old name in lower case.
    """

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.sheet = plan.placement.sheet.casefold()
        self.broken = 0
        self.remarks: list[str] = []
        self.table_names: set[str] = set()
        self.table_cells: Area | None = None
        self.table_columns: Mapping[str, str | None] = {}

    @property
    def has_work(self) -> bool:
        return bool(self.plan.rows or self.plan.columns or self.table_columns)

    def is_in_table(self, area: Area) -> bool:
        """Whether an area meets the cards."""
        rows = self.plan.rows
        is_level = area.top <= rows.last and rows.first <= area.bottom
        return is_level and self.plan.edges.meets(area.left, area.right)

    def is_reshaped(self, area: Area) -> bool:
        """Whether an area gains or loses cells, or they change places within it."""
        plan, area = self.plan, self._widened(area)
        if plan.columns.changes(area.left, area.right):
            return True
        if not plan.edges.meets(area.left, area.right):
            return False
        if self._is_one_line(area):
            return plan.rows.at(area.top) is None
        is_whole_table = (
            area.left == plan.edges.span.start and area.right + 1 == plan.edges.span.stop
        )
        return plan.rows.changes(area.top, area.bottom) or (
            is_whole_table and plan.added_columns > 0
        )

    def area(self, area: Area, grows: bool = True) -> Area | None:
        """Where an area is afterwards. If it `grows`, it takes in the cards added at its end."""
        rows, edges = self.plan.rows, self.plan.edges
        left, top, right, bottom, marks = area
        if marks[0] is not None:
            left, right = self.plan.columns.between(left, right)
        if marks[1] is not None and edges.meets(area.left, area.right):
            if self._is_one_line(area) or (top == bottom and not grows):
                top, bottom = (rows.at(top) or 1), (rows.at(top) or 0)
            else:
                top, bottom = rows.between(top, bottom, grows)
                if area.bottom == MAX_ROWS or edges.is_parted(area.left, area.right):
                    bottom = max(bottom, area.bottom)
        if left > right or top > min(bottom, MAX_ROWS):
            return None
        right = area.right if area.right == MAX_COLUMNS - 1 else min(right, MAX_COLUMNS - 1)
        return Area(left, top, right, min(bottom, MAX_ROWS), marks)

    def table_area(self, area: Area) -> Area | None:
        """`area` for a table, a filter or a print area, which also take in new columns."""
        plan, new = self.plan, self.area(area)
        heading_row = plan.placement.heading_rows[0]
        if new is None or not area.holds(plan.placement.key_column, heading_row):
            return new
        if area.right == plan.edges.span.stop - 1:
            new = new._replace(right=plan.new_span.stop - 1)
        if area.bottom == heading_row and plan.card_rows:
            new = new._replace(bottom=plan.card_rows[-1])
        return new

    def areas(self, text: str) -> list[tuple[Area, Area]]:
        """Of a list such as `A4:A10 C4`, each area that is left, before and after."""
        pairs = []
        for old in map(parse_area, text.split()):
            if new := self.area(self._widened(old)):
                pairs.append((old, new._replace(marks=old.marks) if new.size == 1 else new))
        return pairs

    def formula(self, text: str, sheet: str, column: int = -1, row: int = 0) -> str:
        """A formula outside the cards' rows. That of a name or a chart has no `sheet`."""

        def change(area: Area, token: re.Match[str]) -> Area | str:
            if sheet_of(token, sheet) != self.sheet:
                return area
            is_total = area.is_cell and _TOTAL_OF.search(text, 0, token.start())
            if is_total and sheet == self.sheet and area.top == row - 1 in self.plan.rows.ends:
                area = area.as_range()  # The subtotal of one card.
            elif is_total or not sheet:
                area = self._widened(area)
            return self._or_broken(self.area(area), "" if sheet else token["sheet"])

        return self._with_table_columns(with_areas(text, change), sheet, column, row)

    def table_formula(self, text: str) -> str:
        """The name of a filter's or a print area's cells."""

        def change(area: Area, token: re.Match[str]) -> Area | str:
            if sheet_of(token, "") != self.sheet:
                return area
            return self._or_broken(self.table_area(self._widened(area)), token["sheet"])

        return with_areas(text, change)

    def pattern(self, pattern: str, column: int) -> str:
        """The pattern of a formula in a card's row. Its rows that move are left as they are."""
        rows = self.plan.rows

        def change(area: Area, token: re.Match[str]) -> Area | str:
            if sheet_of(token, self.sheet) != self.sheet:
                return area
            if not (is_moving(area.top) or is_moving(area.bottom)):
                return self._or_broken(self.area(area))
            left, top, right, bottom, marks = area
            if marks[0] is not None:
                left, right = self.plan.columns.between(left, right)
            top = top if is_moving(top) else rows.between(top, MAX_ROWS)[0]
            bottom = bottom if is_moving(bottom) else min(rows.between(1, bottom)[1], MAX_ROWS)
            return self._or_broken(Area(left, top, right, bottom, marks) if left <= right else None)

        return self._with_table_columns(with_areas(pattern, change), self.sheet, column, rows.first)

    def copied_formula(self, text: str, column: int, row: int, new_row: int) -> str:
        """A formula that stands for a whole range of cards, and is written for its first row."""
        return on_row(self.pattern(pattern_of_copies(text, row), column), new_row)

    def _is_one_line(self, area: Area) -> bool:
        """Whether it means one card's cells, and not a range that has only one card in it."""
        is_one_of_many = area.left != area.right and self.plan.rows.first != self.plan.rows.last
        return area.top == area.bottom and (area.is_cell or is_one_of_many)

    def _widened(self, area: Area) -> Area:
        """A range over all the cards may have shrunk to one cell."""
        has_one_card = self.plan.rows.first == self.plan.rows.last
        return area.as_range() if has_one_card and self.is_in_table(area) else area

    def _or_broken(self, area: Area | None, sheet: str | None = None) -> Area | str:
        """In a cell, LibreOffice reads `Cards!#REF!` as an unknown name, so the sheet goes too."""
        self.broken += area is None
        return area or f"{sheet or ''}{BROKEN}"

    def _with_table_columns(self, text: str, sheet: str, column: int, row: int) -> str:
        def rename(item: re.Match[str]) -> str:
            name = re.sub("'(.)", r"\1", item[2]).casefold()
            if name not in self.table_columns:
                return item[0]
            new = self.table_columns[name]
            return BROKEN if new is None else "[" + item[1] + _SPECIAL.sub(r"'\g<0>", new) + "]"

        def replace(token: re.Match[str]) -> str:
            table = (token["table"] or "").casefold()
            # Without a table's name, `[Value]` means the table in which the formula stands.
            is_inside = sheet == self.sheet and cells is not None and cells.holds(column, row)
            if not token["items"] or not (table in self.table_names if table else is_inside):
                return token[0]
            items = _TABLE_COLUMN.sub(rename, token["items"])
            self.broken += BROKEN in items
            return BROKEN if BROKEN in items else token["table"] + items

        cells = self.table_cells
        return TOKEN.sub(replace, text) if self.table_columns else text
