"""Store the results that a workbook's formulas lack. Those that are there are believed."""

from __future__ import annotations

import io
from collections import defaultdict
from collections.abc import Collection

from model.progress import Progress, no_progress
from model.trading.files.plan import CannotKeep
from model.trading.files.xlsx.formulas.cells import FormulaCell, FormulaFinder, are_placeholders
from model.trading.files.xlsx.formulas.names import Names
from model.trading.files.xlsx.package import UNUSUAL_CONTENT, Package
from model.trading.files.xlsx.sheet_texts import Results, SheetTexts
from model.trading.files.xlsx.workbook import workbook_settings


def with_missing_results(data: bytes, progress: Progress = no_progress) -> bytes:
    """The workbook with the results that it lacks, as far as the engine can work them out."""
    package = Package(data)
    try:
        texts = SheetTexts(package)
        has_placeholders = "fullCalcOnLoad" in workbook_settings(package)
        calculate(package, texts, texts.grids, progress, has_placeholders)
        package.write(file := io.BytesIO(), texts.streams())
    except (CannotKeep, *UNUSUAL_CONTENT):
        return data
    return file.getvalue()


def calculate(
    package: Package,
    texts: SheetTexts,
    sheets: Collection[str],
    progress: Progress,
    has_placeholders: bool = False,
) -> dict[str, Results]:
    """Store what the formulas of these `sheets` lack, and return it. None is for one that waits."""
    formulas: dict[str, list[FormulaCell]] = {}
    results: dict[str, Results] = {}
    for sheet in sheets:
        finder = FormulaFinder()
        for number, text in texts.rows(sheet).items():
            finder.look_at(number, text)
        progress(0.2)
        formulas[sheet] = cells = finder.cells
        is_all_missing = has_placeholders and are_placeholders(cells)
        missing: Results = defaultdict(dict)
        unclean: Results = defaultdict(dict)
        for cell in cells:
            if cell.result is None or is_all_missing:
                for row, column in cell.filled_cells():
                    missing[row][column] = None
                    if cell.result is not None or cell.is_array:
                        unclean[row][column] = None
                cell.result = None
        if missing:
            results[sheet] = missing
            texts.store(sheet, unclean)
    if not results:
        return results
    try:
        from model.trading.files.xlsx.formulas.evaluation import evaluate  # Loads formualizer.
    except ImportError:  # It is not made for every system.
        return results
    evaluate(package, texts, Names(package), formulas, results, progress)
    for sheet, found in results.items():
        texts.store(sheet, found)
    return results
