"""What the file commands remember between runs."""

from __future__ import annotations

import locale
from dataclasses import dataclass, field
from pathlib import Path

from app.storage import Json, Store

MAX_RECENT = 10

_LETTER_COUNTRIES = ("_US", "_CA", "_MX", "_PH", "_United States", "_Canada", "_Mexico")


@dataclass
class Remembered:
    """`reopen` says whether the first of the `recent` files was open at the end."""

    recent: list[Path] = field(default_factory=list)
    reopen: bool = False
    sheet: str | None = None
    paper: str | None = None


class History:
    """Reads its file afresh for each change, since another window may have written it."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.now = self._load()

    @property
    def folder(self) -> Path | None:
        """Where a file chooser starts."""
        return next((path.parent for path in self.now.recent if path.parent.is_dir()), None)

    @property
    def paper(self) -> str:
        """The paper last printed on, or else the one that the user's country uses."""
        try:
            region = locale.getlocale()[0] or ""
        except ValueError:
            region = ""
        return self.now.paper or ("Letter" if region.endswith(_LETTER_COUNTRIES) else "A4")

    def note_open(self, path: Path | None, sheet: str | None = None) -> None:
        """Remember the file that is open now, or that none is."""
        self.now = self._load()
        if path:
            self.now.recent = list(dict.fromkeys([path, *self.now.recent]))[:MAX_RECENT]
        self.now.reopen, self.now.sheet = path is not None, sheet
        self._save()

    def note_missing(self, path: Path) -> None:
        self.now = self._load()
        if path in self.now.recent:
            self.now.reopen = self.now.reopen and path != self.now.recent[0]
            self.now.recent.remove(path)
            self._save()

    def note_paper(self, paper: str) -> None:
        self.now = self._load()
        self.now.paper = paper
        self._save()

    def _load(self) -> Remembered:
        return self._store.load(_parse) or Remembered()

    def _save(self) -> None:
        self._store.save({**vars(self.now), "recent": [str(path) for path in self.now.recent]})


def _parse(stored: Json) -> Remembered:
    recent = [Path(name) for name in stored["recent"]]
    return Remembered(recent, bool(stored["reopen"] and recent), stored["sheet"], stored["paper"])
