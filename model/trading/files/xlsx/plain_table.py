"""Any table as a new workbook, under a title and a note, for people to read."""

import io
from collections.abc import Iterator, Sequence
from typing import Any, BinaryIO

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill

from model.trading.fields import CellValue
from model.trading.files.records import Progress
from model.trading.files.rows import column_letters
from model.trading.files.xlsx.cells import CellMaker
from model.trading.files.xlsx.grid import Grid, XmlRow
from model.trading.files.xlsx.package import Package
from model.trading.files.xlsx.workbook import read_book
from model.trading.typed import format_extra

Rows = Sequence[Sequence[CellValue]]

_SHEET = "Cards"
_HEADING_ROW = 3
_ROWS_MEASURED = 500


def write_table(
    file: BinaryIO, above: Rows, rows: Rows, formats: Sequence[str | None], progress: Progress
) -> None:
    """`above` has three rows: the title, the note and the headings. `formats` go by column."""
    package = Package(_empty_workbook(above[-1], rows))
    grid = Grid(package, package.sheets[_SHEET].part or "")
    maker = CellMaker(package, read_book(package))
    styles = [XmlRow.parse(text).cells[0].style for _, text in grid.rows()]
    for size in grid.frame.findall("dimension"):
        size.set("ref", f"A1:{column_letters(len(formats) - 1)}{len(rows) + _HEADING_ROW}")

    def written() -> Iterator[str]:
        for number, values in enumerate((*above, *rows), 1):
            progress(number / (len(rows) + _HEADING_ROW))
            style = styles[number - 1] if number <= _HEADING_ROW else 0
            cells = {
                at: maker.cell(value, style, formats[at])
                for at, value in enumerate(values)
                if value not in (None, "")
            }
            yield XmlRow({}, cells).text(number)

    package.write(file, {grid.part: lambda: grid.written(written())})


def _empty_workbook(headings: Sequence[CellValue], rows: Rows) -> bytes:
    workbook, file = Workbook(), io.BytesIO()
    workbook.properties.creator = "Card Parlor"
    sheet: Any = workbook.active
    sheet.title = _SHEET
    for row, size, colour in ((1, 16, "FF1D2340"), (2, 11, "FF5A6180"), (3, 11, "FFFDFAF2")):
        sheet.cell(row, 1).font = Font(name="Calibri", size=size, bold=row != 2, color=colour)
    sheet["A3"].fill = PatternFill("solid", fgColor="FF1D2340")
    sheet["A3"].alignment = Alignment(vertical="center")
    for at, heading in enumerate(headings):
        longest = max((len(format_extra(row[at])) for row in rows[:_ROWS_MEASURED]), default=0)
        width = min(max(longest + 4, len(str(heading)) + 5), 60)
        sheet.column_dimensions[column_letters(at)].width = width
    sheet.freeze_panes = f"A{_HEADING_ROW + 1}"
    last = f"{column_letters(len(headings) - 1)}{len(rows) + _HEADING_ROW}"
    sheet.auto_filter.ref = f"A{_HEADING_ROW}:{last}"
    sheet.sheet_properties.pageSetUpPr.fitToPage = True
    sheet.page_setup.fitToHeight = 0
    sheet.print_title_rows = f"{_HEADING_ROW}:{_HEADING_ROW}"
    workbook.save(file)
    return file.getvalue()
