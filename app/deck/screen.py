"""Click through a deck, card by card."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from app.deck.view import DeckView
from app.shell.screen import Screen, Shell
from app.widgets.commands import Command, set_enabled, set_primary
from app.widgets.theme import px
from model.cards import Card, Deck


class DeckScreen(Screen):
    rules = (
        (
            "Dealing",
            "A new deck holds 52 cards in order: Spades, Hearts, Diamonds and Clubs, each from Ace "
            "to King. Deal, or a click on the deck, turns over the top card. The cards dealt so "
            "far are spread out by suit, so you can see which are still to come.",
        ),
        (
            "Shuffling",
            "Shuffle mixes only the cards that are still in the deck. New deck brings back all 52, "
            "in order.",
        ),
        ("The look", "The Options menu sets the felt, the card back and a four-colour deck."),
    )

    def __init__(self, parent: tk.Misc, shell: Shell) -> None:
        super().__init__(parent, shell)
        self.deck = Deck()
        self.dealt: list[Card] = []
        self.view = DeckView(self, shell, on_click=self.dealCard)
        bar = ttk.Frame(self, padding=(px(16), px(12)))
        self._deal = ttk.Button(bar, text="Deal", command=self.dealCard)
        self._shuffle = ttk.Button(bar, text="Shuffle", command=self.shuffleDeck)
        self._new = ttk.Button(bar, text="New deck", command=self.newDeck)
        # Wide enough for the primary button, so that nothing moves under the pointer.
        bar.columnconfigure((0, 1, 2), minsize=px(128))
        bar.columnconfigure(3, weight=1)
        for column, button in enumerate((self._deal, self._shuffle, self._new)):
            button.grid(row=0, column=column, sticky="nsew", padx=(0, px(8)))
        self._order = ttk.Label(bar, style="Muted.TLabel")
        self._order.grid(row=0, column=3, sticky="e")
        bar.pack(side="bottom", fill="x")
        self.view.table.pack(fill="both", expand=True)
        self.newDeck()

    def commands(self) -> Sequence[Command]:
        return (
            Command("Game", "Deal", self.dealCard, "Space", self._has_cards),
            Command("Game", "Shuffle", self.shuffleDeck, "S", self._has_cards),
            Command("Game", "New deck", self.newDeck, "Mod+N"),
        )

    def dealCard(self) -> None:
        if (card := self.deck.deal()) is not None:
            self.dealt.append(card)
            self._refresh_buttons()
            self.view.deal(self.dealt, self.deck)

    def shuffleDeck(self) -> None:
        self.deck.shuffle()
        self._order.configure(text="Shuffled")
        self.view.shuffle(self.deck)

    def newDeck(self) -> None:
        self.deck = Deck()
        self.dealt = []
        self._order.configure(text="In order")
        self._refresh_buttons()
        self.view.show(self.dealt, self.deck)

    def _has_cards(self) -> bool:
        return not self.deck.isEmpty()

    def _refresh_buttons(self) -> None:
        set_enabled(self._deal, self._has_cards())
        set_enabled(self._shuffle, self._has_cards())
        set_primary(self._deal, self._has_cards())
        set_primary(self._new, not self._has_cards())
