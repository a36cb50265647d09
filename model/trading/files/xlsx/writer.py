"""Cards as a new workbook in the standard layout."""

import io
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, BinaryIO

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.worksheet.datavalidation import DataValidation

from model.trading.card import Card, standard_values
from model.trading.fields import TYPES
from model.trading.files.headings import STANDARD_HEADINGS
from model.trading.files.layout import headings_to_write
from model.trading.files.limits import MAX_ROWS
from model.trading.files.records import Contents
from model.trading.files.rows import column_letters
from model.trading.files.xlsx.cells import CellMaker
from model.trading.files.xlsx.grid import Grid, XmlRow
from model.trading.files.xlsx.package import Package
from model.trading.files.xlsx.workbook import read_book
from model.trading.typed import format_extra

_NAME_COLUMNS = (0, 4, 6, 8, 10, 12)
_CARDS_MEASURED = 500


def write_workbook(file: BinaryIO, contents: Contents, cards: Iterable[Card]) -> None:
    """Write `cards`, which are those of `contents` and may report progress as they are taken.

    openpyxl makes the empty workbook. Its cells are ours, as they are when saving in place.
    """
    headings = headings_to_write(contents.columns)
    package = Package(_empty_workbook(headings, contents))
    grid, maker = (
        Grid(package, package.sheets["Sheet1"].part or ""),
        CellMaker(package, read_book(package)),
    )
    ((_, first_row),) = grid.rows()
    heading_style = XmlRow.parse(first_row).cells[0].style
    formats = [None] * len(STANDARD_HEADINGS) + list(map(contents.formats.get, contents.columns))
    for size in grid.frame.findall("dimension"):
        size.set("ref", f"A1:{column_letters(len(headings) - 1)}{len(contents.cards) + 1}")

    def rows() -> Iterator[str]:
        yield XmlRow(
            {}, {at: maker.cell(text, heading_style) for at, text in enumerate(headings)}
        ).text(1)
        for number, card in enumerate(cards, 2):
            values = standard_values(card) + list(map(card.extras.get, contents.columns))
            cells = {
                at: maker.cell(value, 0, formats[at])
                for at, value in enumerate(values)
                if value is not None
            }
            yield XmlRow({}, cells).text(number)

    package.write(file, {grid.part: lambda: grid.written(rows())})


def _empty_workbook(headings: Sequence[str], contents: Contents) -> bytes:
    workbook, file = Workbook(), io.BytesIO()
    workbook.properties.creator = "Card Parlor"
    sheet: Any = workbook.active
    sheet.title = "Sheet1"
    sheet["A1"].font = Font(name="Calibri", size=11, bold=True, color="FFFDFAF2")
    sheet["A1"].fill = PatternFill("solid", fgColor="FF1D2340")
    sheet["A1"].alignment = Alignment(vertical="center")
    _lay_out(sheet, headings, contents)
    workbook.save(file)
    return file.getvalue()


def _lay_out(sheet: Any, headings: Sequence[str], contents: Contents) -> None:
    sample = [
        standard_values(card) + [card.extras.get(column) for column in contents.columns]
        for card in contents.cards[:_CARDS_MEASURED]
    ]
    for at, heading in enumerate(headings):
        longest = max((len(format_extra(row[at])) for row in sample), default=0)
        column = sheet.column_dimensions[column_letters(at)]
        # The heading shares its cell with the filter's button.
        column.width = min(max(longest + 3, len(heading) + 5, 10), 45)
        if at in _NAME_COLUMNS:
            column.width = max(column.width, 18)
            column.number_format = "@"  # So that a name typed later, such as 1-2, stays text.
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{column_letters(len(headings) - 1)}{len(contents.cards) + 1}"
    for letter, choices, hint in (
        ("B", TYPES, f"Choose one of {', '.join(TYPES)}."),
        ("D", ("0", "1"), "Enter 1 for a shiny card and 0 for a plain one."),
    ):
        sheet.data_validations.append(
            DataValidation(
                type="list",
                formula1=f'"{",".join(choices)}"',
                sqref=f"{letter}2:{letter}{MAX_ROWS}",
                allow_blank=True,
                showErrorMessage=True,
                error=hint,
            )
        )
