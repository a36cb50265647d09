"""The top row: the file, the way of showing it, and Add card."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk

from app.collection.options import MODES
from app.shell.collection import OpenCollection
from app.widgets.buttons import menu_button
from app.widgets.commands import Command, set_enabled
from app.widgets.theme import px
from app.widgets.tooltip import Tooltip


class Toolbar(ttk.Frame):
    def __init__(
        self,
        parent: tk.Misc,
        files: OpenCollection,
        more: Callable[[], Sequence[Command]],
        on_mode: Callable[[str], None],
        add_card: Command,
    ) -> None:
        super().__init__(parent, padding=(px(16), px(8)))
        for text, action in (
            ("New", files.new),
            ("Open", files.open),
            ("Save", files.save),
            ("Save as", files.save_as),
        ):
            ttk.Button(self, text=text, command=action).pack(side="left", padx=(0, px(4)))
        menu_button(self, "More", more).pack(side="left")
        self._mode = tk.StringVar(self)
        switch = ttk.Frame(self)
        self._modes = [
            ttk.Radiobutton(switch, text=mode, value=mode, variable=self._mode, style="Toolbutton")
            for mode in MODES
        ]
        for button in self._modes:
            button.configure(command=lambda: on_mode(self._mode.get()))
            button.pack(side="left", padx=(0, px(2)))
        add = ttk.Button(
            self, text="Add card", command=lambda: add_card.run(self), style="Primary.TButton"
        )
        add.pack(side="right")
        Tooltip(add, add_card.accelerator)
        switch.pack(side="right", padx=px(14))

    def show(self, mode: str, has_cards: bool) -> None:
        self._mode.set(mode if has_cards else "none")
        for button in self._modes:
            set_enabled(button, has_cards)
