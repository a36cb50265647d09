"""Backups, which stand beside their file and are never replaced."""

import os
import re
import shutil
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path

from model.atomic import replacing

_LABELS = re.compile(r"( \(backup \d{4}-\d\d-\d\d(, \d+)?\))+$")


def keep_backup(path: Path) -> Path:
    """Copy "deck.xlsx" to "deck (backup 2031-05-17).xlsx", numbered if that name is taken."""
    stem = os.fsencode(path.stem)[:200].decode(errors="ignore")  # Names end at 255 bytes.
    labels = (f"{date.today()}, {number}" if number > 1 else date.today() for number in count(1))
    names = (path.with_name(f"{stem} (backup {label}){path.suffix}") for label in labels)
    backup = next(name for name in names if not os.path.lexists(name))
    with path.open("rb") as original, replacing(backup) as copy:
        with suppress(OSError):
            shutil.copymode(path, copy.name)
        shutil.copyfileobj(original, copy)
    with suppress(OSError):
        shutil.copystat(path, backup)
    return backup


def original_of(path: Path) -> Path:
    """The file that `path` is a backup of, or `path` itself if it is none."""
    return path.with_name(_LABELS.sub("", path.stem) + path.suffix or path.name)
