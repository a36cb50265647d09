"""The filter bar's entries."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from app.widgets.theme import px
from model.collection import Range
from model.collection.filter import parse_limit


class RangeField(ttk.Frame):
    """Two numbers, of which either may be left out."""

    def __init__(self, parent: tk.Misc, label: str, on_change: Callable[[], None]) -> None:
        super().__init__(parent)
        self._texts = (tk.StringVar(self), tk.StringVar(self))
        self.entries: list[ttk.Entry] = []
        self._label = label
        for word, text in zip((f"{label} from", "to"), self._texts, strict=True):
            ttk.Label(self, text=word, style="Muted.TLabel").pack(side="left")
            self.entries.append(ttk.Entry(self, textvariable=text, width=5, justify="right"))
            self.entries[-1].pack(side="left", padx=px(8))
            text.trace_add("write", lambda *_: on_change())

    def read(self) -> tuple[Range, str]:
        """The range typed and what is wrong with it, if anything. A bad end is left open."""
        ends: list[float | None] = []
        problem = ""
        for entry in self.entries:
            try:
                ends.append(parse_limit(entry.get()))
                entry.state(["!invalid"])
            except ValueError:
                ends.append(None)
                entry.state(["invalid"])
                problem = f"{self._label} takes a number, such as 50."
        return Range(*ends), problem

    def show(self, limits: Range) -> None:
        for text, end in zip(self._texts, limits, strict=True):
            text.set("" if end is None else f"{end:.15g}")
