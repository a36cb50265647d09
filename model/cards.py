"""Playing cards and a deck of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, MutableSequence
from functools import total_ordering
from random import Random
from typing import TypeVar

_Item = TypeVar("_Item")
_RANK_NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


@total_ordering
class Card:
    """An immutable playing card. Cards sort by rank, Ace low, then Clubs up to Spades.

    >>> card = Card(1, "Spades")
    >>> str(card), card.code, card.color
    ('Ace of Spades', '1s', 'black')
    """

    SUITS = ("Spades", "Hearts", "Diamonds", "Clubs")
    RANKS = tuple(range(1, 14))

    def __init__(self, rank: int, suit: str) -> None:
        if isinstance(rank, bool) or not isinstance(rank, int) or rank not in self.RANKS:
            raise ValueError(f"The rank must be a whole number from 1 to 13, not {rank!r}.")
        if suit not in self.SUITS:
            raise ValueError(f"The suit must be one of {', '.join(self.SUITS)}, not {suit!r}.")
        self._rank = rank
        self._suit = suit
        self._order = rank * len(self.SUITS) - self.SUITS.index(suit)

    @property
    def rank(self) -> int:
        """1 (Ace) to 13 (King)."""
        return self._rank

    @property
    def suit(self) -> str:
        """One of `Card.SUITS`."""
        return self._suit

    @property
    def color(self) -> str:
        """Either "red" or "black"."""
        return "red" if self._suit in ("Hearts", "Diamonds") else "black"

    @property
    def rank_name(self) -> str:
        """The rank as it is spoken: "Ace", "10", "Queen"."""
        return _RANK_NAMES.get(self._rank, str(self._rank))

    @property
    def code(self) -> str:
        """The rank and the suit's letter, "1s" to "13c": the name of the card's image."""
        return f"{self._rank}{self._suit[0].lower()}"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Card):
            return NotImplemented
        return self._order == other._order

    def __lt__(self, other: Card) -> bool:
        if not isinstance(other, Card):
            return NotImplemented
        return self._order < other._order

    def __hash__(self) -> int:
        return self._order

    def __str__(self) -> str:
        return f"{self.rank_name} of {self._suit}"

    def __repr__(self) -> str:
        return f"Card({self._rank}, {self._suit!r})"


_FULL_DECK = tuple(Card(rank, suit) for suit in Card.SUITS for rank in Card.RANKS)


class Deck:
    """A pile of cards, top first. A new deck holds all 52, suit by suit, Ace to King."""

    dealt: tuple[Card, ...] = ()
    """The cards dealt so far, in order."""

    def __init__(self, cards: Iterable[Card] | None = None) -> None:
        # A tuple, so that a copy of the deck is dealt and shuffled apart from it.
        self._cards = tuple(_FULL_DECK if cards is None else cards)
        for card in self._cards:
            if not isinstance(card, Card):
                raise TypeError(f"A deck holds playing cards, not {card!r}.")

    def isEmpty(self) -> bool:
        """Whether every card has been dealt."""
        return not self._cards

    def shuffle(self, source: Random | None = None) -> None:
        """Shuffle the cards still in the deck; a seeded `source` makes the order repeatable."""
        cards = list(self._cards)
        portable_shuffle(cards, source or Random())
        self._cards = tuple(cards)

    def deal(self) -> Card | None:
        """Remove and return the top card, or None when the deck is empty."""
        if not self._cards:
            return None
        self.dealt += (self._cards[0],)
        self._cards = self._cards[1:]
        return self.dealt[-1]

    def take_back(self) -> Card | None:
        """Put the card dealt last back on top and return it, or None if none has been dealt."""
        if not self.dealt:
            return None
        self._cards = (self.dealt[-1], *self._cards)
        self.dealt = self.dealt[:-1]
        return self._cards[0]

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        """The cards from the top down, without dealing them."""
        return iter(self._cards)

    def __str__(self) -> str:
        return "\n".join(map(str, self._cards))


def portable_shuffle(items: MutableSequence[_Item], source: Random) -> None:
    """Shuffle in place, the same way on every Python version.

    `Random.shuffle` may change between versions; only `Random.random` is promised not to.
    """
    random = source.random
    for last in range(len(items) - 1, 0, -1):
        other = int(random() * (last + 1))
        items[last], items[other] = items[other], items[last]
