"""The recent files, and the choices that the file commands remember between runs."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from app.storage import Json, Store
from model.collection.recovery import check_path
from model.stored import check_text
from model.trading.files.records import Origin

MAX_RECENT = 10


@dataclass
class Remembered:
    """With `reopen`, the first recent file was open at the end, with this sheet and encoding."""

    recent: list[Path] = field(default_factory=list)
    reopen: bool = False
    sheet: str | None = None
    encoding: str | None = None
    paper: str | None = None
    form: str | None = None


class RecentFiles:
    """All windows share them."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._remembered = store.load(_parse) or Remembered()

    @property
    def remembered(self) -> Remembered:
        if self._store.has_changed():
            self._remembered = self._store.load(_parse) or self._remembered
        return self._remembered

    @property
    def folder(self) -> Path | None:
        """Where a file chooser starts: by the last file, if there is one."""
        folders = [path.parent for path in self.remembered.recent]
        return next(filter(os.path.isdir, folders), None)

    def note_open(self, origin: Origin | None) -> None:
        """Remember the file that is open now, or that none is."""
        with self._changing() as now:
            now.reopen = origin is not None
            if origin:
                now.recent = list(dict.fromkeys([origin.path, *now.recent]))[:MAX_RECENT]
                now.sheet, now.encoding = origin.sheet, origin.encoding

    def note_missing(self, path: Path) -> None:
        with self._changing() as now:
            now.reopen = now.reopen and path != now.recent[0]
            now.recent = [each for each in now.recent if each != path]

    def note_sharing(self, form: str | None, paper: str) -> None:
        with self._changing() as now:
            now.form, now.paper = form, paper

    @contextmanager
    def _changing(self) -> Iterator[Remembered]:
        with self._store.locked():
            now = self.remembered
            yield now
            self._store.save({**vars(now), "recent": [str(path) for path in now.recent]})


def _parse(stored: Json) -> Remembered:
    if not isinstance(stored["recent"], list):
        raise ValueError("The recent files must be a list.")
    recent = [check_path(name) for name in stored["recent"][:MAX_RECENT]]
    choices = {
        key: check_text(stored[key], key)
        for key in ("sheet", "encoding", "paper", "form")
        if stored.get(key) is not None
    }
    return Remembered(recent, bool(stored["reopen"] and recent), **choices)
