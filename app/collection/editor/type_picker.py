"""The six types as one row of chips, and one stop for the Tab key."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from PIL import ImageTk

from app.art.trading import type_emblem
from app.widgets.input.keyboard_layouts import key_by_place
from app.widgets.input.keys import has_shortcut_modifier
from app.widgets.theme import px
from model.trading import TYPES


class TypePicker(ttk.Frame):
    """Pick with a click, the arrow keys, or by typing as much of the type's name as it takes."""

    def __init__(self, parent: tk.Misc, variable: tk.StringVar) -> None:
        super().__init__(parent)
        self._variable = variable
        self._typed = ""
        self._emblems = [ImageTk.PhotoImage(type_emblem(t, px(16)), master=self) for t in TYPES]
        self._chips: dict[str, ttk.Radiobutton] = {}
        for column, (kind, emblem) in enumerate(zip(TYPES, self._emblems, strict=True)):
            chip = ttk.Radiobutton(self, text=kind, value=kind, variable=variable, image=emblem)
            chip.configure(style="Toolbutton", compound="left", padding=(px(4), px(4)))
            chip.grid(row=0, column=column, sticky="ew", padx=(px(4) if column else 0, 0))
            chip.bind("<KeyPress>", self._on_key)
            self.columnconfigure(column, weight=1)
            self._chips[kind] = chip
        variable.trace_add("write", lambda *_: self._move_tab_stop())

    def _move_tab_stop(self) -> None:
        for kind, chip in self._chips.items():
            chip.configure(takefocus=kind == self._variable.get())

    def _on_key(self, event: tk.Event[ttk.Radiobutton]) -> str | None:
        current = TYPES.index(self._variable.get())
        letter = key_by_place(self, event) or event.char  # The types have English names.
        if not letter.isalpha() or has_shortcut_modifier(event):
            self._typed = ""
            return None
        chosen = self._match(letter.lower(), current)
        self._variable.set(chosen)
        self._chips[chosen].focus_set()
        return "break"

    def _match(self, letter: str, current: int) -> str:
        """Go on with the name being typed, or start anew; the same letter twice steps onward."""
        start = current + 1 if self._typed == letter else 0
        for typed in (self._typed + letter, letter):
            for kind in TYPES[start:] + TYPES[:start]:
                if kind.lower().startswith(typed):
                    self._typed = typed
                    return kind
        return TYPES[current]
