"""CSV, TSV and other delimited text as a sheet of rows."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from model.trading.fields import tidy
from model.trading.files import limits
from model.trading.files.encodings import LEGACY_ENCODINGS, UNKNOWN_ENCODING, detect_encoding
from model.trading.files.layout import roles_in
from model.trading.files.limits import Refusal
from model.trading.files.rows import Cell, Row, SheetFacts, Unreadable
from model.trading.files.text_dialect import ERROR_CODE, decimal_mark_for, is_plain, needs_guard

_SEPARATORS = ",;\t|:"
_DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?[,;\t]*\s*', re.IGNORECASE)
_TEXT_FORMULA = re.compile(r'="([^"]*)"')


class TextSheet:
    """A text file's one sheet. Its separator is the one under which headings appear."""

    name = ""

    def __init__(self, data: bytes, separator: str | None = None) -> None:
        self.facts = SheetFacts()
        self.fraction_read = 0.0
        self._data = data
        self._encoding = detect_encoding(data)
        if self._encoding in LEGACY_ENCODINGS:
            self.facts.unwritable.add(f"an older text encoding (read as {self._encoding})")
        self._declared = _DECLARED_SEPARATOR.fullmatch(next(self._lines(), ""))
        self.separator = separator or (
            self._declared[1] if self._declared else max(_SEPARATORS, key=self._headings_under)
        )
        self.decimal_mark = decimal_mark_for(self.separator)

    def rows(self) -> Iterator[Row]:
        """The filled rows, numbered as a spreadsheet would show them."""
        number = 0
        try:
            for number, texts in enumerate(self._records(self.separator, strict=True), 1):
                if len(texts) > limits.MAX_COLUMNS or number > limits.MAX_ROWS:
                    raise limits.too_large("it has more rows or columns than a spreadsheet")
                cells = {
                    at: text if is_plain(text) else _cell(text)
                    for at, text in enumerate(texts)
                    if text and (text[0].isalnum() or tidy(text))
                }
                if cells:
                    yield Row(number, cells)
        except csv.Error as error:
            raise Refusal(
                f"cannot be read from row {number + 1} on: a quotation mark there is not closed "
                'where its cell ends, or the cell is too long. Within quotes, write " as "".'
            ) from error

    def count_card_sized_rows(self) -> int:
        """Text is read quickly enough to count it by reading."""
        return 0

    def needs_second_reading(self) -> bool:
        """Nothing in a text file changes the rows above it."""
        return False

    def _lines(self) -> Iterator[str]:
        raw = io.BytesIO(self._data)
        with io.TextIOWrapper(raw, self._encoding, newline="") as text:
            try:
                while line := text.readline(limits.MAX_ROW_BYTES):
                    if len(line) == limits.MAX_ROW_BYTES:
                        raise limits.too_large(f"one row is over {limits.MAX_ROW_BYTES >> 20} MB")
                    if "\0" in line:
                        raise Refusal("is damaged, or is neither a workbook nor a text file.")
                    self.fraction_read = raw.tell() / len(self._data)
                    yield line.removesuffix("\x1a")  # DOS's end of file.
            except UnicodeError as error:
                raise Refusal(UNKNOWN_ENCODING) from error

    def _records(self, separator: str, strict: bool) -> Iterator[list[str]]:
        if separator in '"\r\n':
            raise Refusal(f"declares {separator!r} as its separator, which cannot be one.")
        lines = islice(self._lines(), 1 if self._declared else 0, None)
        return csv.reader(
            lines, delimiter=separator, skipinitialspace=separator != " ", strict=strict
        )

    def _headings_under(self, separator: str) -> int:
        most = 0
        with suppress(csv.Error):
            for texts in islice(self._records(separator, strict=False), 1000):
                most = max(most, len(roles_in(dict(enumerate(texts[: limits.MAX_COLUMNS])))))
                if most > 4:
                    break
        return most


def _cell(text: str) -> Cell:
    if text[0] == "'" and needs_guard(text[1:]):
        return text[1:]
    if ERROR_CODE.fullmatch(text):
        return Unreadable(text)
    quoted = _TEXT_FORMULA.fullmatch(text)  # ="007" keeps a spreadsheet from dropping the zeros.
    return quoted[1] if quoted and tidy(quoted[1]) else text
