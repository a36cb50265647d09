"""Checks, between the monkey's actions, that no card has gone missing."""

from tkinter import ttk

from app.widgets.jobs import ProgressDialog
from app.widgets.modal import is_blocked
from model.cards import Deck
from model.trading import Deck as TradingDeck


def contents(cards):
    """Equality ignores the owner's columns, and losing those would be a loss too."""
    return [(card, {k: v for k, v in card.extras.items() if v is not None}) for card in cards]


class Auditor:
    def __init__(self, driver):
        self._driver = driver
        self._screens = driver.window.screens
        self._collection = self._opened_with = self._on_disk = None
        self._may_discard = self._was_reloaded = False
        self._watched = set()
        self._edited_outside = {}

    def edit_outside(self, random):
        """Change, move or delete a card in the open file, as a spreadsheet would."""
        path = self._driver.window.open_collection.path
        if path is None or self._is_job_running():
            return "not now"
        before, deck = TradingDeck(), TradingDeck()
        before.inputFromFile(path)
        cards = before.getCards()
        random.shuffle(cards)
        for card in [each.replace(hp=each.hp % 999 + 1) for each in cards[:3]] + cards[4:]:
            deck.addCard(card)
        deck.saveToFile(path)
        self._edited_outside[path] = path.read_bytes()
        return path.name

    def inspect(self):
        if war := self._screens.get("war"):
            piles = war.game.piles_after(len(war.game.rounds))
            assert sum(piles.unplayed) + sum(piles.winnings) + piles.war == 52
        if deck := self._screens.get("deck"):
            assert sorted([*deck.deck, *deck.deck.dealt]) == sorted(Deck())
        if (duel := self._screens.get("duel")) and duel.game and not duel.view.is_playing_action:
            shown = getattr(duel.view.scene, "position", None)
            assert shown == (None if duel.duel_state.is_in_lobby else duel.game.position)
        if screen := self._screens.get("collection"):
            self._watch_for_permission()
            if not self._is_job_running():
                self._inspect_collection(screen.open_collection)

    def finish(self):
        self.inspect()
        self._check_that_undo_gives_everything_back()

    def _is_job_running(self):
        """Then the file or the collection may be halfway through being replaced."""
        dialog = self._driver.dialog()
        return isinstance(dialog, ProgressDialog) or is_blocked(dialog or self._driver.window)

    def _watch_for_permission(self):
        for button in self._driver.visible(ttk.Button, self._driver.window):
            if button["text"] == "Don't save" and str(button) not in self._watched:
                self._watched.add(str(button))
                permit = button.register(lambda: setattr(self, "_may_discard", True))
                button["command"] = f"{permit}; {button['command']}"

    def _inspect_collection(self, files):
        collection = files.collection
        if collection is not self._collection:
            if self._collection is not None:
                is_kept = self._was_reloaded or not self._collection.is_modified
                assert self._may_discard or is_kept, "dropped unasked"
                self._check_that_undo_gives_everything_back()
            if self._collection is None:
                files.subscribe(lambda: None, lambda _: setattr(self, "_was_reloaded", True))
            self._collection, self._may_discard, self._was_reloaded = collection, False, False
            self._opened_with = contents(collection.cards) if not collection.undo_label else None
        is_saved = (
            files.path and not collection.is_modified and self._on_disk is not collection.cards
        )
        if is_saved and files.path.read_bytes() != self._edited_outside.get(files.path):
            saved = TradingDeck()
            saved.inputFromFile(files.path)
            assert contents(saved.getCards()) == contents(collection.cards), "not what was saved"
            self._on_disk = collection.cards

    def _check_that_undo_gives_everything_back(self):
        if self._opened_with is not None:
            while self._collection.undo_label:
                self._collection.undo()
            assert contents(self._collection.cards) == self._opened_with
