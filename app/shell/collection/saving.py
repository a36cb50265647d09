"""Write a file for the window: ask before anything could be lost, and say what went wrong."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from app.shell.collection.child import Cancelled
from app.shell.collection.document import Document
from app.shell.collection.jobs import MANY_CARDS, is_large, run_job
from app.shell.notices import Notices
from app.widgets.dialogs import FileTypes, ask, choose_file_to_save, confirm, tell
from model.trading import WorkbookError
from model.trading.files.names import is_writable, with_suffix
from model.trading.files.records import Contents, Origin, listed_in_words
from model.trading.files.saving import ChangedOnDiskError, Saved, explain_failure, save_file

T = TypeVar("T")

FILE_TYPES = {
    ".xlsx": ("Excel workbook", "*.xlsx"),
    ".csv": ("CSV file", "*.csv"),
    ".tsv": ("Tab-separated file", "*.tsv"),
}
_COPY = "Save a copy…"


def save_document(
    notices: Notices,
    document: Document,
    pictures: Sequence[Path],
    folder: Path | None,
    ask_name: bool,
) -> Origin | None:
    """Save to the document's file or to one that the user names. Returns the file as saved."""
    path = document.path if not ask_name else None
    name = f"{document.stem}.xlsx"
    while True:
        if path is None or not is_writable(path):
            path = choose_target(notices, "Save as", list(FILE_TYPES.values()), name, folder)
        if path is None:
            return None
        try:
            return _save_to(notices, document, path, pictures)
        except _WantsCopy:
            path, name = None, f"{document.stem} copy.xlsx"


def choose_target(
    notices: Notices,
    title: str,
    types: FileTypes,
    name: str,
    folder: Path | None,
    complete: Callable[[Path], Path] = with_suffix,
) -> Path | None:
    """Ask where to write, and give the name its ending if it lacks one."""
    if (chosen := choose_file_to_save(notices, title, types, name, folder)) is None:
        return None
    path = complete(chosen.absolute())
    if path.name != chosen.name and path.exists():  # The chooser has asked only about `chosen`.
        message = f"{path.parent} already has a file of that name."
        if not confirm(notices, f"Replace {path.name}?", message, "Replace"):
            return None
    return path


def write_cards(
    notices: Notices,
    path: Path,
    contents: Contents,
    pictures: Sequence[Path],
    origin: Origin | None = None,
    overwrite_changed: bool = False,
) -> Saved:
    """Save in a job, and say where the backup is if one was kept."""
    is_moving_pictures = origin is None and any(folder.is_dir() for folder in pictures)
    large = len(contents.cards) > MANY_CARDS or is_large(path) or is_moving_pictures
    arguments = (path, contents, origin, pictures, overwrite_changed)
    saved = run_job(notices, f"Saving {path.name}", save_file, *arguments, large=large)
    if saved.backup:
        notices.warn(f"The earlier {path.name} is kept as {saved.backup}")
    return saved


def attempt(notices: Notices, path: Path, write: Callable[[], T]) -> T | None:
    """What `write` returns, or None once the user knows why the file is as it was."""
    try:
        return write()
    except Cancelled:
        notices.notify("Cancelled. Nothing was changed.")
    except (WorkbookError, OSError) as error:
        tell(notices, f"{path.name} was not written", _explain(error, path))
    return None


class _WantsCopy(Exception):
    """The user would rather save under another name."""


def _save_to(
    notices: Notices, document: Document, path: Path, pictures: Sequence[Path]
) -> Origin | None:
    origin = document.origin if document.origin and document.origin.is_at(path) else None
    if origin and origin.unwritable:
        message = (
            f"It also holds {listed_in_words(origin.unwritable)}, which cannot be written back."
        )
        if not _agrees_to_overwrite(notices, f"{path.name} holds more than cards", message):
            return None
    contents = document.contents
    try:
        try:
            return write_cards(notices, path, contents, pictures, origin).origin
        except ChangedOnDiskError:
            message = "Another program or window has saved it since you opened it."
        if _agrees_to_overwrite(notices, f"{path.name} has changed on disk", message):
            return write_cards(notices, path, contents, pictures, origin, True).origin
    except Cancelled:
        notices.notify("Cancelled. Nothing was changed.")
    except (WorkbookError, OSError) as error:
        message = f"{_explain(error, path)}\n\nYour edits are still here, and nothing was lost."
        if confirm(notices, f"{path.name} was not saved", message, _COPY, "Close"):
            raise _WantsCopy from None
    return None


def _agrees_to_overwrite(notices: Notices, title: str, reason: str) -> bool:
    message = (
        f"{reason}\n\nSave a copy to leave it as it is. If you overwrite it, a backup is kept "
        "beside it first."
    )
    answer = ask(
        notices, title, message, {"cancel": "Cancel", "overwrite": "Overwrite", "copy": _COPY}
    )
    if answer == "copy":
        raise _WantsCopy
    return answer == "overwrite"


def _explain(error: Exception, path: Path) -> str:
    if isinstance(error, OSError):
        return explain_failure(error)
    return str(error).replace(str(path), path.name, 1)
