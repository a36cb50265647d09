"""A record over finished games, kept for each set of rules."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping
from typing import Any, NamedTuple

from model.stored import check_count
from model.war.game import WarGame
from model.war.rules import RULES

REMEMBERED_DEALS = 5000
"""How many counted games are remembered, so that playing one again doesn't count."""


class Tally(NamedTuple):
    """The record under one set of rules. A tied game ends both kinds of streak."""

    won: int = 0
    lost: int = 0
    tied: int = 0
    winning_streak: int = 0
    losing_streak: int = 0
    longest_winning_streak: int = 0
    longest_losing_streak: int = 0
    longest_war: int = 0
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
        """The record less the game that made `after` of `before`.

        If more games have been added since, the streaks stay as they are.
        """
        if self == after:
            return before
        won, lost, tied = (max(0, self[at] - after[at] + before[at]) for at in range(3))
        return self._replace(won=won, lost=lost, tied=tied)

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

    @classmethod
    def from_data(cls, figures: Mapping[str, Any]) -> Tally:
        """Read the figures by their names, or raise ValueError."""
        return cls._make(check_count(figures.get(name), f"figure {name!r}") for name in cls._fields)


def deal_key(game: WarGame) -> str:
    """What two games share if they are bound to go the same way."""
    return f"{game.rules} {game.ace} {game.number}"


def longest_war(game: WarGame) -> int:
    """The most ties in a row."""
    return max((played.wars for played in game.rounds), default=0)


class Statistics:
    """Player 1's record, as release 1.0.0 stored it. Each finished deal counts once."""

    def __init__(self) -> None:
        self._tallies = dict.fromkeys(RULES, Tally())
        self._counted: deque[str] = deque(maxlen=REMEMBERED_DEALS)

    def __getitem__(self, rules: str) -> Tally:
        return self._tallies[rules]

    def record(self, game: WarGame) -> bool:
        """Count a game if it is finished and new. Returns whether it was counted."""
        key = deal_key(game)
        if game.outcome is None or key in self._counted:
            return False
        self._counted.append(key)
        self._tallies[game.rules] = self[game.rules].after(game.outcome.winner, longest_war(game))
        return True

    def to_data(self) -> dict[str, Any]:
        """The statistics as JSON values."""
        tallies = {rules: tally._asdict() for rules, tally in self._tallies.items()}
        return {**tallies, "counted": list(self._counted)}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Statistics:
        """Read what `to_data` wrote, or raise ValueError."""
        statistics = cls()
        for rules in RULES:
            figures = data.get(rules)
            if not isinstance(figures, dict):
                raise ValueError(f"The figures for the {rules} rules are missing.")
            statistics._tallies[rules] = Tally.from_data(figures)
        counted = data.get("counted")
        if not isinstance(counted, list) or not all(isinstance(key, str) for key in counted):
            raise ValueError("The list of counted deals is damaged.")
        statistics._counted.extend(counted)
        return statistics
