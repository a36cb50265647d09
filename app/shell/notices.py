"""Short messages that need no answer. They have room of their own, and never lie over a screen."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from app.shell.sidebar import Sidebar
from app.widgets import theme
from app.widgets.tasks.timer import Timer
from app.widgets.theme import px
from app.widgets.theme.growth import grown

_READING_MS, _MS_PER_LETTER = 3500, 45
_MOST_SHOWN = 3  # More warnings would push the screen out of the window.


class Notices(tk.Frame):
    """A strip above the screen holds warnings until they are dismissed.

    A passing notice stands in the sidebar, so that nothing moves; in the strip only if too long.
    """

    def __init__(self, parent: tk.Misc, sidebar: Sidebar) -> None:
        super().__init__(parent, background=theme.PANEL, highlightthickness=px(1))
        self.configure(highlightbackground=theme.GOLD, highlightcolor=theme.GOLD)
        self._sidebar = sidebar
        self._warnings: list[str] = []
        self._notice = ""
        self._timer = Timer(self, self.drop_notice)
        self._label = ttk.Label(self, width=1, wraplength=px(600), padding=(px(16), px(4)))
        button = ttk.Button(self, text="Dismiss", command=self.dismiss, style="Quiet.TButton")
        button.pack(side="right", anchor="n", padx=px(8), pady=px(2))
        self._label.pack(fill="both", expand=True)
        self._label.bind("<Configure>", self._wrap)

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
        del self._warnings[:_MOST_SHOWN]
        self._notice = ""
        self._refresh()

    def drop_notice(self) -> None:
        """Remove the temporary notice. Warnings stay."""
        if self._notice:
            self._notice = ""
            self._refresh()

    def _refresh(self) -> None:
        lines = self._warnings[:_MOST_SHOWN]
        if waiting := len(self._warnings) - len(lines):
            lines.append(f"Dismiss these to see {waiting:,} more.")
        if not self._sidebar.show_notice(self._notice):
            lines.append(self._notice)
        self._label.configure(text="\n".join(lines))
        if lines:
            self.grid(row=0, column=0, sticky="ew")
        else:
            self.grid_remove()

    def _wrap(self, event: tk.Event[ttk.Label]) -> None:
        self._label.configure(wraplength=max(grown(200), event.width - 2 * px(16)))
