"""Click through a deck, card by card."""

import tkinter as tk
from tkinter import ttk

from app.deck.commands import deck_commands
from app.deck.help import RULES
from app.deck.view import DeckView
from app.shell.screen import Screen, Shell
from app.widgets.controls.buttons import CommandButton, refresh_buttons
from app.widgets.theme import px
from app.widgets.theme.growth import grown, on_growth
from model.cards import Deck


class DeckScreen(Screen):
    rules = RULES

    def __init__(self, parent: tk.Misc, shell: Shell) -> None:
        super().__init__(parent, shell)
        self.deck = Deck()
        self.view = DeckView(
            self, shell.preferences, shell.play, self.dealCard, lambda: refresh_buttons(self)
        )
        self.commands_by_id = deck_commands(
            lambda: self.deck,
            deal=self.dealCard,
            shuffle=self.shuffleDeck,
            new_deck=self.newDeck,
            take_back=self.take_back,
        )
        self._build_bar().pack(side="bottom", fill="x")
        self.view.felt.pack(fill="both", expand=True)
        self.newDeck()

    def dealCard(self) -> None:
        self.view.felt.animator.finish()
        if self.deck.deal() is not None:
            refresh_buttons(self, hold_look=True)
            self.view.deal(self.deck)

    def take_back(self) -> None:
        if (card := self.deck.take_back()) is not None:
            self.view.take_back(self.deck, card)
            refresh_buttons(self)

    def shuffleDeck(self) -> None:
        self.deck.shuffle()
        self._order.configure(text="Shuffled")
        self.view.shuffle(self.deck)

    def newDeck(self) -> None:
        self.deck = Deck()
        self._order.configure(text="In order")
        refresh_buttons(self)
        self.view.show(self.deck)

    def _build_bar(self) -> ttk.Frame:
        bar = ttk.Frame(self, padding=(px(16), px(12)))
        # Wide enough for the primary button, so that nothing moves under the pointer.
        on_growth(bar, lambda: bar.columnconfigure((0, 1, 2), minsize=grown(128)))
        bar.columnconfigure(3, weight=1)
        for column, id in enumerate(("game.deal", "game.shuffle", "game.new_deck")):
            button = CommandButton(bar, self.commands_by_id[id])
            button.grid(row=0, column=column, sticky="nsew", padx=(0, px(8)))
        self._order = ttk.Label(bar, style="Muted.TLabel")
        self._order.grid(row=0, column=3, sticky="e")
        return bar
