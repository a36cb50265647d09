"""An entry that shows placeholder text while it is empty."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from app.widgets import theme
from app.widgets.input.commands import set_enabled
from app.widgets.theme import px


class HintedEntry(ttk.Entry):
    """Holds its content in `text`, and calls `on_change` after each edit."""

    def __init__(self, parent: tk.Misc, hint: str, on_change: Callable[[], object]) -> None:
        self.text = tk.StringVar(parent)
        super().__init__(parent, textvariable=self.text, width=1)
        self._on_change = on_change
        self._hint = ttk.Label(self, text=hint, style="Muted.TLabel")
        self._hint.configure(background=theme.NIGHT, cursor="xterm", padding=0)
        self._hint.bind("<Button-1>", lambda _: self.focus_set())
        self.text.trace_add("write", self._on_write)
        self._place_hint()

    def set_enabled(self, enabled: bool) -> None:
        for widget in (self, self._hint):
            set_enabled(widget, enabled)

    def _on_write(self, *_: object) -> None:
        self._place_hint()
        self._on_change()

    def _place_hint(self) -> None:
        if self.text.get():
            self._hint.place_forget()
        else:
            self._hint.place(x=px(11), rely=0.5, relwidth=1, width=-px(16), anchor="w")
