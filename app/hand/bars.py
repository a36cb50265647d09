"""The two rows of buttons: what to do with a card, and what to do with the picture."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk
from typing import NamedTuple

from app.widgets.commands import Command, set_enabled
from app.widgets.entries import HintedEntry
from app.widgets.theme import px
from app.widgets.tooltip import Tooltip


class Tool(NamedTuple):
    """A button for a command, with the space before it on the layout grid."""

    text: str
    command: Command
    style: str = "TButton"
    gap: int = 8


class Bar(ttk.Frame):
    """A widget that stretches, followed by buttons that are enabled whenever their commands are."""

    def __init__(self, parent: tk.Misc, padding: int) -> None:
        super().__init__(parent, padding=(px(16), px(padding)))
        self._enabled: dict[ttk.Button, Callable[[], bool]] = {}
        self.columnconfigure(0, weight=1)

    def fill(self, first: tk.Widget, tools: Sequence[Tool]) -> None:
        """Lay out the bar; `first` must be its child."""
        first.grid(row=0, column=0, sticky="nsew")
        for column, (text, command, style, gap) in enumerate(tools, start=1):
            button = ttk.Button(self, text=text, command=partial(command.run, self), style=style)
            button.grid(row=0, column=column, padx=(px(gap), 0))
            Tooltip(button, f"{command.text} ({command.accelerator})")
            self._enabled[button] = command.enabled

    def refresh(self) -> None:
        """Ask each command whether it can run."""
        for button, enabled in self._enabled.items():
            set_enabled(button, enabled())


class CardField(HintedEntry):
    """Where cards are typed. An edit clears the mark of a wrong one."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, "Type cards: DA SK 10h", lambda: self.state(["!invalid"]))

    def begin_with(self, letter: str) -> None:
        """Take the focus, and a letter that was typed elsewhere as the start of a new text."""
        self.text.set(letter)
        self.icursor("end")
        self.focus_set()
