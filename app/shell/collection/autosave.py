"""Keeps a recovery file in step with the unsaved edits."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress

from app.shell.collection.document import Document
from app.shell.collection.recovery import Shelter
from app.shell.collection.snapshot import encode
from app.widgets.timer import Timer
from model.atomic import replacing

_DELAY_MS = 200
_CARDS_A_MS = 100  # A large collection waits longer, to gather more edits into one writing.
_POLL_MS = 25
_PATIENCE_SECONDS = 10


class Autosave:
    """Encodes a few hundred cards between events, and leaves only the disk to a thread."""

    def __init__(self, widget: tk.Misc, document: Document, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._disk = ThreadPoolExecutor(1)
        self._timer = Timer(widget, self._advance)
        self._steps: Iterator[int] | None = None  # None while the file is up to date.
        self._writing: Future[None] | None = None
        self._is_behind = self._has_warned = False
        self.watch(document, Shelter())

    def watch(self, document: Document, shelter: Shelter) -> None:
        """Protect this document from now on. Call `stop` for the last one first."""
        self._document, self.shelter, self._has_warned = document, shelter, False
        document.collection.subscribe(self._on_change)

    def stop(self, keep: bool) -> None:
        """Leave the recovery file for the next start, or delete it."""
        is_current = self._steps is None
        self._halt()
        if not keep:
            self.shelter.discard()
            return
        if not is_current:
            with suppress(OSError):
                _write(self.shelter, encode(self._document))
        self.shelter.release()

    def _on_change(self) -> None:
        if self._document.collection.is_modified:
            self._is_behind = True
            if self._steps is None:
                self._steps = self._catch_up()
                self._advance()
            return
        self._halt()
        if self.shelter.pictures.exists():  # Undo may yet bring back a card that shows one.
            with suppress(OSError):
                self.shelter.snapshot.unlink()
        else:
            self.shelter.discard()

    def _halt(self) -> None:
        self._timer.cancel()
        self._steps = None
        if self._writing is not None:
            wait([self._writing], _PATIENCE_SECONDS)
            self._writing = None

    def _advance(self) -> None:
        steps, self._steps = self._steps, None
        if steps is not None and (pause := next(steps, None)) is not None:
            self._steps = steps
            self._timer.start(pause)

    def _catch_up(self) -> Iterator[int]:
        """Write until the file has every edit, yielding the milliseconds to pause in between."""
        while self._is_behind:
            yield _DELAY_MS + len(self._document.collection) // _CARDS_A_MS
            self._is_behind = False
            lines = []
            for line in encode(self._document):
                lines.append(line)
                yield 1
            self._writing = writing = self._disk.submit(_write, self.shelter, lines)
            while not writing.done():
                yield _POLL_MS
            try:
                writing.result()
            except OSError as error:
                self._warn_once(error)

    def _warn_once(self, error: OSError) -> None:
        if not self._has_warned:
            self._has_warned = True
            self._warn(
                f"Your edits are not protected against a crash, because "
                f"{self.shelter.folder.parent} cannot be written: {error.strerror}. Save often."
            )


def _write(shelter: Shelter, lines: Iterable[bytes]) -> None:
    shelter.claim()
    with replacing(shelter.snapshot) as file:
        file.writelines(lines)
