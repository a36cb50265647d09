"""A workbook as sheets of rows.

It is read part by part. openpyxl's `load_workbook` cannot tell an uncalculated formula from an
empty cell in one pass, trusts the size that a sheet declares, puts no bound on what it unpacks,
and rejects a whole workbook over one attribute that spreadsheets pass over.
"""

import re
import zipfile

from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH

from model.spreadsheet import limits
from model.spreadsheet.limits import Refusal
from model.spreadsheet.merges import KeyFinder
from model.spreadsheet.names import SAVE_AS_XLSX
from model.spreadsheet.xlsx import tree
from model.spreadsheet.xlsx.package import Package
from model.spreadsheet.xlsx.sheet import Book, XlsxSheet, refusing_damage, text_of
from model.spreadsheet.xlsx.stream import stream
from model.spreadsheet.xlsx.styles import Styles, read_styles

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


def open_workbook(
    data: bytes, key_column_in: KeyFinder, strings: list[str] | None = None
) -> tuple[list[XlsxSheet], set[str]]:
    """A workbook's sheets, and what it holds outside of their cells.

    `strings` are its shared strings, if they are known from an earlier reading.
    """
    with refusing_damage():
        package = Package(data)
        _check_package(package)
        book, unwritable = read_book(package, strings), _unwritable_parts(package.archive)
        sheets = []
        for name, (_, kind, part) in package.sheets.items():
            if kind == "worksheet":
                sheets.append(
                    XlsxSheet(book, name, package.archive.getinfo(part or ""), key_column_in)
                )
            else:
                unwritable.add("other sheets")
        return sheets, unwritable


def workbook_settings(package: Package) -> set[str]:
    """The names of those that are switched on."""
    return {
        name
        for element in tree.named(package.edit(package.workbook), "workbookPr", "calcPr")
        for name, value in element.items()
        if value in ("1", "true")
    }


def read_book(package: Package, strings: list[str] | None = None) -> Book:
    settings, styles = workbook_settings(package), package.book_part("styles")
    return Book(
        package=package,
        strings=_shared_strings(package) if strings is None else strings,
        epoch=MAC_EPOCH if "date1904" in settings else WINDOWS_EPOCH,
        styles=read_styles(package.read(styles)) if styles else Styles(),
        asks_for_calculation="fullCalcOnLoad" in settings,
    )


def _check_package(package: Package) -> None:
    for marker, kind in _OTHER_FORMATS.items():
        if package.find(marker):
            raise Refusal(f"is {kind}. {SAVE_AS_XLSX}")
    parts = package.archive.infolist()
    if sum(part.file_size for part in parts) > limits.MAX_UNPACKED_BYTES:
        raise limits.too_large(f"it unpacks to over {limits.MAX_UNPACKED_BYTES >> 20} MB")
    if any(part.flag_bits & 1 for part in parts):
        raise Refusal(f"is protected by a password. {SAVE_AS_XLSX}")
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise zipfile.BadZipFile("No spreadsheet compresses this way.")
    if "purl.oclc.org/ooxml" in package.edit(package.workbook).get("xmlns", ""):
        raise Refusal(f"is a Strict Open XML workbook. {SAVE_AS_XLSX}")


def _shared_strings(package: Package) -> list[str]:
    strings: list[str] = []
    if part := package.book_part("sharedStrings"):
        size = package.archive.getinfo(part).file_size
        if size > limits.MAX_TEXT_CHARACTERS:
            raise limits.too_much_text()
        with package.archive.open(part) as source:
            for item in stream(source) if size else ():
                strings.append(text_of(item))
                if len(strings) > _MAX_STRINGS:
                    raise limits.too_large(f"it holds over {_MAX_STRINGS:,} different texts")
    return strings


def _unwritable_parts(archive: zipfile.ZipFile) -> set[str]:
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
