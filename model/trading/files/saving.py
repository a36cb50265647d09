"""Save a collection so that nothing which was on the disk is lost."""

import errno
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import BinaryIO

from model.atomic import replacing
from model.trading.card import Card
from model.trading.errors import WorkbookError
from model.trading.files import limits
from model.trading.files.backups import keep_backup
from model.trading.files.headings import STANDARD_HEADINGS
from model.trading.files.layout import headings_to_write
from model.trading.files.names import WRITABLE_SUFFIXES, is_writable, suffix_of
from model.trading.files.reading import digest_of, read_data, read_file
from model.trading.files.records import Contents, Origin, Progress, no_progress
from model.trading.files.text_writer import card_lines, text_line
from model.trading.pictures import PictureCopies, picture_folder
from model.words import listed


class ChangedOnDiskError(WorkbookError):
    """The file is no longer the one that was opened."""


@dataclass(frozen=True)
class Saved:
    """The file as it now is, and the backup of the old one if that was needed."""

    origin: Origin
    backup: Path | None

    def describe_backup(self) -> str | None:
        """A line that says where the backup is, if there is one."""
        if self.backup is None:
            return None
        return f"The earlier {self.origin.path.name} is kept as {self.backup}"


def save_file(
    path: Path,
    contents: Contents,
    origin: Origin | None = None,
    picture_folders: Sequence[Path] = (),
    overwrite_changed: bool = True,
    progress: Progress = no_progress,
) -> Saved:
    """Write an xlsx, CSV or TSV file atomically, and bring the cards' pictures beside it.

    A file that holds more than cards, or has changed since it was `origin`, is backed up first.
    Without `overwrite_changed`, a changed one raises `ChangedOnDiskError` instead.
    """
    contents = _with_every_column(contents)
    _check_savable(path, contents)
    if origin and not origin.is_at(path):
        origin = None
    if not overwrite_changed:
        _refuse_change(path, origin)
    separator = _separator(path, origin)
    pictures = PictureCopies(contents.cards, picture_folders, picture_folder(path))
    contents = replace(contents, cards=pictures.renamed(contents.cards))
    with ExitStack() as undo:
        with replacing(path) as file:
            _write(file, contents, separator, lambda done: progress(0.6 * done))
            file.flush()
            _read_back(path, Path(file.name), contents, lambda done: progress(0.6 + 0.35 * done))
            if not overwrite_changed:
                _refuse_change(path, origin)  # Writing a large file takes a while.
            needs_backup = _needs_backup(path, contents, origin, progress)
            progress(1.0)  # The last chance to cancel.
            pictures.copy()
            backup = keep_backup(path) if needs_backup else None
            if backup:
                undo.callback(backup.unlink)
        undo.pop_all()
    return Saved(Origin(path, digest_of(path), separator=separator), backup)


def explain_failure(error: OSError) -> str:
    """Why a file could not be written, and what to do about it."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return "The disk is full. Free some space, or save somewhere else."
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS, errno.EBUSY):
        return (
            "The file or its folder is read-only, or another program such as Excel has it open. "
            "Close it there, or save somewhere else."
        )
    if error.errno == errno.ENOENT:
        return "Its folder does not exist. Save somewhere else."
    return f"{error.strerror or error}."


def _check_savable(path: Path, contents: Contents) -> None:
    if not is_writable(path):
        raise WorkbookError(
            f"{path} cannot be saved in that format. The formats that can be saved are "
            f"{listed(WRITABLE_SUFFIXES)}."
        )
    if len(contents.columns) + len(STANDARD_HEADINGS) > limits.MAX_COLUMNS:
        raise WorkbookError(f"{path} cannot be saved: it has more columns than a spreadsheet.")
    if len(contents.cards) > limits.MAX_CARDS:
        raise WorkbookError(
            f"{path} cannot be saved: a file holds at most {limits.MAX_CARDS:,} cards, and this "
            f"collection has {len(contents.cards):,}. Split it into several files."
        )


def _separator(path: Path, origin: Origin | None) -> str | None:
    if suffix_of(path) == ".csv" and origin and origin.separator in (";", "\t", "|"):
        return origin.separator
    return {".csv": ",", ".tsv": "\t"}.get(suffix_of(path))


def _with_every_column(contents: Contents) -> Contents:
    columns = dict.fromkeys(contents.columns)
    for card in contents.cards:
        if card.extras:
            columns.update(dict.fromkeys(card.extras))
    return Contents(contents.cards, tuple(columns), contents.formats)


def _refuse_change(path: Path, origin: Origin | None) -> None:
    if origin and path.is_file() and digest_of(path) != origin.digest:
        raise ChangedOnDiskError(f"{path} has changed on disk since it was opened.")


def _needs_backup(
    path: Path, contents: Contents, origin: Origin | None, progress: Progress
) -> bool:
    if not path.is_file() or not path.stat().st_size:
        return False
    if origin:
        is_whole = not origin.unwritable and not origin.is_encoding_guessed
        return not is_whole or digest_of(path) != origin.digest
    try:
        old = read_file(path, progress=lambda _: progress(0.97))
    except WorkbookError:
        return True
    drops_columns = not set(old.contents.columns) <= set(contents.columns)
    is_whole = not old.origin.unwritable and not old.origin.is_encoding_guessed
    return bool(old.problem_count or not is_whole or drops_columns)


def _write(file: BinaryIO, contents: Contents, separator: str | None, progress: Progress) -> None:
    cards = _reporting(contents.cards, progress)
    if separator is None:
        from model.trading.files.xlsx_writer import write_workbook  # Loads openpyxl.

        write_workbook(file, contents, cards)
        return
    # Without the byte-order mark, Excel reads UTF-8 as the local code page.
    file.write(f"\ufeff{text_line(headings_to_write(contents.columns), separator)}\r\n".encode())
    for line in card_lines(cards, contents.columns, contents.formats, separator):
        file.write(f"{line}\r\n".encode())


def _read_back(path: Path, draft: Path, contents: Contents, progress: Progress) -> None:
    """Raise `WorkbookError` unless the draft opens, and holds the cards."""
    unchanged = f"{path} was not saved, because the new file would not open"
    try:
        reading = read_data(path, draft.read_bytes(), None, progress, "utf-8")
    except limits.Refusal as refusal:
        raise WorkbookError(f"{unchanged}: it {refusal}") from None
    if reading.problems or list(reading.contents.cards) != list(contents.cards):
        raise WorkbookError(f"{unchanged} with the same cards.", reading.problems)


def _reporting(cards: Sequence[Card], progress: Progress) -> Iterator[Card]:
    for done, card in enumerate(cards):
        if not done % 256:
            progress(done / len(cards))
        yield card
