"""The engine's results that a spreadsheet might not give, as the formula's inputs show."""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

from model.spreadsheet.xlsx.formulas.cells import FormulaCell
from model.spreadsheet.xlsx.formulas.engine import Engine
from model.spreadsheet.xlsx.formulas.names import Names, Reads
from model.spreadsheet.xlsx.formulas.patterns import row_from
from model.spreadsheet.xlsx.grid import Result
from model.spreadsheet.xlsx.references import BROKEN, TOKEN, functions_in
from model.spreadsheet.xlsx.sheet_texts import SheetTexts

# Text that a spreadsheet may take for a number, and the engine never does.
_AMOUNT = re.compile(r"(?=.*\d)(?=.*[$€£¥,])[\d\s$€£¥,.()-]+")
_HIDING_ERRORS = {"IFERROR", "ISERROR", "ISERR", "ISNUMBER"}
_WIDEST = 40
_PLAIN = {"IF", "SUM", "ROUND", "MAX", "MIN", "ABS", "AVERAGE", "VLOOKUP", "SUMPRODUCT"}


class _Traits(NamedTuple):
    hides_conversion: bool
    is_plain: bool


class Doubts:
    """It makes no number of "$1,200", and says #VALUE! or #REF! for some things that it lacks."""

    def __init__(self, engine: Engine, names: Names, texts: SheetTexts) -> None:
        self._engine, self._names, self._texts = engine, names, texts
        self._traits, self._oddities = cache(_traits_of), cache(self._find_oddities)

    def are_about(self, sheet: str, cell: FormulaCell, result: Result) -> bool:
        reads = self._names.reads(sheet, cell)
        traits = self._traits(reads)
        is_failure = result.kind == "e" and result.text in ("#VALUE!", BROKEN)
        if not (is_failure or traits.hides_conversion):
            return False
        found = {_oddity(self._value(sheet, cell.row, at)) for at in reads.own_columns}
        for target, area in reads.areas:
            if area.is_cell:
                found.add(_oddity(self._value(target, row_from(area.top, cell.row), area.left)))
            else:  # All of its columns, so that a range which grows with each row is read once.
                found |= self._oddities(target, area.left, min(area.right, area.left + _WIDEST))
        if "amount" in found:
            return True
        return is_failure and not (traits.is_plain or "error" in found or BROKEN in reads.plain)

    def _value(self, sheet: str, row: int, column: int) -> Result | None:
        is_given = sheet in self._texts.grids
        return self._engine.result(self._names.sheets[sheet], row, column) if is_given else None

    def _find_oddities(self, sheet: str, left: int, right: int) -> set[str]:
        rows = self._texts.rows(sheet) if sheet in self._texts.grids else ()
        columns = range(left, right + 1)
        return {_oddity(self._value(sheet, row, column)) for row in rows for column in columns}


def _traits_of(reads: Reads) -> _Traits:
    functions = functions_in(reads.plain)
    converts = "VALUE" in functions or bool(re.search("[-+*/]", TOKEN.sub("", reads.plain)))
    return _Traits(converts and bool(functions & _HIDING_ERRORS), functions <= _PLAIN)


def _oddity(value: Result | None) -> str:
    if value and value.kind == "e":
        return "error"
    return "amount" if value and value.kind == "str" and _AMOUNT.fullmatch(value.text) else ""
