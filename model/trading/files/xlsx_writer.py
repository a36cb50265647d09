"""Cards as a workbook in the standard layout, written as a stream by openpyxl."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, time, timedelta
from typing import Any, BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.styles.numbers import is_date_format
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.writer.excel import ExcelWriter

from model.trading.card import Card
from model.trading.fields import MAX_NUMBER, TYPES, CellValue
from model.trading.files.layout import headings_to_write
from model.trading.files.limits import MAX_ROWS
from model.trading.files.own_columns import default_format
from model.trading.files.records import Contents
from model.trading.files.rows import column_letters
from model.trading.files.text_writer import standard_values
from model.trading.typed import format_extra

_LOOKS_ESCAPED = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
_NAME_COLUMNS = (0, 4, 6, 8, 10, 12)
_CARDS_MEASURED = 500


def write_workbook(file: BinaryIO, contents: Contents, cards: Iterable[Card]) -> None:
    """Write `cards`, which are those of `contents` and may report progress as they are taken."""
    workbook = Workbook(write_only=True)
    workbook.properties.creator = "Card Parlor"
    sheet: Any = workbook.create_sheet("Sheet1")
    headings = headings_to_write(contents.columns)
    _lay_out(sheet, headings, contents)
    own = [(column, contents.formats.get(column)) for column in contents.columns]
    try:
        sheet.append([_heading(sheet, heading) for heading in headings])
        for card in cards:
            row = [_text(sheet, v) if isinstance(v, str) else v for v in standard_values(card)]
            row += [_own_value(sheet, card.extras.get(column), shown) for column, shown in own]
            sheet.append(row)
        with ZipFile(file, "w", ZIP_DEFLATED) as archive:
            ExcelWriter(workbook, archive).save()
    except BaseException:
        _abandon(sheet)
        raise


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


def _heading(sheet: Any, text: str) -> Any:
    cell = _literal(sheet, text)
    cell.font = Font(name="Calibri", size=11, bold=True, color="FFFDFAF2")
    cell.fill = PatternFill("solid", fgColor="FF1D2340")
    cell.alignment = Alignment(vertical="center")
    return cell


def _text(sheet: Any, text: str) -> Any:
    if text[0].isalpha() and "_x" not in text:
        return text
    cell = _literal(sheet, text)
    cell.quotePrefix = True  # As if typed after an apostrophe: it stays text when edited.
    return cell


def _literal(sheet: Any, text: str) -> Any:
    """Bypass openpyxl's guessing, which makes "=Zap" a formula and "#N/A" an error."""
    cell: Any = WriteOnlyCell(sheet)
    cell._value = _LOOKS_ESCAPED.sub("_x005F_", text)
    cell.data_type = "s"
    return cell


def _own_value(sheet: Any, value: CellValue, column_format: str | None) -> Any:
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str) or (isinstance(value, int) and abs(value) > MAX_NUMBER):
        return _text(sheet, str(value))
    is_date = isinstance(value, date | time | timedelta)
    if column_format is None or is_date_format(column_format) != is_date:
        if not is_date:
            return value
        column_format = default_format(value)
    cell: Any = WriteOnlyCell(sheet)
    cell.number_format = column_format
    cell.value = value
    return cell


def _abandon(sheet: Any) -> None:
    """Close and delete the temporary file in which openpyxl gathers the rows."""
    if sheet._writer is not None:
        for finish in (sheet.close, sheet._writer.close, sheet._writer.cleanup):
            with suppress(Exception):
                finish()
