"""What a formula refers to, and the same formula with its references changed."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from openpyxl.utils.cell import column_index_from_string

from model.spreadsheet.limits import MAX_COLUMNS, MAX_ROWS
from model.spreadsheet.rows import column_letters

BROKEN = "#REF!"
# Functions whose result depends on where cells stand, or on cells that they don't name.
BY_POSITION, BY_UNNAMED_CELLS = {"ROW", "COLUMN", "CELL"}, {"INDIRECT", "OFFSET"}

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

    def overlaps(self, other: Area) -> bool:
        is_level = self.top <= other.bottom and other.top <= self.bottom
        return is_level and self.left <= other.right and other.left <= self.right

    def as_range(self) -> Area:
        """`G5:G5` for `G5`."""
        return self._replace(marks=self.marks[:2] * 2) if self.is_cell else self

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


def sheet_prefix(name: str) -> str:
    """What stands before a reference to this sheet."""
    return "'" + name.replace("'", "''") + "'!"


def areas_in(formula: str) -> Iterator[tuple[Area, re.Match[str]]]:
    """Each reference to cells, with its token."""
    for token in TOKEN.finditer(formula):
        if token["area"] and (area := parse_area(token["area"])).right < MAX_COLUMNS:
            yield area, token


def functions_in(formula: str) -> set[str]:
    """The functions that a formula calls, in upper case and without a prefix such as `_xlfn.`."""
    calls = (token["name"] for token in TOKEN.finditer(formula) if token["call"])
    return set(map(function_name, calls))


def function_name(written: str) -> str:
    return written.upper().removeprefix("_XLFN.").removeprefix("_XLWS.")


def table_columns(items: str) -> tuple[list[str], bool]:
    """The columns that `[[#This Row],[Value]]` names, and whether it means its own row."""
    names = [re.sub("'(.)", r"\1", name) for name in _ITEM.findall(items) if name[0] not in "#@"]
    return names, items.startswith("[@") or "#this row" in items.casefold()


def with_areas(formula: str, change: Callable[[Area, re.Match[str]], Area | str]) -> str:
    """The formula with each reference replaced by what `change` makes of it.

    An area keeps the reference's sheet, and a text replaces that too.
    """

    def replace(token: re.Match[str]) -> str:
        if not token["area"]:
            return token[0]
        area = parse_area(token["area"])
        if area.right >= MAX_COLUMNS or (changed := change(area, token)) == area:
            return token[0]
        return changed if isinstance(changed, str) else f"{token['sheet'] or ''}{changed}"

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
