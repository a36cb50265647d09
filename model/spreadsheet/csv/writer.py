"""Cards as delimited text in which no cell runs as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from model.spreadsheet.cell_text import as_text
from model.spreadsheet.csv.dialect import decimal_mark_for, is_plain, needs_guard
from model.spreadsheet.table import Record
from model.values.cells import CellValue, UncalculatedFormula

# Spreadsheets may split at any of these, whichever separator was meant, and drop a first space.
_FRAGILE = re.compile(r"[,;\t|]|^ ")


def text_line(values: Iterable[CellValue], separator: str) -> str:
    """One row of values, without its line ending."""
    mark = decimal_mark_for(separator)
    return joined([field_for(value, None, mark) for value in values], separator)


def card_lines(
    cards: Iterable[Record], columns: Sequence[str], formats: Mapping[str, str], separator: str
) -> Iterator[str]:
    """A row for each card, without its line ending."""
    mark = decimal_mark_for(separator)
    for card in cards:
        fields = [field_for(card.cells.get(name), formats.get(name), mark) for name in columns]
        yield joined(fields, separator)


def field_for(value: CellValue, number_format: str | None, decimal_mark: str) -> str:
    """A value as the text of a field. What would run as a formula gets an apostrophe."""
    if not isinstance(value, str) or isinstance(value, UncalculatedFormula):
        return "" if value is None else as_text(value, number_format, decimal_mark)
    return f"'{value}" if value and not is_plain(value) and needs_guard(value) else value


def joined(fields: Sequence[str], separator: str) -> str:
    """Fields as one row, without its line ending."""
    is_fragile = any(
        _FRAGILE.search(field.replace(separator, "x")) and not _is_decimal(field)
        for field in fields
    )
    line = io.StringIO()
    csv.writer(
        line, delimiter=separator, quoting=csv.QUOTE_ALL if is_fragile else csv.QUOTE_MINIMAL
    ).writerow(fields)
    return line.getvalue().removesuffix("\r\n")


def quoted(field: str, separator: str, always: bool = False) -> str:
    """One field as it is written."""
    if always and field:
        return '"' + field.replace('"', '""') + '"'
    return joined([field], separator) if field else ""


def _is_decimal(field: str) -> bool:
    return field.removeprefix("-").replace(",", "", 1).isdigit()
