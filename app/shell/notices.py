"""Short messages that float over the screen and need no answer."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from app.widgets import theme
from app.widgets.theme import px
from app.widgets.timer import Timer

_READING_MS, _MS_PER_LETTER = 2500, 45


class Notices(tk.Frame):
    """Shows warnings until they are dismissed, and below them the latest passing notice."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, background=theme.PANEL, highlightthickness=px(1))
        self.configure(highlightbackground=theme.GOLD, highlightcolor=theme.GOLD)
        self._warnings: list[str] = []
        self._notice = ""
        self._timer = Timer(self, self._expire)
        self._label = ttk.Label(self, wraplength=px(480), padding=(px(16), px(8)))
        self._label.grid(row=0, column=0)
        self._button = ttk.Button(self, text="Dismiss", command=self.dismiss, style="Quiet.TButton")
        self._button.grid(row=0, column=1, padx=px(8), pady=px(4))
        self._label.bind("<Button-1>", lambda _: self.dismiss())

    def notify(self, text: str) -> None:
        self._notice = text
        self._timer.start(_READING_MS + _MS_PER_LETTER * len(text))
        self._refresh()

    def warn(self, text: str) -> None:
        if text not in self._warnings:
            self._warnings.append(text)
        self._refresh()

    def withdraw(self, text: str) -> None:
        """Take down a warning that is no longer true."""
        if text in self._warnings:
            self._warnings.remove(text)
            self._refresh()

    def dismiss(self) -> None:
        self._warnings.clear()
        self._notice = ""
        self._refresh()

    def _expire(self) -> None:
        self._notice = ""
        self._refresh()

    def _refresh(self) -> None:
        lines = [line for line in (*self._warnings, self._notice) if line]
        self._label.configure(text="\n".join(lines))
        if self._warnings:
            self._button.grid()
        else:
            self._button.grid_remove()
        if lines:
            self.place(relx=0.5, rely=1, y=-px(72), anchor="s")
            self.lift()
        else:
            self.place_forget()
