"""A match: games are played until one player has won enough of them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from model.war.naming import doing
from model.war.records import Outcome
from model.war.rules import SEATS

MatchLength = Literal[1, 2, 3, 5]
MATCH_LENGTHS: tuple[int, ...] = get_args(MatchLength)
"""How many wins a match can be played to. First to 1 is a single game."""


class Match(NamedTuple):
    """The score by seat. A tied game counts for nobody.

    >>> Match(first_to=2).after(Outcome(1, (20, 32))).describe(["Ann", "Bo"])
    'Bo leads the match, 1 to 0'
    """

    first_to: int = 1
    wins: tuple[int, int] = (0, 0)
    ties: int = 0
    is_counted: bool = False
    """Whether its result is on record although it is undecided, as a saved game may say."""

    @property
    def played(self) -> int:
        """The number of finished games."""
        return sum(self.wins) + self.ties

    @property
    def winner(self) -> int | None:
        """The seat that has won the match, if one has."""
        return next((seat for seat in SEATS if self.wins[seat] >= self.first_to), None)

    @property
    def is_under_way(self) -> bool:
        """Whether a game has been finished, and another is needed."""
        return self.first_to > 1 and self.played > 0 and self.winner is None

    def after(self, outcome: Outcome | None) -> Match:
        """The score with one more game in it; for None, an unfinished game, the same."""
        if outcome is None:
            return self
        wins = self.wins[0] + (outcome.winner == 0), self.wins[1] + (outcome.winner == 1)
        return self._replace(wins=wins, ties=self.ties + (outcome.winner is None))

    def describe(self, names: Sequence[str]) -> str:
        """The score in words."""
        most, least = max(self.wins), min(self.wins)
        if most == least:
            return f"The match is level, {most} to {least}"
        leader = names[self.wins.index(most)]
        if self.winner is None:
            return f"{doing(leader, 'lead')} the match, {most} to {least}"
        return f"{doing(leader, 'take')} the match, {most} to {least}!"


def describe_length(first_to: int) -> str:
    """How long a match is.

    >>> describe_length(1), describe_length(3)
    ('One game', 'First to 3')
    """
    return "One game" if first_to == 1 else f"First to {first_to}"
