"""The search field, which shows what it understands while it is empty and has the focus."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk

from app.collection.state import CollectionState
from app.widgets.controls.entries import HintedEntry
from app.widgets.dialogs.popover import Popover
from app.widgets.theme import px
from model.collection.columns.column import columns_of
from model.collection.query.search import search_examples
from model.words import shortened


class SearchField(HintedEntry):
    def __init__(self, parent: tk.Misc, screen: tk.Misc, state: CollectionState) -> None:
        super().__init__(parent, "Search", self._on_edit)
        self._state = state
        self._searched = ""
        self.examples = Popover(screen, self)
        self.bind("<FocusIn>", lambda _: self._offer_examples())

    def show(self) -> None:
        """Follow a filter that was set elsewhere."""
        if (text := self._state.browser.filter.text) != self._searched:
            self._searched = text
            self.text.set(text)

    def start(self, typed: str = "") -> None:
        """Start a new search, with what was just typed if there is any."""
        self.focus_set()
        if typed:
            self.text.set(typed)
        else:
            self.selection_range(0, "end")
        self.icursor("end")

    def _on_edit(self) -> None:
        self.examples.close()
        text = self.text.get() if self.text.get().strip() else ""
        if text != self._searched:
            self._searched = text
            self._state.narrow_filter(text=text)

    def _offer_examples(self) -> None:
        collection, body = self._state.collection, self.examples.body
        if self.get() or not len(collection):
            return
        for old in body.winfo_children():
            old.destroy()
        advice = ttk.Label(body, text="Type any words, or try one of these", style="Small.TLabel")
        advice.grid(columnspan=2, sticky="w", pady=(0, px(4)))
        card = self._state.browser.current_card or collection.cards[0]
        for row, (typed, meaning) in enumerate(search_examples(columns_of(collection), card), 1):
            example = ttk.Button(body, text=shortened(typed, 32), takefocus=False)
            example.configure(command=partial(self.start, typed))
            example.grid(row=row, column=0, sticky="ew", pady=px(2))
            said = ttk.Label(body, text=shortened(meaning, 44), style="Muted.TLabel")
            said.grid(row=row, column=1, sticky="w", padx=(px(12), 0))
        self.examples.open()
