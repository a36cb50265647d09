"""What the owner has said about how to read each file."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import Struct, convert, to_builtins

from app.storage import SharedValue, Store
from model.cardlist.choices import Remembered, TableChoices

_MOST_FILES = 200


class _Stored(Struct):
    files: dict[str, TableChoices]


class KnownTables:
    """The window and the terminal share them. Trouble with the store goes to `report`."""

    def __init__(self, report: Callable[[str], None]) -> None:
        store, parse = Store("collection-columns", 1, report), partial(convert, type=_Stored)
        self._shared = SharedValue(store, parse, to_builtins, _Stored({}))

    def of(self, path: Path) -> Remembered:
        self._shared.reload()
        files = self._shared.value.files
        return Remembered(files.get(os.path.realpath(path)), list(files.values()))

    def remember(self, path: Path, choices: TableChoices) -> None:
        own = self.of(path).own
        if choices == own or (own is None and choices == TableChoices(headings=choices.headings)):
            return
        with self._shared.changing() as stored:
            stored.files.pop(name := os.path.realpath(path), None)
            stored.files[name] = choices
            stored.files = dict(list(stored.files.items())[-_MOST_FILES:])
