"""The rows of one worksheet."""

import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from xml.etree.ElementTree import Element

from openpyxl.utils.cell import column_index_from_string, range_boundaries
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.xml.constants import SHEET_MAIN_NS

from model.trading.fields import tidy
from model.trading.files import limits
from model.trading.files.limits import Refusal
from model.trading.files.merges import Merge, fill_merged_cells
from model.trading.files.rows import Cell, Cells, Row, SheetFacts, Unreadable
from model.trading.files.xlsx_styles import Styles
from model.trading.files.xml_stream import stream

_NS = f"{{{SHEET_MAIN_NS}}}"
_ROW, _CELL, _FORMULA, _VALUE, _INLINE, _TEXT, _RUN = (
    _NS + tag for tag in ("row", "c", "f", "v", "is", "t", "r")
)
_CONTAINERS = frozenset(
    _NS + tag for tag in ("sheetData", "mergeCells", "hyperlinks", "dataValidations")
)
_UNWRITABLE_TAGS = {
    _NS + "mergeCell": "merged cells",
    _NS + "hyperlink": "links",
    _NS + "conditionalFormatting": "conditional formatting",
    _NS + "sheetProtection": "the protection of the sheet",
}
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_SUM = re.compile(r"\b(SUM|SUBTOTAL|AVERAGE|COUNT|MAX|MIN|MEDIAN)\w*\(", re.IGNORECASE)
_MAX_TAGS = 40_000_000
_FEWEST_IN_A_CARD = 5
_NARROWEST_BANNER = 3


@dataclass(frozen=True)
class Book:
    """What the sheets of a workbook share."""

    archive: zipfile.ZipFile
    strings: list[str]
    epoch: datetime
    styles: Styles
    asks_for_calculation: bool


@contextmanager
def refusing_damage() -> Iterator[None]:
    """Damage surfaces in zipfile, zlib, expat and openpyxl as almost any kind of exception."""
    try:
        yield
    except (Refusal, MemoryError):
        raise
    except Exception as error:
        raise Refusal(
            "is damaged or is not an Excel workbook. Use a backup, or let a spreadsheet repair "
            "it and save it again as .xlsx."
        ) from error


def text_of(item: Element) -> str:
    """The text of a string item, without its styling or phonetic guide. Blanks alone give ""."""
    text = item.findtext(_TEXT) or ""
    if len(item) > 1 or not text:
        text += "".join(run.findtext(_TEXT) or "" for run in item.findall(_RUN))
    return _unescape(text)


def _value_count(row: bytes) -> int:
    return row.count(b"</v>") - row.count(b"<v></v>") + row.count(b"</is>")


def _unescape(text: str) -> str:
    if "_x" in text:
        text = _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
    return text if tidy(text) else ""


class XlsxSheet:
    """A worksheet, read as a stream."""

    decimal_mark = "."

    def __init__(self, book: Book, name: str, part: zipfile.ZipInfo) -> None:
        self.name = name
        self.facts = SheetFacts()
        self.fraction_read = 0.0
        self._book = book
        self._part = part
        self._characters = 0
        self._formula_results: set[bool] = set()
        self._zeros_are_results = True
        self._merges_found: list[Merge] = []
        self._merges: list[Merge] = []

    def rows(self) -> Iterator[Row]:
        """The filled rows, whatever size the sheet declares."""
        rows = self._stored_rows()
        return fill_merged_cells(rows, self._merges) if self._merges else rows

    def count_card_sized_rows(self) -> int:
        """Count without parsing, so that a sheet far too long is refused at once."""
        filled = tags = 0
        rest = b""
        if self._part.file_size > 16 * limits.MEGABYTE:
            with refusing_damage(), self._book.archive.open(self._part) as source:
                while chunk := source.read(limits.MEGABYTE):
                    *rows, rest = (rest[-limits.MEGABYTE :] + chunk).split(b"</row>")
                    filled += sum(1 for row in rows if _value_count(row) >= _FEWEST_IN_A_CARD)
                    tags += chunk.count(b"<")
                    if tags > _MAX_TAGS:
                        raise limits.too_large(f'the sheet "{self.name}" has too many cells')
        return filled

    def needs_second_reading(self) -> bool:
        """Merges are listed after the rows, and only all the formulas together show stand-ins."""
        self._merges = self._merges_found
        # Programs that cannot calculate store 0 for every formula and ask the spreadsheet to.
        if self._book.asks_for_calculation and self._formula_results == {False}:
            self._zeros_are_results = False
        return bool(self._merges) or not self._zeros_are_results

    def _stored_rows(self) -> Iterator[Row]:
        book = self._book
        parser: Any = WorkSheetParser(
            None,  # type: ignore[arg-type]
            book.strings,
            data_only=True,
            epoch=book.epoch,
            date_formats=book.styles.dates,
            timedelta_formats=book.styles.durations,
        )
        self._characters = 0
        self._merges_found = []
        with refusing_damage(), book.archive.open(self._part) as source:
            for count, element in enumerate(stream(source, _CONTAINERS)):
                if count > 2 * limits.MAX_ROWS:
                    raise limits.too_large(f'the sheet "{self.name}" has too many rows')
                if element.tag != _ROW:
                    self._note(element)
                elif (row := self._row(element, parser)).cells:
                    if not count % 256:
                        self.fraction_read = source.tell() / self._part.file_size
                    yield row

    def _row(self, element: Element, parser: Any) -> Row:
        number = parser.row_counter = int(float(element.get("r") or parser.row_counter + 1))
        parser.col_counter = 0
        cells: Cells = {}
        formats: dict[int, str] = {}
        has_sum = False
        coloured, marked = self._book.styles.coloured, self._book.styles.marked
        for cell in element:
            if cell.get("t") == "inlineStr" or not len(cell):
                value: Cell = self._inline_text(cell, parser)
            else:
                value = self._value(cell, parser, formats)
            if len(cell) and cell[0].tag == _FORMULA:
                has_sum = has_sum or bool(_SUM.search(cell[0].text or ""))
                value = self._formula_result(cell, value)
            if value is not None and value != "":
                cells[parser.col_counter - 1] = value
                if style := cell.get("s"):
                    if int(style) in coloured:
                        self.facts.last_coloured_row = number
                    if int(style) in marked:
                        self.facts.last_marked_row = number
        if cells and element.get("hidden") in ("1", "true"):
            self.facts.unwritable.add("the hiding of rows")
        return Row(number, cells, formats, has_sum)

    def _inline_text(self, cell: Element, parser: Any) -> str:
        """Read directly, because openpyxl builds several objects for each such cell."""
        address = cell.get("r")
        parser.col_counter = (
            column_index_from_string(address.rstrip("0123456789"))
            if address
            else parser.col_counter + 1
        )
        item = cell.find(_INLINE)
        return self._counted(
            _unescape(cell.findtext(_VALUE) or "") if item is None else text_of(item)
        )

    def _value(self, cell: Element, parser: Any, formats: dict[int, str]) -> Cell:
        if parser.date_formats and int(cell.get("s") or 0) in parser.date_formats:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # An impossible date comes back as an error.
                parsed = parser.parse_cell(cell)
        else:
            parsed = parser.parse_cell(cell)
        value: Cell = parsed["value"]
        if parsed["data_type"] == "e":
            return Unreadable(self._counted(str(value or "#N/A")))
        if pattern := self._book.styles.formats.get(parsed["style_id"]):
            formats[parsed["column"] - 1] = pattern
        if isinstance(value, str) and cell.get("t") != "s":
            return self._counted(_unescape(value))
        return value

    def _counted(self, text: str) -> str:
        self._characters += len(text)
        if self._characters > limits.MAX_TEXT_CHARACTERS:
            raise limits.too_much_text()
        return text

    def _formula_result(self, cell: Element, value: Cell) -> Cell:
        if cell[0].text in ("TRUE()", "FALSE()"):  # How LibreOffice stores a typed TRUE.
            return cell[0].text == "TRUE()"
        self.facts.unwritable.add("formulas")
        if value is None and cell.get("t") == "str" and cell.find(_VALUE) is not None:
            value = ""
        if value is not None:
            is_zero = cell.get("t", "n") == "n" and cell.findtext(_VALUE) == "0"
            self._formula_results.add(not is_zero)
            if self._zeros_are_results:
                return value
        return Unreadable(self._counted(f"={cell[0].text or '…'}"))

    def _note(self, element: Element) -> None:
        if element.tag in _UNWRITABLE_TAGS:
            self.facts.unwritable.add(_UNWRITABLE_TAGS[element.tag])
        if element.tag == _NS + "mergeCell":
            left, top, right, bottom = (n or 0 for n in range_boundaries(element.attrib["ref"]))
            if left and bottom > top:
                self._merges_found.append(Merge(left - 1, top, bottom))
            if right - left + 1 >= _NARROWEST_BANNER:
                self.facts.banner_rows.add(top)
        elif element.tag == _NS + "dataValidation":
            for letters in re.findall("[A-Z]+", element.get("sqref", "")):
                self.facts.drop_down_columns.add(column_index_from_string(letters) - 1)
