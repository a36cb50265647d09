"""Cards on the clipboard, as rows that a spreadsheet understands."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from app.shell.collection import OpenCollection
from app.shell.collection.jobs import run_in_slices, run_job
from model.collection.text import counted
from model.trading import Card, cards_from_text, cards_to_text
from model.trading.files.records import Contents, Progress

_MOST_COPIED_AT_ONCE = 10_000
_MOST_LETTERS_READ_AT_ONCE = 500_000


class _Copied(NamedTuple):
    """What the rows that we put on the clipboard cannot say themselves."""

    text_hash: int
    contents: Contents
    picture_folders: Sequence[Path]


class Clipboard:
    """Both methods show their progress if there are many cards, and may raise `Cancelled`."""

    def __init__(self, widget: tk.Misc, files: OpenCollection) -> None:
        self._widget = widget
        self._files = files
        self._copied: _Copied | None = None

    def put(self, cards: Sequence[Card]) -> None:
        collection = self._files.collection
        as_text = partial(cards_to_text, columns=collection.columns)
        if len(cards) <= _MOST_COPIED_AT_ONCE:
            text = as_text(cards)
        else:
            title = f"Copying {counted(len(cards))}"
            text = "".join(run_in_slices(self._widget, title, as_text, cards))
        contents = Contents(cards, (), collection.formats)
        self._copied = _Copied(hash(text), contents, self._files.picture_folders)
        self._widget.clipboard_clear()
        self._widget.clipboard_append(text)

    def get(self) -> Contents:
        """The cards to paste, if any. Raises `WorkbookError` for bad rows, or OSError."""
        try:
            text = self._widget.clipboard_get()
        except tk.TclError:  # The clipboard is empty, or holds no text.
            return Contents((), (), {})
        if self._copied is None or self._copied.text_hash != hash(text):
            large = len(text) > _MOST_LETTERS_READ_AT_ONCE
            columns = self._files.collection.columns
            return run_job(self._widget, "Pasting", _read_rows, text, columns, large=large)
        # Our own rows have no headings, and the open collection's columns may not be theirs.
        _, contents, folders = self._copied
        if folders is self._files.picture_folders:
            return contents
        return Contents(self._files.adopt_pictures(contents.cards, folders), (), contents.formats)


def _read_rows(text: str, columns: Sequence[str], progress: Progress) -> Contents:
    cards = cards_from_text(text, columns)
    progress(1.0)
    return Contents(cards, (), {})
