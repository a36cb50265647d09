"""Where unsaved work waits out a crash.

Each window with something to protect has a folder in `recovery`, and holds a lock on it which the
system releases when the process dies. A folder that can be locked is therefore an orphan.
"""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from app.lock import try_lock
from app.storage import home


class Shelter:
    """One window's folder. It is made when first needed."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or home() / "recovery" / os.urandom(8).hex()
        self.snapshot = self.folder / "unsaved.jsonl"
        self.pictures = self.folder / "pictures"
        self._lock: BinaryIO | None = None

    def claim(self) -> bool:
        """Make the folder ours, unless a running window has it."""
        if self._lock is None:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock = (self.folder / "lock").open("ab")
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
            self.snapshot.unlink()  # While it is still locked, so that no window offers it.
        self.release()
        shutil.rmtree(self.folder, ignore_errors=True)

    def set_aside(self) -> Path:
        """Move a folder that cannot be read to where it is kept but no longer offered."""
        self.release()
        return self.folder.rename(home() / f"recovery.set-aside-{self.folder.name}")


def claim_orphans() -> Iterator[Shelter]:
    """Claim, newest first, each folder of unsaved work whose window has gone."""
    folders = [folder for folder in (home() / "recovery").glob("*") if folder.is_dir()]
    for shelter in sorted(map(Shelter, folders), key=_last_written, reverse=True):
        try:
            if not shelter.claim():
                continue
        except OSError:
            continue
        if shelter.snapshot.exists():
            yield shelter
        else:
            shelter.discard()


def has_orphans() -> bool:
    """Whether there is unsaved work to offer."""
    orphan = next(claim_orphans(), None)
    if orphan:
        orphan.release()
    return orphan is not None


def _last_written(shelter: Shelter) -> float:
    try:
        return shelter.snapshot.stat().st_mtime
    except OSError:
        return 0
