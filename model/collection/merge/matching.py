"""Which of our printings a row from elsewhere is."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from model.cardlist.identity import Identity, name_of
from model.cardlist.row import Row
from model.collection.query.stock import cards_among, printings_among

_MOST_COMPARED = 24


class OurPrintings:
    """Rows go by their positions, and a printing or a card by that of its first row."""

    def __init__(self, cards: Sequence[Row]) -> None:
        self._cards = cards
        self._by_name: dict[str, list[int]] = defaultdict(list)
        for at, card in enumerate(cards):
            self._by_name[name_of(card)].append(at)
        self._identities: dict[int, Identity] = {}
        self._printings: dict[str, list[int]] = {}
        self._by_number: dict[tuple[str, str], list[int]] = defaultdict(list)
        self._found: dict[Identity, list[int]] = {}
        self.rows: dict[int, list[int]] = defaultdict(list)
        """Those of each printing that has been looked up."""
        self.card_of: dict[int, int] = {}

    def copies(self, printing: int) -> int:
        return sum(self._cards[at].quantity for at in self.rows[printing])

    def identity(self, printing: int) -> Identity:
        return self._identities[printing]

    def of_card(self, theirs: Identity) -> list[int]:
        """Our printings of its card, or of several cards if it says too little to tell."""
        return [at for at in self._named(theirs.name) if self._identities[at].is_same_card(theirs)]

    def find(self, theirs: Identity) -> list[int]:
        """The printings that it may be. One that leaves the same things unsaid comes first."""
        if theirs not in self._found:
            name, named = theirs.name, self._named(theirs.name)
            if theirs.number and len(named) > _MOST_COMPARED:  # Such as a thousand basic lands.
                named = [*self._by_number[name, theirs.number], *self._by_number[name, ""]]
            possible = [at for at in named if self._identities[at].may_be(theirs)]
            self._found[theirs] = self._closest(possible, theirs) if possible[1:] else possible
        return self._found[theirs]

    def _closest(self, printings: list[int], theirs: Identity) -> list[int]:
        """A row of ours that leaves something open gives way to one that names it."""
        gaps = {at: self._identities[at].gaps() - theirs.gaps() for at in printings}
        printings = [
            at for at in printings if not any(other < gaps[at] for other in set(gaps.values()))
        ]
        exact = [at for at in printings if _says_the_same(self._identities[at], theirs)]
        return exact if any(map(self.copies, exact)) or len(exact) == len(printings) else printings

    def _named(self, name: str) -> list[int]:
        if name not in self._printings:
            identities = {at: Identity.of(self._cards[at]) for at in self._by_name.get(name, ())}
            self._identities |= identities
            self.card_of |= (cards := cards_among(identities))
            printings = printings_among(identities, cards)
            for at in identities:
                self.rows[printings[at]].append(at)
            self._printings[name] = sorted(set(printings.values()))
            for at in self._printings[name]:
                self._by_number[name, identities[at].number].append(at)
        return self._printings[name]


def _says_the_same(ours: Identity, theirs: Identity) -> bool:
    """Of two that may be one printing. A table without finishes has no say in them."""
    finishes = {ours.finish, theirs.finish}
    return ours.gaps() == theirs.gaps() and (len(finishes) == 1 or None in finishes)
