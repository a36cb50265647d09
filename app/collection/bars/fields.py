"""The filter bar's entries."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from app.widgets import theme
from app.widgets.theme import px
from model.collection import Range
from model.collection.filter import parse_limit


class SearchField(ttk.Entry):
    """An entry that says what it is for while it is empty."""

    def __init__(self, parent: tk.Misc, on_change: Callable[[], None]) -> None:
        self.text = tk.StringVar(parent)
        super().__init__(parent, textvariable=self.text, width=1)
        self._on_change = on_change
        self._hint = ttk.Label(self, text="Search names, moves, your columns", style="Muted.TLabel")
        self._hint.configure(background=theme.NIGHT, cursor="xterm", padding=0)
        self._hint.bind("<Button-1>", lambda _: self.focus_set())
        self.text.trace_add("write", self._on_write)
        self._place_hint()

    def _on_write(self, *_: object) -> None:
        self._place_hint()
        self._on_change()

    def _place_hint(self) -> None:
        if self.text.get():
            self._hint.place_forget()
        else:
            self._hint.place(x=px(11), rely=0.5, relwidth=1, width=-px(16), anchor="w")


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
