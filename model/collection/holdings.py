"""How many copies a row on show stands for, beside how many are owned."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable
from functools import cached_property
from typing import NamedTuple

from model.collection.browser import Browser
from model.collection.filter import Part
from model.collection.index import printing_of
from model.trading import Card


class Holding(NamedTuple):
    """`short` of the `copies` that a list asks for are not owned."""

    copies: int
    is_wanted: bool = False
    short: int = 0

    @property
    def badge(self) -> str:
        """What a row says about its copies; nothing for a single one that is owned."""
        if self.short:
            return f"×{self.copies:,}, own {self.copies - self.short:,}"
        return "Wanted" if self.is_wanted else f"×{self.copies:,}" if self.copies > 1 else ""


class Holdings:
    """The holdings of the view that a browser has now."""

    def __init__(self, browser: Browser) -> None:
        self.view = browser.view
        self._collection, self._within = browser.collection, browser.filter.within
        self._ignored = browser.collection.read_only.columns
        self._owned: dict[Card, Counter[Hashable]] = {}

    def of(self, entry: int) -> Holding:
        """That of one of the view's rows."""
        card = self._collection.versions[entry]
        copies = card.quantity if self.view.counts is None else self.view.copies(entry)
        if not isinstance(self._within, str):
            return Holding(copies, self._within is Part.WANTED or not copies)
        owned = card.quantity if card.quantity >= copies else self._owned_of(card)
        return Holding(copies, not owned, max(0, copies - owned))

    def _owned_of(self, card: Card) -> int:
        """With the copies in other rows of the same printing."""
        if card not in self._owned:
            owned = self._owned[card] = Counter()
            for each in filter(card.__eq__, self._by_name[card.name]):
                owned[printing_of(each, self._ignored)] += each.quantity
        return self._owned[card][printing_of(card, self._ignored)]

    @cached_property
    def _by_name(self) -> dict[str, list[Card]]:
        found = defaultdict(list)
        for card in self._collection.cards:
            found[card.name].append(card)
        return found
