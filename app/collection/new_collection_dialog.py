"""Asks what cards a new collection is for, and in what currency."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from app.widgets.dialogs.dialog import TEXT_WIDTH, Dialog
from app.widgets.theme import px
from app.widgets.theme.growth import grown
from model.collection import Collection
from model.collection.columns.usual import CURRENCY_SIGNS, new_collection

_GAMES = (
    (
        True,
        "Card Parlor creatures",
        "Each has one of six types, HP and up to five moves. It gets a portrait, and can duel.",
    ),
    (
        False,
        "Another game's cards",
        "Pokémon, Magic, sports cards or any others. A card needs only its name.",
    ),
)


class NewCollectionDialog(Dialog):
    """`currency` is the sign to offer first, if there is one."""

    def __init__(self, parent: tk.Misc, currency: str) -> None:
        super().__init__(parent, "New collection")
        self._chosen: Collection | None = None
        self._is_for_creatures = tk.BooleanVar(self, True)
        self.add_heading("What do you collect?")
        self._games = [self._add_game(*game) for game in _GAMES]
        ttk.Separator(self.body).pack(fill="x", pady=(px(4), px(12)))
        self.add_text("Either has Quantity, Set, Number, Condition and Value.")
        line = ttk.Frame(self.body)
        line.pack(anchor="w", pady=(px(8), 0))
        ttk.Label(line, text="Value in", style="Muted.TLabel").pack(side="left", padx=(0, px(12)))
        self._signs = list(dict.fromkeys([*filter(None, [currency]), *CURRENCY_SIGNS, ""]))
        signs = [sign or "No sign" for sign in self._signs]
        self._currency = ttk.Combobox(line, values=signs, state="readonly", width=8)
        self._currency.current(0)
        self._currency.pack(side="left")
        self.add_button("Cancel", self.cancel)
        self.add_button("Start", self._start, primary=True)

    def choose(self) -> Collection | None:
        """The empty collection, or None if the user cancels."""
        self.run(self._games[0])
        return self._chosen

    def _add_game(self, is_for_creatures: bool, title: str, words: str) -> ttk.Radiobutton:
        button = ttk.Radiobutton(
            self.body, text=title, variable=self._is_for_creatures, value=is_for_creatures
        )
        button.pack(anchor="w")
        note = ttk.Label(self.body, text=words, style="Muted.TLabel")
        note.configure(wraplength=grown(TEXT_WIDTH - 28))
        note.pack(anchor="w", padx=(px(28), 0), pady=(0, px(8)))
        note.bind("<Button-1>", lambda _: button.invoke())
        return button

    def _start(self) -> None:
        currency = self._signs[self._currency.current()]
        self._chosen = new_collection(self._is_for_creatures.get(), currency)
        self.close()
