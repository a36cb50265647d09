"""What the owner has said, for each file, about the blocks of cells beside its table."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path

from app.storage import Json, Store
from model.stored import check_flag
from model.trading.files.edges import Choices

_MOST_FILES = 200


class BlockChoices:
    """The window and the terminal share them. Trouble with the store goes to `report`."""

    def __init__(self, report: Callable[[str], None]) -> None:
        self._store = Store("collection-blocks", 1, report)

    def of(self, path: Path) -> Choices:
        return (self._store.load(_parse) or {}).get(os.path.realpath(path), {})

    def remember(self, path: Path, choices: Choices) -> None:
        if not choices or choices == self.of(path):
            return
        with self._store.locked():
            files = self._store.load(_parse) or {}
            files.pop(name := os.path.realpath(path), None)
            files[name] = dict(choices)
            self._store.save({"files": dict(list(files.items())[-_MOST_FILES:])})


def _parse(stored: Json) -> dict[str, dict[str, bool]]:
    return {
        path: {label: check_flag(moves, "choice") for label, moves in choices.items()}
        for path, choices in stored["files"].items()
    }
