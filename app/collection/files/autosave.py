"""Keeps a recovery file in step with the unsaved edits."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress

from app.collection.files.document import Document
from app.collection.files.recovery import Shelter
from app.collection.files.snapshot import encode
from model.atomic import replacing

_DELAY_MS = 200
_CARDS_A_MS = 100  # A large collection waits longer, to gather more edits into one writing.
_POLL_MS = 25
_PATIENCE_SECONDS = 10


class Autosave:
    """Encodes a few hundred cards between events, and leaves only the disk to a thread."""

    def __init__(
        self, widget: tk.Misc, document: Document, shelter: Shelter, warn: Callable[[str], None]
    ) -> None:
        self.shelter = shelter
        self._widget = widget
        self._document = document
        self._warn = warn
        self._disk = ThreadPoolExecutor(1)
        self._writing: Future[None] | None = None
        self._timer: str | None = None
        self._is_behind = False
        self._has_warned = False

    def stop(self, keep: bool) -> None:
        """Leave the recovery file for the next start, or delete it."""
        is_current = self._timer is None
        self._halt()
        self._disk.shutdown(wait=False)
        if not keep:
            self.shelter.discard()
            return
        if not is_current:
            with suppress(OSError):
                self._write(list(encode(self._document)))
        self.shelter.release()

    def note_change(self) -> None:
        """Call it after every edit, undo and save."""
        if self._document.collection.is_modified:
            self._is_behind = True
            if self._timer is None:
                delay = _DELAY_MS + len(self._document.collection) // _CARDS_A_MS
                self._timer = self._widget.after(delay, self._begin)
            return
        self._halt()
        if self.shelter.pictures.exists():  # Undo may yet bring back a card that shows one.
            with suppress(OSError):
                self.shelter.snapshot.unlink()
        else:
            self.shelter.discard()

    def _halt(self) -> None:
        if self._timer is not None:
            self._widget.after_cancel(self._timer)
            self._timer = None
        if self._writing is not None:
            wait([self._writing], _PATIENCE_SECONDS)
            self._writing = None

    def _begin(self) -> None:
        self._is_behind = False
        self._encode(encode(self._document), [])

    def _encode(self, source: Iterator[bytes], lines: list[bytes]) -> None:
        if line := next(source, None):
            lines.append(line)
            self._timer = self._widget.after(1, self._encode, source, lines)
        else:
            self._writing = self._disk.submit(self._write, lines)
            self._await(self._writing)

    def _write(self, lines: list[bytes]) -> None:
        self.shelter.claim()
        with replacing(self.shelter.snapshot) as file:
            file.writelines(lines)

    def _await(self, writing: Future[None]) -> None:
        if not writing.done():
            self._timer = self._widget.after(_POLL_MS, self._await, writing)
            return
        self._timer = self._writing = None
        try:
            writing.result()
        except OSError as error:
            if not self._has_warned:
                self._has_warned = True
                self._warn(
                    f"Your edits are not protected against a crash, because "
                    f"{self.shelter.folder.parent} cannot be written: {error.strerror}. Save often."
                )
        if self._is_behind:
            self.note_change()
