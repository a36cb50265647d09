"""Save a working copy: ask before anything could be lost, and say what went wrong."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from app.widgets.dialogs import FileTypes, ask, choose_file_to_save, confirm
from app.widgets.jobs import run_job
from model.collection.working_copy import WorkingCopy
from model.trading import WorkbookError
from model.trading.files.names import is_writable, with_suffix
from model.trading.files.saving import ChangedOnDiskError, Saved, explain_failure, save_file
from model.words import listed

FILE_TYPES = {
    ".xlsx": ("Excel workbook", "*.xlsx"),
    ".csv": ("CSV file", "*.csv"),
    ".tsv": ("Tab-separated file", "*.tsv"),
}
_SAVE_A_COPY = "Save a copy…"


class _WantsCopy(Exception):
    """The user would rather save under another name."""


def save(
    parent: tk.Misc,
    copy: WorkingCopy,
    path: Path | None,
    pictures: Sequence[Path],
    folder: Path | None,
) -> Saved | None:
    """Save to `path`, or else ask for a file, starting in `folder`. May raise `Cancelled`."""
    name = f"{copy.stem}.xlsx"
    while True:
        if path is None or not is_writable(path):
            path = choose_target(parent, "Save as", list(FILE_TYPES.values()), name, folder)
        if path is None:
            return None
        try:
            return _save_to(parent, copy, path, pictures)
        except _WantsCopy:
            pass
        except (WorkbookError, OSError) as error:
            message = f"{explain(error, path)}\n\nYour edits are still here, and nothing was lost."
            if not confirm(parent, f"{path.name} was not saved", message, _SAVE_A_COPY, "Close"):
                return None
        path, name = None, f"{copy.stem} copy.xlsx"


def choose_target(
    parent: tk.Misc,
    title: str,
    types: FileTypes,
    name: str,
    folder: Path | None,
    complete: Callable[[Path], Path] = with_suffix,
) -> Path | None:
    """Ask where to write, and give the name its ending if it lacks one."""
    if (chosen := choose_file_to_save(parent, title, types, name, folder)) is None:
        return None
    path = complete(chosen.absolute())
    if path.name != chosen.name and path.exists():  # The chooser has asked only about `chosen`.
        message = f"{path.parent} already has a file of that name."
        if not confirm(parent, f"Replace {path.name}?", message, "Replace"):
            return None
    return path


def explain(error: Exception, path: Path) -> str:
    """Why a file cannot be written."""
    if isinstance(error, OSError):
        return explain_failure(error)
    return str(error).replace(str(path), path.name, 1)


def _save_to(
    parent: tk.Misc, copy: WorkingCopy, path: Path, pictures: Sequence[Path]
) -> Saved | None:
    def write(overwrite_changed: bool) -> Saved:
        contents = copy.contents
        work = partial(save_file, path, contents, copy.origin, pictures, overwrite_changed)
        saved = run_job(parent, f"Saving {path.name}", work)
        copy.mark_saved(saved.origin, contents)
        return saved

    if copy.origin and copy.origin.unwritable and copy.origin.is_at(path):
        reason = f"It also holds {listed(copy.origin.unwritable)}, which cannot be written back."
        if not _agrees_to_overwrite(parent, f"{path.name} holds more than cards", reason):
            return None
    try:
        return write(overwrite_changed=False)
    except ChangedOnDiskError:
        reason = "Another program or window has saved it since you opened it."
    if _agrees_to_overwrite(parent, f"{path.name} has changed on disk", reason):
        return write(overwrite_changed=True)
    return None


def _agrees_to_overwrite(parent: tk.Misc, title: str, reason: str) -> bool:
    message = (
        f"{reason}\n\nSave a copy to leave it as it is. If you overwrite it, a backup is kept "
        "beside it first."
    )
    choices = {"cancel": "Cancel", "overwrite": "Overwrite", "copy": _SAVE_A_COPY}
    answer = ask(parent, title, message, choices)
    if answer == "copy":
        raise _WantsCopy
    return answer == "overwrite"
