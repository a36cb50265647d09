"""A new workbook of one sheet. openpyxl lays it out; its cells are ours, as in a save in place."""

import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, BinaryIO, cast

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill

from model.spreadsheet.rows import column_letters
from model.spreadsheet.xlsx.cells import CellMaker
from model.spreadsheet.xlsx.grid import Grid, XmlRow
from model.spreadsheet.xlsx.package import Package
from model.spreadsheet.xlsx.workbook import read_book
from model.values.cells import CellValue, format_extra

NAVY = "FF1D2340"
ROWS_MEASURED = 500

Values = Sequence[CellValue]


class NewWorkbook:
    """A table of `count` rows under the rows `above`, of which the last has the headings.

    Lay out `sheet`, then call `write`. A row above takes the style of its cell in column A.
    """

    def __init__(self, title: str, above: Sequence[Values], count: int) -> None:
        self._above, self._workbook = above, Workbook()
        self._workbook.properties.creator = "Card Parlor"
        self._last_cell = f"{column_letters(len(above[-1]) - 1)}{len(above) + count}"
        self.sheet = cast(Any, self._workbook.active)
        self.sheet.title = title
        self.sheet.freeze_panes = f"A{len(above) + 1}"
        self.sheet.auto_filter.ref = f"A{len(above)}:{self._last_cell}"
        heading = self.sheet.cell(len(above), 1)
        heading.font = Font(name="Calibri", size=11, bold=True, color="FFFDFAF2")
        heading.fill = PatternFill("solid", fgColor=NAVY)
        heading.alignment = Alignment(vertical="center")

    def fit_columns(self, sample: Sequence[Values], narrowest: int, widest: int) -> None:
        for at, heading in enumerate(self._above[-1]):
            longest = max((len(format_extra(row[at])) for row in sample), default=0)
            # The heading shares its cell with the filter's button.
            width = max(longest + 4, len(str(heading)) + 5, narrowest)
            self.sheet.column_dimensions[column_letters(at)].width = min(width, widest)

    def write(self, file: BinaryIO, rows: Iterable[Values], formats: Sequence[str | None]) -> None:
        """`formats` go by column. `rows` are taken one at a time, so they may report progress."""
        self._workbook.save(empty := io.BytesIO())
        package = Package(empty.getvalue())
        grid = Grid(package, package.sheets[self.sheet.title].part or "")
        maker = CellMaker(package, read_book(package))
        styles = {number: XmlRow.parse(text).cells[0].style for number, text in grid.rows()}
        for size in grid.frame.findall("dimension"):
            size.set("ref", f"A1:{self._last_cell}")

        def written() -> Iterator[str]:
            for number, values in enumerate(chain(self._above, rows), 1):
                style = styles.get(number, 0)
                cells = {
                    at: maker.cell(value, style, formats[at])
                    for at, value in enumerate(values)
                    if value is not None and value != ""
                }
                yield XmlRow({}, cells).text(number)

        package.write(file, {grid.part: lambda: grid.written(written())})
