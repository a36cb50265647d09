"""Backups, which stand beside their file and are never replaced."""

import os
import shutil
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path

from model.atomic import replacing


def keep_backup(path: Path) -> Path:
    """Copy "deck.xlsx" to "deck (backup 2031-05-17).xlsx", numbered if that name is taken."""
    backup = _claim_name(path)
    try:
        with path.open("rb") as original, replacing(backup) as copy:
            shutil.copyfileobj(original, copy)
    except BaseException:
        backup.unlink()
        raise
    with suppress(OSError):
        shutil.copystat(path, backup)
    return backup


def _claim_name(path: Path) -> Path:
    stem = os.fsencode(path.stem)[:200].decode(errors="ignore")  # Names end at 255 bytes.
    numbers = count(2)
    label = str(date.today())
    while True:
        backup = path.with_name(f"{stem} (backup {label}){path.suffix}")
        try:
            backup.touch(mode=0o600, exist_ok=False)
        except FileExistsError:
            label = f"{date.today()}, {next(numbers)}"
        else:
            return backup
