"""Undoing what was bet and taken back since the last roll."""

from collections.abc import Iterator
from contextlib import contextmanager

from model.craps.bet import Bet
from model.craps.player import Player


class BetUndo:
    """Its owner calls `forget` when the dice are thrown, or anything else moves chips."""

    def __init__(self) -> None:
        self._earlier: list[tuple[Player, dict[Bet, int]]] = []

    @property
    def player(self) -> Player | None:
        """The player whose change would be undone next."""
        return self._earlier[-1][0] if self._earlier else None

    @contextmanager
    def noting(self, player: Player) -> Iterator[None]:
        """Record the changes to the player's bets inside the block as one undo step."""
        before = dict(player.bets)
        yield
        if player.bets != before:
            self._earlier.append((player, before))

    def undo(self) -> None:
        """Put the bets back as they were before the last step, if there is one."""
        if self._earlier:
            player, before = self._earlier.pop()
            player.bankroll += player.staked - sum(before.values())
            player.bets = before

    def forget(self) -> None:
        self._earlier.clear()
