"""Read a file for the window: ask what has to be asked, and say what went wrong."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from app.shell.collection.child import Cancelled
from app.shell.collection.document import Document
from app.shell.collection.jobs import is_large, run_job
from app.shell.collection.questions import choose_sheet, offer_good_cards
from app.widgets.dialogs import tell
from model.collection import Collection
from model.trading import WorkbookError, picture_folder
from model.trading.errors import SheetChoiceError
from model.trading.files.names import READABLE_SUFFIXES
from model.trading.files.reading import read_file
from model.trading.files.records import Reading, listed_in_words

T = TypeVar("T")

FILE_TYPES = [
    ("Workbooks and CSV files", " ".join(f"*{s} *{s.upper()}" for s in READABLE_SUFFIXES)),
    ("All files", "*"),
]


def read_with_questions(parent: tk.Misc, path: Path, read: Callable[[str | None], T]) -> T | None:
    """What `read(sheet)` gives, or None once the user knows why there is nothing."""
    try:
        try:
            return read(None)
        except SheetChoiceError as choice:
            sheet = choose_sheet(parent, path.name, choice.sheets)
        return None if sheet is None else read(sheet)
    except Cancelled:
        return None
    except (WorkbookError, OSError) as error:
        tell(parent, f"{path.name} cannot be opened", explain(error, path))
        return None


def explain(error: Exception, path: Path) -> str:
    """Why a file cannot be read, in a sentence that names it."""
    if isinstance(error, FileNotFoundError):
        return f"There is no {path.name} in {path.parent}. It may have been moved or renamed."
    if isinstance(error, OSError):
        return f"{path.name} could not be read: {error.strerror or error}."
    return str(error).replace(str(path), path.name, 1)


def read_in_job(parent: tk.Misc, path: Path, sheet: str | None) -> Reading:
    return run_job(parent, f"Opening {path.name}", read_file, path, sheet, large=is_large(path))


def document_for(parent: tk.Misc, reading: Reading) -> Document | None:
    """The file's document, or if it has problems and the user agrees, a copy of its good cards."""
    path, contents = reading.origin.path, reading.contents
    if reading.problems and not offer_good_cards(parent, reading, merging=False):
        return None
    document = Document(
        Collection(contents.cards, contents.columns, contents.formats),
        None if reading.problems else reading.origin,
        f"{path.stem} (good cards)",
        [picture_folder(path)],
    )
    if reading.problems:
        document.collection.mark_unsaved()
    return document


def remarks_on(reading: Reading) -> str:
    """What the user should know about a file that has opened."""
    remarks = [reading.describe_skipped_rows()]
    if (origin := reading.origin).unwritable and not reading.problems:
        remarks.append(
            f"{origin.path.name} also holds {listed_in_words(origin.unwritable)}, which cannot "
            "be written back. Save will offer to make a copy."
        )
    return " ".join(filter(None, remarks))
