"""Give the engine the formulas that lack a result, and take those results that can be trusted."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from model.progress import Progress
from model.spreadsheet.xlsx import tree
from model.spreadsheet.xlsx.formulas.cells import FormulaCell
from model.spreadsheet.xlsx.formulas.doubts import Doubts
from model.spreadsheet.xlsx.formulas.engine import Engine, EngineError
from model.spreadsheet.xlsx.formulas.names import Names, Reads
from model.spreadsheet.xlsx.formulas.patterns import OWN_ROW, is_moving, on_row, row_from
from model.spreadsheet.xlsx.formulas.staleness import Staleness
from model.spreadsheet.xlsx.formulas.subtotals import Subtotals
from model.spreadsheet.xlsx.formulas.translation import Unsupported, takes_ranges, translate
from model.spreadsheet.xlsx.grid import FORMULA, Result, XmlRow
from model.spreadsheet.xlsx.package import Package
from model.spreadsheet.xlsx.references import (
    BY_POSITION,
    Area,
    areas_in,
    functions_in,
    with_areas,
)
from model.spreadsheet.xlsx.sheet_texts import Results, SheetTexts

_ONE_CELL = ("", "", None, None)
_AREA_ATTRIBUTE = re.compile(r'(?<= ref=")[^"]*')


class _Prepared(NamedTuple):
    """A pattern for the engine. `may_reverse` if a range has one end fixed and one that moves."""

    pattern: str
    may_reverse: bool


def evaluate(
    package: Package,
    texts: SheetTexts,
    names: Names,
    formulas: Mapping[str, Sequence[FormulaCell]],
    results: Mapping[str, Results],
    progress: Progress,
) -> None:
    """Fill in `results`, which has None for each cell of the `formulas` that have no result."""
    evaluation = _Evaluation(texts, names, formulas)
    sheets = evaluation.sheets_for_engine()
    progress(0.5)
    if not sheets:
        return
    frames = (grid.frame for name, grid in texts.grids.items() if names.sheets[name] in sheets)
    namespaces = {k: v for frame in frames for k, v in frame.items() if k.startswith("xmlns")}
    try:
        engine = Engine(package, sheets, Element("worksheet", namespaces))
    except EngineError:
        return
    progress(0.9)
    evaluation.take_results(engine, results)


class _Evaluation:
    """Here a formula `is_stale` if it has to wait for a spreadsheet."""

    def __init__(
        self, texts: SheetTexts, names: Names, formulas: Mapping[str, Sequence[FormulaCell]]
    ) -> None:
        self._texts, self._names, self._formulas = texts, names, formulas
        self._missing = {
            sheet: [cell for cell in cells if cell.result is None]
            for sheet, cells in formulas.items()
        }
        self._subtotals = Subtotals(texts, names, formulas)
        self._waiting = Staleness(names)
        self._prepared: dict[tuple[Reads, bool], _Prepared | None] = {}

    def sheets_for_engine(self) -> dict[str, list[str]]:
        """The rows of each sheet that has or feeds a formula which the engine can do."""
        given: dict[str, dict[FormulaCell, str]] = defaultdict(dict)
        for sheet, cells in self._missing.items():
            for cell in cells:
                if (text := self._text_for_engine(sheet, cell)) is None:
                    self._waiting.mark_stale(sheet, cell)
                else:
                    given[sheet][cell] = text
        read = {sheet for reads, _ in self._prepared for sheet, _ in reads.areas} if given else ()
        rows = {
            sheet: self._rows_for_engine(sheet, given.get(sheet, {}))
            for sheet in self._texts.grids
            if sheet in given or sheet in read
        }
        sheets = {self._names.sheets[sheet]: list(each.values()) for sheet, each in rows.items()}
        for (sheet, skips_hidden), name in self._subtotals.copies.items() if given else ():
            sheets[name] = list(self._subtotals.rows_of_copy(sheet, skips_hidden, rows[sheet]))
        return sheets

    def take_results(self, engine: Engine, results: Mapping[str, Results]) -> None:
        found: dict[FormulaCell, Result] = {}
        doubts = Doubts(engine, self._names, self._texts)
        for sheet, cells in self._missing.items():
            for cell in cells:
                if result := not cell.is_stale and self._result_of(engine, doubts, sheet, cell):
                    found[cell] = result
                else:
                    self._waiting.mark_stale(sheet, cell)
        if len(found) < sum(map(len, self._missing.values())):
            self._waiting.spread(self._missing)
        for sheet, cells in self._missing.items():
            for cell in (cell for cell in cells if not cell.is_stale):
                results[sheet][cell.row][cell.column] = found[cell]
                if cell.is_array:
                    self._take_array(engine, sheet, cell, results[sheet])

    def _text_for_engine(self, sheet: str, cell: FormulaCell) -> str | None:
        reads, is_array = self._names.reads(sheet, cell), cell.is_array
        if (reads, is_array) not in self._prepared:
            try:
                self._prepared[reads, is_array] = self._prepare(reads.plain, sheet, cell)
            except Unsupported:
                self._prepared[reads, is_array] = None
        if (prepared := self._prepared[reads, is_array]) is None:
            return None
        text = on_row(prepared.pattern, cell.row)
        return with_areas(text, _upright) if prepared.may_reverse else text

    def _prepare(self, pattern: str, sheet: str, cell: FormulaCell) -> _Prepared:
        """Raises `Unsupported`."""
        if not (cell.is_array or takes_ranges(pattern) or BY_POSITION & functions_in(pattern)):
            pattern = with_areas(pattern, _in_own_row)
        pattern, is_array = translate(pattern, cell.is_array)
        if is_array and not cell.is_array:
            raise Unsupported
        areas = [area for area, _ in areas_in(pattern)]
        may_reverse = any(
            row_from(area.top, cell.row) > row_from(area.bottom, cell.row)
            or (is_moving(area.top) and not is_moving(area.bottom))
            or area.left > area.right
            for area in areas
        )
        return _Prepared(self._subtotals.redirected(pattern, sheet), may_reverse)

    def _rows_for_engine(self, sheet: str, given: Mapping[FormulaCell, str]) -> dict[int, str]:
        """The `given` formulas, and in place of all others their stored results."""
        elements = defaultdict(list)
        rows_given = {cell.row for cell in given}
        for cell in self._formulas.get(sheet, ()):
            if cell.row in rows_given:
                text = given.get(cell)
                elements[cell.row].append(f"<f>{tree.escape(text)}</f>" if text else "")
        rows = {}
        for number, text in sorted(self._texts.rows(sheet).items()):
            if number in elements:
                each = iter(elements[number])
                text = FORMULA.sub(lambda _: next(each), text)  # noqa: B023
            elif "<f" in text:
                text = FORMULA.sub("", text)
            rows[number] = text
        return rows

    def _result_of(
        self, engine: Engine, doubts: Doubts, sheet: str, cell: FormulaCell
    ) -> Result | None:
        result = engine.result(self._names.sheets[sheet], cell.row, cell.column)
        if result is None or doubts.are_about(sheet, cell, result):
            return None
        if cell.is_array and not cell.is_dynamic:
            has_shape = self._spill(engine, sheet, cell)[:4] == cell.area[:4]
            return result if has_shape or cell.area.size == 1 else None
        return result

    def _take_array(self, engine: Engine, sheet: str, cell: FormulaCell, results: Results) -> None:
        area = cell.area
        if cell.is_dynamic:
            area, rows = self._spill(engine, sheet, cell), self._texts.rows(sheet)
            row = XmlRow.parse(rows[cell.row])
            anchor = row.cells[cell.column]
            body = _AREA_ATTRIBUTE.sub(str(area), anchor.body, count=1)
            row.cells[cell.column] = anchor._replace(body=body)
            rows[cell.row] = row.text(cell.row)
        for number in range(area.top, area.bottom + 1):
            for at in range(area.left, area.right + 1):
                results[number][at] = engine.result(self._names.sheets[sheet], number, at)

    def _spill(self, engine: Engine, sheet: str, cell: FormulaCell) -> Area:
        first = Area(cell.column, cell.row, cell.column, cell.row, _ONE_CELL)
        return engine.spill(self._names.sheets[sheet], first)


def _in_own_row(area: Area, _: object) -> Area:
    """Where one value is wanted, a column means its cell in the formula's own row."""
    if area.left != area.right or area.top == area.bottom:
        return area
    return Area(area.left, OWN_ROW, area.left, OWN_ROW, _ONE_CELL)


def _upright(area: Area, _: object) -> Area:
    """The engine refuses `B5:B2`."""
    (left, right), (top, bottom) = sorted(area[0:3:2]), sorted(area[1:4:2])
    return Area(left, top, right, bottom, area.marks)
