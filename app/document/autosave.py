"""Keeps a recovery file in step with the unsaved edits."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterator
from contextlib import suppress

from app.document.recovery_folder import RecoveryFolder
from app.widgets.tasks.idle import IdleTask
from app.widgets.tasks.timer import Timer
from model.atomic import replacing
from model.collection.document.recovery import encode
from model.collection.document.working_copy import WorkingCopy
from model.held_files import delete

_DELAY_MS = 200
_CARDS_A_MS = 100  # A large collection waits longer, to gather more edits into one writing.


class Autosave:
    """Soon after an edit, writes the file a few hundred cards at a time between events."""

    def __init__(self, widget: tk.Misc, copy: WorkingCopy, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._timer = Timer(widget, self._start_writing)
        self._writing = IdleTask(widget)
        self.watch(copy, RecoveryFolder())

    def watch(self, copy: WorkingCopy, folder: RecoveryFolder) -> None:
        """Protect this working copy from now on. Call `stop` for the last one first."""
        self._copy, self.folder, self._has_warned = copy, folder, False
        copy.collection.subscribe(self._on_change)

    def move_to(self, copy: WorkingCopy) -> None:
        """Protect the working copy that has replaced the last. Unsaved pictures stay."""
        self._cancel()
        self.watch(copy, self.folder)
        self._on_change()

    def stop(self, keep: bool) -> None:
        """Leave an up-to-date recovery file for the next start, or delete the folder."""
        self._cancel()
        if keep:
            self._has_warned = True  # The window is closing.
            self._writing.start(self._write())
            self._writing.finish()
            self.folder.release()
        else:
            self.folder.discard()

    def _on_change(self) -> None:
        if self._copy.collection.is_modified:
            self._schedule()
        elif self.folder.pictures.exists():  # Undo may yet bring back a card that shows one.
            self._cancel()
            with suppress(OSError):
                delete(self.folder.file)
        else:
            self.stop(keep=False)

    def _schedule(self) -> None:
        self._timer.ensure(_DELAY_MS + len(self._copy.collection) // _CARDS_A_MS)

    def _cancel(self) -> None:
        self._timer.cancel()
        self._writing.cancel()

    def _start_writing(self) -> None:
        if self._writing.is_running:  # If each edit began it afresh, it might never end.
            self._schedule()
        else:
            self._writing.start(self._write())

    def _write(self) -> Iterator[object]:
        try:
            self.folder.claim()
            with replacing(self.folder.file) as file:
                for line in encode(self._copy):
                    yield file.write(line)
        except OSError as error:
            if not self._has_warned:
                self._has_warned = True
                self._warn(
                    "Your edits are not protected against a crash, because "
                    f"{self.folder.path.parent} cannot be written: {error.strerror}. Save often."
                )
