"""Immutable records of what happened. The terminal, the window and the statistics read these."""

from collections.abc import Sequence
from typing import NamedTuple

from model.cards import Card


class Pair(NamedTuple):
    """A card from each player, by seat, laid on the war pile together."""

    cards: tuple[Card, Card]
    face_up: bool


class Piles(NamedTuple):
    """How many cards lie in each pile, by seat."""

    unplayed: tuple[int, int]
    winnings: tuple[int, int]
    war: int

    def held(self, seat: int) -> int:
        """All the cards that one player owns."""
        return self.unplayed[seat] + self.winnings[seat]


class Outcome(NamedTuple):
    """How a game ended: the winner's seat, or None for a tie, and both players' winnings."""

    winner: int | None
    winnings: tuple[int, int]

    def describe(self, names: Sequence[str]) -> str:
        """The result as it is announced."""
        if self.winner is None:
            return "The game ends in a tie!"
        return f"{names[self.winner]} wins, {max(self.winnings)} to {min(self.winnings)}!"


class Round(NamedTuple):
    """One `step()`."""

    number: int
    """Counted from 1."""
    turn: int
    """Counted from 1; a tie and the rounds that settle it share one."""
    cards: tuple[Card, Card]
    """The two cards that were turned."""
    taker: int | None
    """The seat with the higher card, or None for a tie."""
    wars: int
    """The ties in this turn so far, this round's included."""
    stake: tuple[Pair, ...]
    """Everything laid in this turn so far: what the taker took, or what a tie leaves lying."""
    piles: Piles
    """The counts once the round is over."""

    @property
    def cards_at_stake(self) -> int:
        """The number of cards in `stake`."""
        return 2 * len(self.stake)
