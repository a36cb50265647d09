"""A workbook as sheets of rows.

openpyxl reads the package and the cells. It is driven part by part rather than through
`load_workbook`, which cannot tell an uncalculated formula from an empty cell in one pass, trusts
the size that a sheet declares, and puts no bound on what it unpacks.
"""

import io
import re
import warnings
import zipfile
from typing import Any

from openpyxl.reader.excel import ExcelReader
from openpyxl.xml.constants import ARC_STYLE, SHARED_STRINGS

from model.trading.files import limits
from model.trading.files.limits import Refusal
from model.trading.files.names import SAVE_AS_XLSX
from model.trading.files.xlsx_sheet import Book, XlsxSheet, refusing_damage, text_of
from model.trading.files.xlsx_styles import Styles, read_styles
from model.trading.files.xml_stream import stream

_MAX_PART_BYTES = 16 * limits.MEGABYTE
_MAX_PART_TAGS = 300_000
_MAX_STRINGS = 3_000_000

_OTHER_FORMATS = {
    "content.xml": "an OpenDocument file (.ods)",
    "xl/workbook.bin": "a binary workbook (.xlsb)",
    "Index/Document.iwa": "a Numbers document",
}
_UNWRITABLE_PARTS = {
    "xl/charts/": "charts",
    "xl/media/": "embedded pictures",
    "xl/comments": "comments",
    "xl/pivotTables/": "pivot tables",
    "xl/tables/": "table styles",
    "xl/vbaProject": "macros",
    "xl/richData/": "embedded pictures",
}


class _Archive(zipfile.ZipFile):
    """Bounds the parts that openpyxl reads whole."""

    def read(self, name: str | zipfile.ZipInfo, pwd: bytes | None = None) -> bytes:
        with self.open(name) as part:
            data = part.read(_MAX_PART_BYTES + 1)
        if len(data) > _MAX_PART_BYTES or data.count(b"<") > _MAX_PART_TAGS:
            raise limits.too_large(f"its part {name} is far beyond the usual size")
        return data


def open_workbook(data: bytes) -> tuple[list[XlsxSheet], set[str]]:
    """A workbook's sheets, and what it holds outside of their cells."""
    with refusing_damage(), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # openpyxl's, about features that we report ourselves.
        archive = _Archive(io.BytesIO(data))
        _check_package(archive)
        reader: Any = ExcelReader(io.BytesIO(data), read_only=True, keep_links=False)
        reader.archive = archive
        reader.read_manifest()
        reader.read_workbook()
        book = _book(reader)
        unwritable = _unwritable_parts(archive)
        sheets = []
        for sheet, link in reader.parser.find_sheets():
            if link.Type.endswith("/worksheet"):
                sheets.append(XlsxSheet(book, sheet.name, archive.getinfo(link.target)))
            else:
                unwritable.add("other sheets")
        return sheets, unwritable


def _check_package(archive: _Archive) -> None:
    names = archive.namelist()
    for marker, kind in _OTHER_FORMATS.items():
        if marker in names:
            raise Refusal(f"is {kind}. {SAVE_AS_XLSX}")
    parts = archive.infolist()
    if sum(part.file_size for part in parts) > limits.MAX_UNPACKED_BYTES:
        raise limits.too_large(f"it unpacks to over {limits.MAX_UNPACKED_BYTES >> 20} MB")
    if any(part.flag_bits & 1 for part in parts):
        raise Refusal(f"is protected by a password. {SAVE_AS_XLSX}")
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise zipfile.BadZipFile("No spreadsheet compresses this way.")
    if "xl/workbook.xml" in names and b"purl.oclc.org/ooxml" in archive.read("xl/workbook.xml"):
        raise Refusal(f"is a Strict Open XML workbook. {SAVE_AS_XLSX}")


def _book(reader: Any) -> Book:
    has_styles = ARC_STYLE in reader.archive.namelist()
    return Book(
        archive=reader.archive,
        strings=_shared_strings(reader),
        epoch=reader.wb.epoch,
        styles=read_styles(reader.archive.read(ARC_STYLE)) if has_styles else Styles(),
        asks_for_calculation=b'fullCalcOnLoad="1"'
        in reader.archive.read(reader.parser.workbook_part_name),
    )


def _shared_strings(reader: Any) -> list[str]:
    strings: list[str] = []
    if (entry := reader.package.find(SHARED_STRINGS)) is not None:
        part = reader.archive.getinfo(entry.PartName[1:])
        if part.file_size > limits.MAX_TEXT_CHARACTERS:
            raise limits.too_much_text()
        with reader.archive.open(part) as source:
            for item in stream(source):
                strings.append(text_of(item))
                if len(strings) > _MAX_STRINGS:
                    raise limits.too_large(f"it holds over {_MAX_STRINGS:,} different texts")
    return strings


def _unwritable_parts(archive: _Archive) -> set[str]:
    names = archive.namelist()
    found = {
        kind for start, kind in _UNWRITABLE_PARTS.items() if any(n.startswith(start) for n in names)
    }
    # Google Sheets gives every sheet a drawing, with nothing in it.
    for name in names:
        if re.fullmatch(r"xl/drawings/[^/]+\.xml", name):
            with archive.open(name) as drawing:
                if re.search(rb"<(\w+:)?sp[ >]", drawing.read(limits.MEGABYTE)):
                    found.add("text boxes or shapes")
    return found
