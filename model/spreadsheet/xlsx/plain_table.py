"""Any table as a new workbook, under a title and a note, for people to read."""

from collections.abc import Sequence
from typing import BinaryIO

from openpyxl.styles import Font

from model.progress import Progress, reporting
from model.spreadsheet.xlsx.new_workbook import NAVY, ROWS_MEASURED, NewWorkbook, Values


def write_table(
    file: BinaryIO,
    above: Sequence[Values],
    rows: Sequence[Values],
    formats: Sequence[str | None],
    progress: Progress,
) -> None:
    """`above` has three rows: the title, the note and the headings. `formats` go by column."""
    workbook = NewWorkbook("Cards", above, len(rows))
    workbook.fit_columns(rows[:ROWS_MEASURED], narrowest=0, widest=60)
    sheet = workbook.sheet
    sheet["A1"].font = Font(name="Calibri", size=16, bold=True, color=NAVY)
    sheet["A2"].font = Font(name="Calibri", size=11, color="FF5A6180")
    sheet.sheet_properties.pageSetUpPr.fitToPage = True
    sheet.page_setup.fitToHeight = 0
    sheet.print_title_rows = f"{len(above)}:{len(above)}"
    workbook.write(file, reporting(rows, progress), formats)
