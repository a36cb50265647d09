"""Cards as a new workbook in the standard layout."""

from collections.abc import Iterable
from typing import Any, BinaryIO

from openpyxl.worksheet.datavalidation import DataValidation

from model.cardlist.fields import TYPES
from model.cardlist.read.layout import headings_to_write
from model.cardlist.records import Contents
from model.cardlist.row import Row
from model.spreadsheet.limits import MAX_ROWS
from model.spreadsheet.rows import column_letters
from model.spreadsheet.xlsx.new_workbook import ROWS_MEASURED, NewWorkbook, Values
from model.values.money import currency_in_format

_NAME_COLUMNS = "AEGIKM"


def write_workbook(file: BinaryIO, contents: Contents, cards: Iterable[Row]) -> None:
    """Write `cards`, which are those of `contents` and may report progress as they are taken."""
    columns, roles = contents.columns, contents.roles

    def values_of(card: Row) -> Values:
        return list(map(card.cells.get, columns))

    workbook = NewWorkbook(
        "Sheet1", [list(headings_to_write(columns, roles).values())], len(contents.cards)
    )
    sample = [values_of(card) for card in contents.cards[:ROWS_MEASURED]]
    workbook.fit_columns(sample, narrowest=10, widest=45)
    if roles.is_standard:
        _help_typing(workbook.sheet)
    formats = list(map(contents.formats.get, columns))
    for at, shown in enumerate(formats):
        if currency_in_format(shown):  # Or a column without amounts would lose its currency.
            workbook.sheet.column_dimensions[column_letters(at)].number_format = shown
    workbook.write(file, map(values_of, cards), formats)


def _help_typing(sheet: Any) -> None:
    for letter in _NAME_COLUMNS:
        column = sheet.column_dimensions[letter]
        column.width = max(column.width, 18)
        column.number_format = "@"  # So that a name typed later, such as 1-2, stays text.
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
