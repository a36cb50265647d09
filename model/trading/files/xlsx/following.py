"""References to the cards' sheet, as they read once its rows and columns have moved."""

from __future__ import annotations

import re
from collections.abc import Mapping

from model.trading.files.limits import MAX_COLUMNS, MAX_ROWS
from model.trading.files.plan import Plan
from model.trading.files.xlsx.references import (
    BROKEN,
    TOKEN,
    Area,
    copied,
    parse_area,
    sheet_of,
    with_areas,
)

_RANGE = ("", "", "", "")
_TOTAL_OF = re.compile(r"(?:(?:SUM|AVERAGE|COUNT|MIN|MAX|MEDIAN)\w*\(|SUBTOTAL\(\d+,)$", re.I)
_SPECIAL = re.compile(r"['#@\[\]]")
_TABLE_COLUMN = re.compile(r"\[(@?)((?:'.|[^\[\]'])+)\]")


class Follower:
    """`broken` counts the references that have lost their cells, and `remarks` name other losses.

    `table_names` are those of the Excel table that holds the cards, and `table_columns` its columns
    that are renamed, or deleted (None), by their old name in lower case.
    """

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.sheet = plan.placement.sheet.casefold()
        self.broken = 0
        self.remarks: list[str] = []
        self.table_names: set[str] = set()
        self.table_columns: Mapping[str, str | None] = {}

    @property
    def has_work(self) -> bool:
        return bool(self.plan.rows or self.plan.columns or self.table_columns)

    def is_in_table(self, area: Area) -> bool:
        """Whether an area meets the cards."""
        span, rows = self.plan.placement.span, self.plan.rows
        is_level = area.top <= rows.last and rows.first <= area.bottom
        return is_level and area.left < span.stop and span.start <= area.right

    def area(self, area: Area, grows: bool = True) -> Area | None:
        """Where an area is afterwards. If it `grows`, it takes in the cards added at its end."""
        rows, span = self.plan.rows, self.plan.placement.span
        left, top, right, bottom, marks = area
        if marks[0] is not None:
            left, right = self.plan.columns.between(left, right)
        stays = self.plan.placement.beside and (area.right < span.start or area.left >= span.stop)
        if marks[1] is not None and not stays:
            if top == bottom and (area.is_cell or not grows or rows.first != rows.last):
                top, bottom = (rows.at(top) or 1), (rows.at(top) or 0)
            else:
                top, bottom = rows.between(top, bottom, grows)
                if area.bottom == MAX_ROWS or self._reaches_beside(area):
                    bottom = max(bottom, area.bottom)
        if left > right or top > min(bottom, MAX_ROWS):
            return None
        right = area.right if area.right == MAX_COLUMNS - 1 else min(right, MAX_COLUMNS - 1)
        return Area(left, top, right, min(bottom, MAX_ROWS), marks)

    def table_area(self, area: Area) -> Area | None:
        """`area` for a table, a filter or a print area, which also take in new columns."""
        plan, new = self.plan, self.area(area)
        heading_row = plan.placement.heading_rows[0]
        if new is None or not area.holds(plan.layout.name, heading_row):
            return new
        if area.right == plan.placement.span.stop - 1:
            new = new._replace(right=plan.new_span.stop - 1)
        if area.bottom == heading_row and plan.card_rows:
            new = new._replace(bottom=plan.card_rows[-1])
        return new

    def areas(self, text: str) -> list[tuple[Area, Area]]:
        """Of a list such as `A4:A10 C4`, each area that is left, before and after."""
        pairs = []
        for old in map(parse_area, text.split()):
            if new := self.area(old._replace(marks=_RANGE) if self._is_only_card(old) else old):
                pairs.append((old, new._replace(marks=old.marks) if new.size == 1 else new))
        return pairs

    def formula(self, text: str, sheet: str, is_table: bool = False) -> str:
        """A formula outside the cards' rows. That of a name or a chart has no `sheet`."""

        def change(area: Area, token: re.Match[str]) -> Area | str:
            if sheet_of(token, sheet) != self.sheet:
                return area
            if self._is_only_card(area) and (not sheet or _TOTAL_OF.search(text, 0, token.start())):
                area = area._replace(marks=area.marks[:2] * 2)
            return self._or_broken(self.table_area(area) if is_table else self.area(area))

        return self._with_table_columns(with_areas(text, change), sheet)

    def card_formula(self, text: str, row: int, new_row: int, is_copy: bool = False) -> str:
        """A formula in a card's row. Its own row and the one above keep that meaning.

        In a copy, as in a formula that is filled down, every relative row does.
        """

        def change(area: Area, token: re.Match[str]) -> Area | str:
            if sheet_of(token, self.sheet) != self.sheet:
                return copied(area, 0, new_row - row) if is_copy else area
            if not (area.is_relative(1) or area.is_relative(3)):
                return self._or_broken(self.area(area))
            copy = copied(area, 0, new_row - row)
            own = (row, row - 1) if row > self.plan.rows.first else (row,)
            top, bottom = (
                area.is_relative(side) and (is_copy or area[side] in own) for side in (1, 3)
            )
            if (
                top
                and area.is_cell
                and area.top == row - 1
                and copy.top < self.plan.rows.first <= area.top
            ):
                return "0" if not token["sheet"] else BROKEN  # A running total lost its start.
            left, right = self.plan.columns.between(area.left, area.right)
            new = self.area(area) if not (top and bottom) else area._replace(left=left, right=right)
            if new is None and (top or bottom):  # Its other end was on the rows that went.
                new = Area(left, self.plan.rows.first, right, new_row, area.marks)
            if new is None or left > right:
                return self._or_broken(None)
            return new._replace(
                top=copy.top if top else new.top, bottom=copy.bottom if bottom else new.bottom
            )

        return self._with_table_columns(with_areas(text, change), self.sheet)

    def _is_only_card(self, area: Area) -> bool:
        """Whether it may be a range over all the cards that has shrunk to one cell."""
        return (
            area.is_cell and self.plan.rows.first == self.plan.rows.last and self.is_in_table(area)
        )

    def _reaches_beside(self, area: Area) -> bool:
        return any(area.left <= column <= area.right for column in self.plan.placement.beside)

    def _or_broken(self, area: Area | None) -> Area | str:
        self.broken += area is None
        return area or BROKEN

    def _with_table_columns(self, text: str, sheet: str) -> str:
        def rename(item: re.Match[str]) -> str:
            name = re.sub("'(.)", r"\1", item[2]).casefold()
            if name not in self.table_columns:
                return item[0]
            new = self.table_columns[name]
            return BROKEN if new is None else "[" + item[1] + _SPECIAL.sub(r"'\g<0>", new) + "]"

        def replace(token: re.Match[str]) -> str:
            table = (token["table"] or "").casefold()
            if not token["items"] or not (
                table in self.table_names if table else sheet == self.sheet
            ):
                return token[0]
            items = _TABLE_COLUMN.sub(rename, token["items"])
            self.broken += BROKEN in items
            return BROKEN if BROKEN in items else token["table"] + items

        return TOKEN.sub(replace, text) if self.table_columns else text
