"""What a formula refers to, and the same formula with its references changed."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from openpyxl.utils.cell import column_index_from_string

from model.trading.files.limits import MAX_COLUMNS, MAX_ROWS
from model.trading.files.rows import column_letters
from model.trading.formulas import SUM, Expression, Formula

BROKEN = "#REF!"
# Functions whose result depends on where they stand, or on cells that they don't name.
BY_POSITION, BY_UNNAMED_CELLS = {"ROW", "COLUMN"}, {"INDIRECT", "OFFSET", "CELL"}

_COLUMN, _ROW = r"\$?[A-Za-z]{1,3}", r"\$?[0-9]{1,7}"
TOKEN = re.compile(
    rf"""
      "(?:[^"]|"")*"
    | (?P<sheet> (?: '(?:[^']|'')+' | (?:\[[0-9]+\])? [\w.]+ (?::[\w.]+)? | \[[0-9]+\] ) ! )?
      (?: (?P<area> {_COLUMN}{_ROW} (?: :(?P=sheet)?{_COLUMN}{_ROW} )?
                  | {_COLUMN}:{_COLUMN} | {_ROW}:{_ROW} ) (?![\w.(\[!?])
        | (?P<table> [\w.\\]* ) (?P<items> \[ (?: '. | [^\[\]'] | \[ (?:'.|[^\]'])* \] )* \] )
        | (?P<name> [\w.\\]+ ) (?P<call> \( )? )
    """,
    re.VERBOSE,
)
_CORNER = re.compile(r"(\$?)([A-Za-z]*)(\$?)([0-9]*)")
_ITEM = re.compile(r"\[@?((?:'.|[^\[\]'])+)\]")
_ROW_NUMBER = re.compile(r"(?<=[A-Z])[0-9]+(?![\w(.])")
_SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
_MOST_TERMS = 50  # Of a SUM, each of which makes its expression deeper.


class Area(NamedTuple):
    """A rectangle of cells. Columns count from 0 and rows from 1.

    `marks` holds the `$` or "" before each of the four, and None for one that is not written.
    """

    left: int
    top: int
    right: int
    bottom: int
    marks: tuple[str | None, ...] = ("", "", "", "")

    @property
    def is_cell(self) -> bool:
        """Whether it is written as one cell, and not as a range."""
        return self.marks[2] is None and self.marks[3] is None

    @property
    def size(self) -> int:
        return (self.right - self.left + 1) * (self.bottom - self.top + 1)

    def is_relative(self, side: int) -> bool:
        """Whether the left (0), top (1), right (2) or bottom (3) moves when it is copied."""
        return self.marks[side % 2 if self.is_cell else side] == ""

    def holds(self, column: int, row: int) -> bool:
        return self.left <= column <= self.right and self.top <= row <= self.bottom

    def __str__(self) -> str:
        sides = column_letters(self.left), self.top, column_letters(self.right), self.bottom
        a, b, c, d = (
            "" if m is None else f"{m}{s}" for m, s in zip(self.marks, sides, strict=True)
        )
        return a + b if self.is_cell else f"{a}{b}:{c}{d}"


@lru_cache(maxsize=1024)  # A formula that is filled down names the same range in every row.
def parse_area(text: str) -> Area:
    """`B4`, `$B$4:$B$10`, `B:B` or `4:10`."""
    start, colon, end = text.partition(":")
    left, top, *marks = _corner(start)
    if not colon:
        return Area(left or 0, top or 1, left or 0, top or 1, (*marks, None, None))
    right, bottom, *more = _corner(end.rpartition("!")[2])
    right = MAX_COLUMNS - 1 if right is None else right
    return Area(left or 0, top or 1, right, bottom or MAX_ROWS, (*marks, *more))


def sheet_of(token: re.Match[str], own_sheet: str) -> str:
    """The name of the sheet that a reference is to, in lower case."""
    if not (name := token["sheet"]):
        return own_sheet
    return (name[1:-2].replace("''", "'") if name[0] == "'" else name[:-1]).casefold()


def table_columns(items: str) -> tuple[list[str], bool]:
    """The columns that `[[#This Row],[Value]]` names, and whether it means its own row."""
    names = [re.sub("'(.)", r"\1", name) for name in _ITEM.findall(items) if name[0] not in "#@"]
    return names, items.startswith("[@") or "#this row" in items.casefold()


def with_areas(formula: str, change: Callable[[Area, re.Match[str]], Area | str]) -> str:
    """The formula with each reference to cells replaced by what `change` makes of it."""

    def replace(token: re.Match[str]) -> str:
        if not token["area"]:
            return token[0]
        area = parse_area(token["area"])
        if area.right >= MAX_COLUMNS or (changed := change(area, token)) == area:
            return token[0]
        return f"{token['sheet'] or ''}{changed}"

    return TOKEN.sub(replace, formula)


def copied(area: Area, across: int, down: int) -> Area:
    """The reference as it reads in a formula that is copied this far."""
    left, top, right, bottom, marks = area
    return Area(
        max(left + across * area.is_relative(0), 0),
        max(top + down * area.is_relative(1), 1),
        max(right + across * area.is_relative(2), 0),
        max(bottom + down * area.is_relative(3), 1),
        marks,
    )


class Pattern(NamedTuple):
    """A formula, and its text cut at each mention of its own row's number."""

    pieces: tuple[str, ...]
    formula: Formula

    def on_row(self, row: int) -> str:
        return str(row).join(self.pieces)


class FormulaReader:
    """Understands the formulas of one sheet. One that is filled down is understood once."""

    def __init__(self, sheet: str) -> None:
        self._sheet = sheet.casefold()
        self._above: dict[int, Pattern] = {}

    def read(self, text: str, column: int, row: int) -> Pattern:
        pattern = self._above.get(column)
        if pattern is None or pattern.on_row(row) != text:
            marked = _ROW_NUMBER.sub(lambda found: "\0" if found[0] == str(row) else found[0], text)
            pattern = Pattern(tuple(marked.split("\0")), self._understand(text, row))
            self._above[column] = pattern
        return pattern

    def _understand(self, text: str, row: int) -> Formula:
        inputs: list[int | str] = []
        last_row_read = 0

        def as_python(token: re.Match[str]) -> str:
            nonlocal last_row_read
            found = list(self._reads(token, row))
            last_row_read = max([last_row_read, *(lowest for _, lowest in found)])
            own = [column for column, lowest in found if not lowest]
            inputs.extend(own)
            if own and len(found) == len(own):
                cells = ",".join(f"_{at}" for at in range(len(inputs) - len(own), len(inputs)))
                return cells if len(own) == 1 else f"[{cells}]"
            if token[0].upper() == "SUM(":
                return "SUM("
            return token[0] if token[0][0] in "0123456789." and token["name"] else "?"

        python = re.sub(r"(?<![\w.])([0-9.]+)%", r"(\1/100)", TOKEN.sub(as_python, text))
        try:
            expression = _expression(ast.parse(python.strip(), mode="eval").body)
        except (SyntaxError, ValueError, ArithmeticError, RecursionError, MemoryError):
            expression = None
        return Formula(f"={text}", tuple(inputs), expression, last_row_read)

    def _reads(self, token: re.Match[str], row: int) -> Iterator[tuple[int | str, int]]:
        """Each column of its own row that a token reads, or else the lowest row that it may."""
        if sheet_of(token, self._sheet) != self._sheet:
            return
        if token["area"]:
            area = parse_area(token["area"])
            if area.top == area.bottom == row and area.is_relative(1) and area.is_relative(3):
                yield from ((column, 0) for column in range(area.left, area.right + 1))
            else:
                yield 0, area.bottom
        elif token["items"]:
            names, is_own_row = table_columns(token["items"])
            yield (names[0], 0) if is_own_row and len(names) == 1 else (0, MAX_ROWS)
        elif name := (token["name"] or "").upper():
            is_defined = (
                not token["call"] and not name[0].isdigit() and name not in ("TRUE", "FALSE")
            )
            if is_defined or name in BY_POSITION | BY_UNNAMED_CELLS:
                yield 0, MAX_ROWS


def _expression(node: ast.expr) -> Expression:
    match node:
        case ast.Constant(int() | float() as number):
            return float(number)
        case ast.Name(name):
            return (int(name[1:]),)
        case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
            return "-" if isinstance(sign, ast.USub) else "+", 0.0, _expression(operand)
        case ast.BinOp(left, sign, right) if type(sign) in _SIGNS:
            return _SIGNS[type(sign)], _expression(left), _expression(right)
        case ast.Call(ast.Name("SUM"), arguments):
            ranges = (each.elts if isinstance(each, ast.List) else [each] for each in arguments)
            if len(terms := list(chain.from_iterable(ranges))) <= _MOST_TERMS:
                total: Expression = 0.0
                for term in terms:
                    total = SUM, total, _expression(term)
                return total
    raise ValueError("It is not plain arithmetic.")


def _corner(text: str) -> tuple[int | None, int | None, str | None, str | None]:
    if not (parts := _CORNER.fullmatch(text)) or not (parts[2] or parts[4]):
        raise ValueError(f"{text} is no cell.")
    first_mark, letters, second_mark, digits = parts.groups()
    if not letters:
        return None, int(digits), None, first_mark
    return (
        column_number(letters),
        int(digits) if digits else None,
        first_mark,
        second_mark if digits else None,
    )


@lru_cache(maxsize=MAX_COLUMNS)
def column_number(letters: str) -> int:
    """0 for A."""
    return column_index_from_string(letters) - 1
