"""The folders that keep unsaved work through a crash.

Each window with unsaved work has a folder in `recovery`, and holds a lock on it which the
system releases when the process dies. A folder that can be locked is therefore abandoned.
"""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from app.lock import try_lock
from app.storage import home
from model.held_files import delete, delete_folder, rename


class RecoveryFolder:
    """One window's recovery file and unsaved pictures. The folder is made when first needed."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or home() / "recovery" / os.urandom(8).hex()
        self.file = self.path / "unsaved.jsonl"
        self.pictures = self.path / "pictures"
        self._lock: BinaryIO | None = None

    def claim(self) -> bool:
        """Make the folder ours, unless a running window has it."""
        if self._lock is None:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock = (self.path / "lock").open("ab")
            try:
                locked = try_lock(self._lock)
            except OSError:
                locked = True  # Without locks, offering work twice is better than never.
            if not locked:
                self.release()
        return self._lock is not None

    def release(self) -> None:
        """Leave the folder for the next start to find."""
        if self._lock is not None:
            self._lock.close()
            self._lock = None

    def discard(self) -> None:
        """Delete the folder."""
        with suppress(OSError):
            delete(self.file)  # While it is still locked, so that no window offers it.
        self.release()
        with suppress(OSError):
            delete_folder(self.path)

    def set_aside(self) -> Path:
        """Move a folder that cannot be read to where it is kept but no longer offered."""
        self.release()
        kept = home() / f"recovery.set-aside-{self.path.name}"
        rename(self.path, kept)
        return kept


def claim_abandoned() -> Iterator[RecoveryFolder]:
    """Claim, newest first, each folder of unsaved work whose window has gone."""
    paths = [path for path in (home() / "recovery").glob("*") if path.is_dir()]
    for folder in sorted(map(RecoveryFolder, paths), key=_last_written, reverse=True):
        try:
            if not folder.claim():
                continue
        except OSError:
            continue
        if folder.file.exists():
            yield folder
        else:
            folder.discard()


def has_abandoned_work() -> bool:
    """Whether there is unsaved work to offer."""
    folder = next(claim_abandoned(), None)
    if folder:
        folder.release()
    return folder is not None


def _last_written(folder: RecoveryFolder) -> float:
    try:
        return folder.file.stat().st_mtime
    except OSError:
        return 0
