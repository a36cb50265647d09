"""The rows of all a workbook's sheets, as they are about to be written."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial

from model.spreadsheet.xlsx.grid import Grid, Result, XmlRow, with_results
from model.spreadsheet.xlsx.package import Package

Rows = Iterable[tuple[int, str]]
"""Each row's number and text, from the top."""
Results = dict[int, dict[int, Result | None]]
"""By row and column. A cell with None has no stored result."""


class SheetTexts:
    """Sheets go by their names in lower case. One is held in memory only once `rows` is asked."""

    def __init__(self, package: Package) -> None:
        self.grids = {
            name.casefold(): Grid(package, part)
            for name, (_, kind, part) in package.sheets.items()
            if kind == "worksheet" and part
        }
        self._changed: dict[str, Callable[[], Rows]] = {}
        self._held: dict[str, dict[int, str]] = {}

    def rewrite(self, sheet: str, rows: Callable[[], Rows]) -> None:
        """Give a sheet other rows. `rows` is called once."""
        self._changed[sheet] = rows

    def rows(self, sheet: str) -> dict[int, str]:
        if sheet not in self._held:
            self._held[sheet] = dict(self._changed.get(sheet, self.grids[sheet].rows)())
        return self._held[sheet]

    def store(self, sheet: str, results: Results) -> None:
        rows = self.rows(sheet)
        self._changed[sheet] = rows.items
        for number, by_column in results.items():
            text = rows.get(number) or XmlRow().text(number)
            if not text.endswith("</row>"):  # It is empty, and written as <row/>.
                text = XmlRow.parse(text).text(number)
            rows[number] = with_results(text, number, by_column)

    def streams(self) -> dict[str, Callable[[], Iterable[bytes]]]:
        """The parts that have changed, for `Package.write`."""
        return {self.grids[sheet].part: partial(self._written, sheet) for sheet in self._changed}

    def _written(self, sheet: str) -> Iterable[bytes]:
        rows = sorted(self._held[sheet].items()) if sheet in self._held else self._changed[sheet]()
        return self.grids[sheet].written(text for _, text in rows)
