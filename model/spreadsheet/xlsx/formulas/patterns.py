"""Patterns: one text for all the copies of a formula that is filled down.

A pattern is the formula as it would read in row `OWN_ROW`, far below any sheet. A row number past
the end of a sheet therefore moves with the formula, and any other is the same in each copy.

>>> pattern = pattern_of("H3+G4*K1", 4, above=("H2+G3*K1", 3))
>>> pattern, on_row(pattern, 9)
('H4999999+G5000000*K1', 'H8+G9*K1')
"""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from model.spreadsheet.limits import MAX_ROWS
from model.spreadsheet.xlsx.references import TOKEN, Area, areas_in, sheet_of, with_areas

OWN_ROW = 5_000_000

_LONG_NUMBER = re.compile("[0-9]{7}")


class Template(NamedTuple):
    """A pattern for `str.format`. Each slot has its distance from the own row, and its sheet."""

    text: str
    slots: tuple[tuple[int, str], ...]


def is_moving(row: int) -> bool:
    """Whether a row number in a pattern moves with the formula."""
    return row > MAX_ROWS


def row_from(row: int, own_row: int) -> int:
    """The row that a row number in a pattern means for the formula in `own_row`."""
    return row - OWN_ROW + own_row if row > MAX_ROWS else row


@lru_cache(maxsize=1024)
def template_of(pattern: str) -> Template:
    slots = []

    def replace(token: re.Match[str]) -> str:
        def slot(number: re.Match[str]) -> str:
            if not is_moving(int(number[0])):
                return number[0]
            slots.append((int(number[0]) - OWN_ROW, sheet_of(token, "")))
            return "{}"

        if not token["area"]:
            return token[0]
        return (token["sheet"] or "") + _LONG_NUMBER.sub(slot, token["area"])

    text = TOKEN.sub(replace, pattern.replace("{", "{{").replace("}", "}}"))
    return Template(text, tuple(slots))


def on_row(pattern: str, row: int) -> str:
    """The pattern's formula in this row."""
    text, slots = template_of(pattern)
    return text.format(*[row + offset for offset, _ in slots])


def with_rows(formula: str, change: Callable[[int, Area, re.Match[str]], int]) -> str:
    """The formula with each row number that has no `$` replaced by what `change` makes of it."""

    def change_area(area: Area, token: re.Match[str]) -> Area:
        top = change(area.top, area, token) if area.is_relative(1) else area.top
        if area.is_cell:
            return area._replace(top=top, bottom=top)
        bottom = change(area.bottom, area, token) if area.is_relative(3) else area.bottom
        return area._replace(top=top, bottom=bottom)

    return with_areas(formula, change_area)


def relative_rows(formula: str) -> list[int]:
    """The row numbers that `with_rows` would change, in the same order."""
    return [
        area.top if side == 1 else area.bottom
        for area, _ in areas_in(formula)
        for side in ((1,) if area.is_cell else (1, 3))
        if area.is_relative(side)
    ]


def shape_of(formula: str) -> str:
    """What formulas share that differ only in their relative rows."""
    return with_rows(formula, lambda *_: OWN_ROW)


def pattern_of_copies(formula: str, row: int) -> str:
    """The pattern by which a spreadsheet copies a formula: every relative row moves."""
    return with_rows(formula, lambda number, *_: number - row + OWN_ROW)


def pattern_of(formula: str, row: int, above: tuple[str, int] | None = None) -> str:
    """The likeliest pattern, given the formula `above` it in its column and that one's row."""
    is_alike = above is not None and shape_of(above[0]) == shape_of(formula)
    earlier = iter(relative_rows(above[0]) if above and is_alike else ())
    is_adjacent = above is not None and above[1] == row - 1

    def change(number: int, area: Area, _: object) -> int:
        before = next(earlier, None)
        # G5:G9 and G5:G5 are ranges over the cards, whichever of them is in the formula's row.
        is_loose = area.is_relative(1) and area.is_relative(3) and not area.is_cell
        is_over_cards = is_loose and (area.top != area.bottom or area.size == 1)
        is_own = number == row and before != number and not is_over_cards
        is_filled = is_adjacent and before == number - 1
        return number - row + OWN_ROW if is_own or is_filled else number

    return with_rows(formula, change)


class PatternFinder:
    """Takes a sheet's formulas from the top down."""

    def __init__(self) -> None:
        self._above: dict[int, tuple[str, str, int]] = {}

    def find(self, formula: str, column: int, row: int) -> str:
        if (above := self._above.get(column)) is None:
            pattern = pattern_of(formula, row)
        elif on_row(pattern := above[0], row) != formula:
            pattern = pattern_of(formula, row, above[1:])
        self._above[column] = pattern, formula, row
        return pattern
