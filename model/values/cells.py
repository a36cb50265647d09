"""The values that a spreadsheet's cell can hold."""

import math
import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from model.values.text import tidy

MAX_TEXT = 32_767  # What a spreadsheet's cell holds.
MAX_NUMBER = 10**15 - 1  # Spreadsheets keep 15 digits.
CellValue = str | int | float | bool | datetime | date | time | timedelta | None
_UNSTORABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_PLAIN_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,14})(\.[0-9]{1,15})?")
_ISO_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}( [0-9]{2}:[0-9]{2}:[0-9]{2})?")


class CellError(ValueError):
    """A value that a cell, or its column, cannot hold. The text says what to type instead."""


class UncalculatedFormula(str):
    """A formula, in a cell whose result only a spreadsheet can work out."""

    __slots__ = ()


def int_if_whole(number: float) -> int | float:
    """A whole number of up to 15 digits as an int, and any other as it is."""
    return int(number) if number.is_integer() and abs(number) < 1e15 else number


def check_extra(value: object) -> CellValue:
    """The value as a cell stores it, or `CellError` if no cell can hold it."""
    if isinstance(value, str):
        return storable_text(value, "The text") or None
    if isinstance(value, float) and not math.isfinite(value):
        raise CellError("A workbook cannot hold a number that is not finite.")
    if isinstance(value, int) and value.bit_length() > 1000:
        raise CellError("A workbook cannot hold so large a number.")
    if isinstance(value, datetime | time) and value.tzinfo is not None:
        raise CellError("A workbook cannot hold a time zone.")
    if value is None or isinstance(value, int | float | date | time | timedelta):
        return value
    raise CellError(f"A workbook cannot hold a {type(value).__name__}.")


def storable_text(text: str, subject: str) -> str:
    """The text as a workbook stores it, or a `CellError` about `subject`."""
    if not text.isprintable():
        if found := _UNSTORABLE.search(text):
            raise CellError(
                f"{subject} holds the character U+{ord(found[0]):04X}, which a workbook "
                "cannot store. Remove it.",
            )
        text = text.replace("\r\n", "\n").replace("\r", "\n")  # As XML would.
    # Spreadsheets count in UTF-16, where an emoji takes two.
    if len(text) > MAX_TEXT // 2 and len(text.encode("utf-16-le")) > 2 * MAX_TEXT:
        raise CellError(f"{subject} must not be longer than {MAX_TEXT:,} characters.")
    return text


def parse_extra(text: str) -> CellValue:
    """Typed text, as a number or ISO date where it is one.

    "007" and "1-2" stay text.
    """
    text = tidy(text)
    if match := _PLAIN_NUMBER.fullmatch(text):
        return float(text) if match[2] else int(text)
    if _ISO_DATE.fullmatch(text):
        with suppress(ValueError):
            return datetime.fromisoformat(text)
    return check_extra(text)


def format_extra(value: CellValue) -> str:
    """The text that shows a cell's value."""
    if value is None:
        return ""
    if isinstance(value, UncalculatedFormula):
        return "Waits for the spreadsheet"
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime) and value.time() == time.min:
        return value.date().isoformat()
    return str(value)
