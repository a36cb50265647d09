"""Defined names and Excel tables, and a formula with plain references in their place."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import NamedTuple

from model.spreadsheet.limits import MAX_COLUMNS, MAX_ROWS
from model.spreadsheet.xlsx import tree
from model.spreadsheet.xlsx.formulas.cells import FormulaCell
from model.spreadsheet.xlsx.formulas.patterns import OWN_ROW, with_rows
from model.spreadsheet.xlsx.package import Package
from model.spreadsheet.xlsx.references import (
    BY_POSITION,
    TOKEN,
    Area,
    areas_in,
    copied,
    functions_in,
    parse_area,
    sheet_of,
    sheet_prefix,
    table_columns,
    with_areas,
)
from model.spreadsheet.xlsx.styles import number_in

_LONGEST_FORMULA = 32_768  # Names that name each other could double it again and again.
_WHOLE_SHEET = Area(0, 1, MAX_COLUMNS - 1, MAX_ROWS)
_NAMED_SHEET = re.compile(r"""INDIRECT\("(?:'([^'"]+)'|(\w+))![^"]*"[&)]""", re.IGNORECASE)
_ARGUMENT = r"(?:[^(),]|\([^()]*\))*"
_OFFSET_DOWN = re.compile(
    rf"OFFSET\({_ARGUMENT},{_ARGUMENT},\s*0?(?:,{_ARGUMENT}(?:,\s*1?)?)?\)", re.IGNORECASE
)


class Table(NamedTuple):
    """An Excel table. `columns` are in lower case, and `body` is the rows of its data."""

    name: str
    sheet: str
    area: Area
    columns: list[str]
    body: range
    is_filtered: bool


@dataclass(frozen=True, eq=False)
class Reads:
    """What a pattern reads. `plain` is the pattern without names and tables.

    `own_columns` are those in its own row, and `areas` the rest, each with its sheet.
    """

    plain: str
    own_columns: frozenset[int]
    areas: tuple[tuple[str, Area], ...]
    is_by_position: bool


class Names:
    """Sheets go by their names in lower case."""

    def __init__(self, package: Package) -> None:
        self.sheets = {name.casefold(): name for name in package.sheets}
        scopes = dict(enumerate(self.sheets))
        self.defined = {
            (scopes.get(number_in(name.get("localSheetId"), -1), ""), key): name.text or ""
            for name in tree.named(package.edit(package.workbook), "definedName")
            if (key := name.get("name", "").casefold())
        }
        self.tables = {table.name: table for table in tables_in(package)}
        self._known: dict[tuple[str, str, int, str], Reads] = {}

    def reads(self, sheet: str, cell: FormulaCell) -> Reads:
        table = self._table_at(sheet, cell) if "[" in cell.pattern else ""
        key = cell.pattern, sheet, cell.column, table
        if key not in self._known:
            self._known[key] = self.reads_of(*key)
        return self._known[key]

    def reads_of(self, pattern: str, sheet: str = "", column: int = 0, table: str = "") -> Reads:
        """`table` is the one in which the formula stands, which it need not name."""
        plain = self._plain(pattern, sheet, column, table, frozenset())
        own: set[int] = set()
        areas = []
        functions = functions_in(plain)
        for area, token in areas_in(plain):
            target = sheet_of(token, sheet)
            if "OFFSET" in functions:
                columns = Area(area.left, 1, area.right, MAX_ROWS)
                areas.append((target, columns if _offsets_only_down(plain) else _WHOLE_SHEET))
            elif target == sheet and area.top == area.bottom == OWN_ROW:
                own.update(range(area.left, area.right + 1))
            else:
                areas.append((target, area))
        if "INDIRECT" in functions:
            named = [(a or b).casefold() for a, b in _NAMED_SHEET.findall(plain)]
            is_known = len(named) == plain.upper().count("INDIRECT(")
            areas += ((each, _WHOLE_SHEET) for each in (named if is_known else self.sheets))
        return Reads(plain, frozenset(own), tuple(areas), not BY_POSITION.isdisjoint(functions))

    def _table_at(self, sheet: str, cell: FormulaCell) -> str:
        for table in self.tables.values():
            if table.sheet == sheet and table.area.holds(cell.column, cell.row):
                return table.name
        return ""

    def _plain(self, text: str, sheet: str, column: int, table: str, seen: frozenset[str]) -> str:
        """What cannot be resolved is left as it is."""
        room = _LONGEST_FORMULA

        def replace(token: re.Match[str]) -> str:
            nonlocal room
            name, scope = (token["name"] or token["table"] or "").casefold(), sheet_of(token, sheet)
            if token["area"]:
                return self._across_sheets(token, scope) if ":" in scope else token[0]
            if token["call"] or scope.startswith("[") or name in seen or room < 0:
                return token[0]
            if token["items"] or name in self.tables:
                return self._table_cells(name or table, token["items"] or "") or token[0]
            meaning = self.defined.get((scope, name), self.defined.get(("", name)))
            if not meaning:
                return token[0]
            meaning = self._plain(_seen_from(meaning, column), sheet, column, table, seen | {name})
            room -= len(meaning)
            return meaning if TOKEN.fullmatch(meaning) else f"({meaning})"

        return TOKEN.sub(replace, text)

    def _across_sheets(self, token: re.Match[str], span: str) -> str:
        """`Jan:Mar!B2` stands only among a function's arguments, so it may become several."""
        order, ends = list(self.sheets), span.split(":")
        if not set(ends) <= set(order):
            return token[0]
        first, *_, last = sorted(map(order.index, ends))
        return ",".join(
            sheet_prefix(self.sheets[each]) + token["area"] for each in order[first : last + 1]
        )

    def _table_cells(self, name: str, items: str) -> str | None:
        table, (names, is_own_row) = self.tables.get(name), table_columns(items)
        if table is None or not {each.casefold() for each in names} <= set(table.columns):
            return None
        whole, body = table.area, table.body
        places = [whole.left + table.columns.index(each.casefold()) for each in names]
        left, right = min(places, default=whole.left), max(places, default=whole.right)
        parts = {
            "[#all]": range(whole.top, whole.bottom + 1),
            "[#headers]": range(whole.top, body.start),
            "[#data]": body,
            "[#totals]": range(body.stop, whole.bottom + 1),
        }
        named = [rows for part, rows in parts.items() if part in items.casefold()] or [body]
        top, bottom = min(rows.start for rows in named), max(rows.stop for rows in named) - 1
        if is_own_row:
            marks = ("$", "", None, None) if left == right else ("$", "") * 2
            area = Area(left, OWN_ROW, right, OWN_ROW, marks)
        else:
            area = Area(left, top, right, bottom, ("$",) * 4)
        return sheet_prefix(self.sheets[table.sheet]) + str(area) if top <= bottom else "#REF!"


def tables_in(package: Package) -> list[Table]:
    tables = []
    for sheet, (_, _, part) in package.sheets.items():
        for root in map(package.edit, package.related(part or "", "table")):
            area = parse_area(root.attrib["ref"])
            columns = (each.get("name", "") for each in tree.named(root, "tableColumn"))
            first = area.top + number_in(root.get("headerRowCount"), 1)
            tables.append(
                Table(
                    root.get("displayName", "").casefold(),
                    sheet.casefold(),
                    area,
                    [tree.decode_text(name).casefold() for name in columns],
                    range(first, area.bottom + 1 - number_in(root.get("totalsRowCount"))),
                    bool(tree.named(root, "filterColumn")),
                )
            )
    return tables


def _offsets_only_down(formula: str) -> bool:
    """Whether each `OFFSET` stays in the columns that it starts from."""
    return len(_OFFSET_DOWN.findall(formula)) == formula.upper().count("OFFSET(")


def _seen_from(meaning: str, column: int) -> str:
    """A name's relative references are stored as seen from A1, and wrap round the sheet's edges."""

    def across(area: Area, _: object) -> Area:
        moved = copied(area, column, 0)
        return moved._replace(left=moved.left % MAX_COLUMNS, right=moved.right % MAX_COLUMNS)

    def down(row: int, *_: object) -> int:
        return OWN_ROW + row - 1 - (MAX_ROWS if row > MAX_ROWS // 2 else 0)

    return with_rows(with_areas(meaning, across), down)
