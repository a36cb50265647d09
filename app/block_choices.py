"""What the owner has said, for each file, about the blocks of cells beside its table."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import Struct, convert, to_builtins

from app.storage import SharedValue, Store
from model.spreadsheet.edges import Choices

_MOST_FILES = 200


class _Stored(Struct):
    files: dict[str, dict[str, bool]]


class BlockChoices:
    """The window and the terminal share them. Trouble with the store goes to `report`."""

    def __init__(self, report: Callable[[str], None]) -> None:
        store, parse = Store("collection-blocks", 1, report), partial(convert, type=_Stored)
        self._shared = SharedValue(store, parse, to_builtins, _Stored({}))

    def of(self, path: Path) -> Choices:
        self._shared.reload()
        return self._shared.value.files.get(os.path.realpath(path), {})

    def remember(self, path: Path, choices: Choices) -> None:
        if not choices or choices == self.of(path):
            return
        with self._shared.changing() as stored:
            stored.files.pop(name := os.path.realpath(path), None)
            stored.files[name] = dict(choices)
            stored.files = dict(list(stored.files.items())[-_MOST_FILES:])
