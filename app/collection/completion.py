"""Completes what is typed in a field, as a spreadsheet does."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk

from model.values.text import fold

_TAG = "Completed"


class Completion:
    """Adds the rest of the first of `choices` that fits, selected, so that typing goes over it.

    A choice that is typed in full wins over a longer one. Delete drops what was added.
    """

    def __init__(self, entry: ttk.Entry, choices: Callable[[], Sequence[str]]) -> None:
        self._entry, self._choices = entry, choices
        self._typed = self._respelled = ""
        own, kind, *others = entry.bindtags()
        tag = f"{_TAG}{entry}"  # After the class's, which puts the letter in.
        entry.bindtags((own, kind, tag, *others))
        entry.bind_class(tag, "<KeyPress>", self._on_key)
        entry.bind("<Destroy>", lambda _: entry.unbind_class(tag, "<KeyPress>"), add=True)

    @property
    def typed(self) -> str:
        """The field's text without what was added to it."""
        return self._respelled if self._entry.selection_present() else self._entry.get()

    def _on_key(self, event: tk.Event[tk.Misc]) -> None:
        entry, letter = self._entry, event.char
        text = entry.get()
        is_at_end = entry.index("insert") == entry.index("end")
        if not (letter and letter.isprintable() and text.endswith(letter) and is_at_end):
            return
        # The last choice lent the text its capitals and accents, and may no longer fit.
        typed = self._typed + letter if text == self._respelled + letter else text
        wanted = fold(typed)
        fitting = [choice for choice in self._choices() if fold(choice).startswith(wanted)]
        choice = next((each for each in fitting if fold(each) == wanted), (*fitting, typed)[0])
        split = next(at for at in range(len(choice) + 1) if len(fold(choice[:at])) >= len(wanted))
        self._typed, self._respelled = typed, choice[:split]
        if choice != text:
            entry.delete(0, "end")
            entry.insert(0, choice[:split])
            start = entry.index("end")  # Tk may count an emoji as two.
            entry.insert("end", choice[split:])
            entry.selection_range(start, "end")
            entry.icursor(start)
