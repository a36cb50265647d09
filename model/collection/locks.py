"""The lock files by which spreadsheet programs show that they have a file open."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path


def program_holding(path: Path, exists: Callable[[Path], bool]) -> str | None:
    """The name of the program whose lock file `exists` beside `path`, if any."""
    # LibreOffice may write Excel's lock too. Word shortens a long name, but Excel does not.
    locks = {"LibreOffice": f".~lock.{path.name}#", "Excel": f"~${path.name}"}
    return next((name for name, lock in locks.items() if exists(path.with_name(lock))), None)
