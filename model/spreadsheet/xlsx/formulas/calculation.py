"""Store the results that a workbook's formulas lack. Those that are there are believed."""

from __future__ import annotations

import io
from collections import defaultdict
from collections.abc import Mapping, Sequence

from model.progress import Progress
from model.spreadsheet.plan import CannotKeep
from model.spreadsheet.xlsx.formulas.cells import FormulaCell, are_placeholders, formulas_in
from model.spreadsheet.xlsx.formulas.names import Names
from model.spreadsheet.xlsx.package import UNUSUAL_CONTENT, Package
from model.spreadsheet.xlsx.sheet_texts import Results, SheetTexts
from model.spreadsheet.xlsx.workbook import workbook_settings


def with_missing_results(data: bytes, progress: Progress) -> bytes:
    """The workbook with the results that it lacks, as far as the engine can work them out."""
    package = Package(data)
    try:
        texts = SheetTexts(package)
        formulas = {sheet: formulas_in(texts.rows(sheet).items()) for sheet in texts.grids}
        for cells in formulas.values() if "fullCalcOnLoad" in workbook_settings(package) else ():
            for cell in cells if are_placeholders(cells) else ():
                cell.is_stale = True
        calculate(package, texts, formulas, progress)
        package.write(file := io.BytesIO(), texts.streams())
    except (CannotKeep, *UNUSUAL_CONTENT):
        return data
    return file.getvalue()


def calculate(
    package: Package,
    texts: SheetTexts,
    formulas: Mapping[str, Sequence[FormulaCell]],
    progress: Progress,
) -> dict[str, Results]:
    """Store a result for each formula that is stale or has none, and return those by sheet.

    One that waits for a spreadsheet gets None.
    """
    results: dict[str, Results] = defaultdict(lambda: defaultdict(dict))
    for sheet, cells in formulas.items():
        for cell in cells:
            if cell.is_stale or cell.result is None:
                cell.is_stale, cell.result = False, None
                for row, column in cell.filled_cells():
                    results[sheet][row][column] = None
                if cell.is_array:  # Its old values would be in the way of its new ones.
                    texts.store(sheet, {row: results[sheet][row] for row, _ in cell.filled_cells()})
    if not results:
        return {}
    try:
        from model.spreadsheet.xlsx.formulas.evaluation import evaluate  # Loads formualizer.
    except ImportError:
        pass  # It is not made for every system.
    else:
        evaluate(package, texts, Names(package), formulas, results, progress)
    for sheet, found in results.items():
        texts.store(sheet, found)
    return dict(results)
