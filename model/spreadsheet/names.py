"""File names, and the formats that they stand for."""

import os
from pathlib import Path

SAVE_AS_XLSX = (
    "Open it in Excel or LibreOffice, choose File > Save As and save it as an Excel Workbook "
    "(.xlsx), without a password."
)
READABLE_SUFFIXES = (".xlsx", ".xlsm", ".csv", ".tsv", ".txt")
WRITABLE_SUFFIXES = (".xlsx", ".csv", ".tsv")
FOREIGN_SUFFIXES = {".xls": "an Excel 97–2003 workbook", ".ods": "an OpenDocument spreadsheet"}


def suffix_of(path: str | os.PathLike[str]) -> str:
    """The known ending of a file's name in lower case, or "" if it has none."""
    name = os.fspath(path).lower()
    return next((end for end in (*READABLE_SUFFIXES, *FOREIGN_SUFFIXES) if name.endswith(end)), "")


def with_suffix(name: str | os.PathLike[str]) -> Path:
    """The path that a name stands for: "v1.2" is "v1.2.xlsx", and "deck.CSV" is itself."""
    return Path(name if suffix_of(name) else f"{os.fspath(name)}.xlsx")


def is_writable(path: Path) -> bool:
    """Whether a collection can be saved in the format of this name."""
    return suffix_of(path) in WRITABLE_SUFFIXES
