"""The recent files, and the choices that the file commands remember between runs."""

from __future__ import annotations

import os
from functools import partial
from pathlib import Path

from msgspec import Struct, convert, to_builtins

from app.storage import SharedValue, Store
from model.cardlist.records import Origin
from model.stored import PathText, Text, as_path

MAX_RECENT = 10


class Remembered(Struct):
    """With `reopen`, the first recent file was open at the end, with this sheet and encoding."""

    recent: list[PathText]
    reopen: bool
    sheet: Text | None = None
    encoding: Text | None = None
    paper: Text | None = None
    form: Text | None = None

    def __post_init__(self) -> None:
        self.recent = [str(as_path(name)) for name in self.recent[:MAX_RECENT]]
        self.reopen = self.reopen and bool(self.recent)


class RecentFiles:
    """All windows share them."""

    def __init__(self, store: Store) -> None:
        parse = partial(convert, type=Remembered)
        self._shared = SharedValue(store, parse, to_builtins, Remembered([], reopen=False))

    @property
    def remembered(self) -> Remembered:
        self._shared.reload()
        return self._shared.value

    @property
    def paths(self) -> list[Path]:
        """The files last opened or saved, newest first."""
        return list(map(Path, self.remembered.recent))

    @property
    def folder(self) -> Path | None:
        """Where a file chooser starts: by the last file, if there is one."""
        folders = [path.parent for path in self.paths]
        return next(filter(os.path.isdir, folders), None)

    def note_open(self, origin: Origin | None) -> None:
        """Remember the file that is open now, or that none is."""
        with self._shared.changing() as now:
            now.reopen = origin is not None
            if origin:
                now.recent = list(dict.fromkeys([str(origin.path), *now.recent]))[:MAX_RECENT]
                now.sheet, now.encoding = origin.sheet, origin.encoding

    def note_missing(self, path: Path) -> None:
        with self._shared.changing() as now:
            now.reopen = now.reopen and str(path) != now.recent[0]
            now.recent = [each for each in now.recent if each != str(path)]

    def note_sharing(self, form: str | None, paper: str) -> None:
        with self._shared.changing() as now:
            now.form, now.paper = form, paper
