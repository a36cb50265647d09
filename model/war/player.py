"""One side of a game of War."""

from collections import deque

from model.cards import Card


class Player:
    """A player's two piles: the unplayed cards, in the order dealt, and the winnings."""

    def __init__(self, name: str = "Player") -> None:
        self.name = name
        self._unplayed: deque[Card] = deque()
        self._winnings: list[Card] = []

    def addToUnplayedPile(self, card: Card) -> None:
        """Put a card under the unplayed pile."""
        self._unplayed.append(card)

    def addToWinningsPile(self, card: Card) -> None:
        """Put a card on the winnings pile."""
        self._winnings.append(card)

    def getCard(self) -> Card | None:
        """Remove and return the top unplayed card, or None when there is none."""
        return self._unplayed.popleft() if self._unplayed else None

    def isDone(self) -> bool:
        """Whether the unplayed pile is empty."""
        return not self._unplayed

    def winningsCount(self) -> int:
        """The number of cards in the winnings pile."""
        return len(self._winnings)

    def unplayed_count(self) -> int:
        """The number of cards in the unplayed pile."""
        return len(self._unplayed)

    def peek(self, count: int) -> list[Card]:
        """The top unplayed cards, which stay where they are."""
        return list(self._unplayed)[:count]

    def __str__(self) -> str:
        return f"{self.name}: {self.unplayed_count()} unplayed, {self.winningsCount()} won"
