"""A record over finished games, kept for each set of rules."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from model.stored import PRINTABLE, Count
from model.war.game import WarGame

REMEMBERED_DEALS = 5000
"""How many counted games are remembered, so that playing one again doesn't count."""
DealKey = Annotated[str, PRINTABLE, Meta(max_length=5000)]


class Tally(Struct, frozen=True, forbid_unknown_fields=True):
    """The record under one set of rules. A tied game ends both kinds of streak."""

    won: Count = 0
    lost: Count = 0
    tied: Count = 0
    winning_streak: Count = 0
    losing_streak: Count = 0
    longest_winning_streak: Count = 0
    longest_losing_streak: Count = 0
    longest_war: Count = 0
    """The most ties in a row."""

    @property
    def played(self) -> int:
        """The number of finished games."""
        return self.won + self.lost + self.tied

    def after(self, winner: int | None, longest_war: int) -> Tally:
        """The record with one more game in it."""
        winning = self.winning_streak + 1 if winner == 0 else 0
        losing = self.losing_streak + 1 if winner == 1 else 0
        return Tally(
            self.won + (winner == 0),
            self.lost + (winner == 1),
            self.tied + (winner is None),
            winning,
            losing,
            max(self.longest_winning_streak, winning),
            max(self.longest_losing_streak, losing),
            max(self.longest_war, longest_war),
        )

    def without(self, before: Tally, after: Tally) -> Tally:
        """This record minus one game: the one that changed `before` into `after`.

        If more games have been added since, the streaks stay as they are.
        """
        if self == after:
            return before
        return replace(
            self,
            won=max(0, self.won - after.won + before.won),
            lost=max(0, self.lost - after.lost + before.lost),
            tied=max(0, self.tied - after.tied + before.tied),
        )

    def mirrored(self) -> Tally:
        """The same games as the opponent's record."""
        return Tally(
            self.lost,
            self.won,
            self.tied,
            self.losing_streak,
            self.winning_streak,
            self.longest_losing_streak,
            self.longest_winning_streak,
            self.longest_war,
        )


def deal_key(game: WarGame) -> str:
    """A key that is equal for games with the same deal and rules."""
    return f"{game.rules} {game.ace} {game.number}"


def longest_war(game: WarGame) -> int:
    """The most ties in a row."""
    return max((played.wars for played in game.rounds), default=0)


class FirstStatistics(Struct):
    """Player 1's record under each set of rules, as version 1 of `war-statistics` holds it."""

    quick: Tally
    classic: Tally
    counted: list[DealKey]
