"""The line under a new card's name, which says what is owned of it and offers one more copy."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from app.widgets.controls.buttons import CommandButton
from app.widgets.input.commands import Command
from app.widgets.theme import px
from app.widgets.theme.growth import grown

_SENTENCE_WIDTH = 288


class Offer(ttk.Frame):
    """It packs itself, and takes no room until it first has something to say."""

    def __init__(self, parent: tk.Misc, on_accept: Callable[[], object]) -> None:
        super().__init__(parent)
        self.command = Command("editor.add_copy", "One more copy", on_accept, "Mod+Plus")
        labelled = self.command._replace(button=f"{self.command.text}  {self.command.accelerator}")
        self._button = CommandButton(self, labelled, takefocus=False, padding=(px(8), px(2)))
        self._sentence = ttk.Label(self, style="Gold.TLabel", wraplength=grown(_SENTENCE_WIDTH))
        self._sentence.grid(row=0, column=0, sticky="w")
        self._button.grid(row=0, column=1)
        self.columnconfigure(0, weight=1)

    def show(self, sentence: str | None) -> None:
        """With None its line stays, blank, so that the form does not jump at every letter."""
        self._sentence.configure(text=sentence or "")
        self._button.grid() if sentence else self._button.grid_remove()
        if sentence:
            self.rowconfigure(0, minsize=self._button.winfo_reqheight())
            self.pack(fill="x", pady=px(2))
