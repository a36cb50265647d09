"""Many games in a row, without the bookkeeping of a `CrapsGame` for each."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from model.craps.dice import TOTALS, Die
from model.craps.rules import POINTS, WIN, call_roll

GAMES_PER_REPORT = 20_000


@dataclass(frozen=True)
class Tally:
    """How a number of games went."""

    games: int
    wins: int
    rolls: int

    @property
    def win_rate(self) -> float:
        """The share of the games that the shooter won."""
        return self.wins / self.games

    @property
    def mean_rolls(self) -> float:
        """The average length of a game."""
        return self.rolls / self.games


def simulate(games: int, seed: int, progress: Callable[[int], object] | None = None) -> Tally:
    """Play `games` games with the dice of `seed`, telling `progress` how many are done."""
    if games < 1:
        raise ValueError(f"The number of games must be 1 or more, not {games}.")
    # The rules, looked up rather than worked out for each roll.
    outcomes = {
        point: {total: call_roll(point, total).outcome for total in TOTALS}
        for point in (None, *POINTS)
    }
    come_out = outcomes[None]
    roll = Die(Random(seed)).roll
    wins, rolls = 0, games
    for start in range(0, games, GAMES_PER_REPORT):
        stop = min(games, start + GAMES_PER_REPORT)
        for _ in range(start, stop):
            first = roll() + roll()
            outcome = come_out[first]
            while outcome is None:
                outcome = outcomes[first][roll() + roll()]
                rolls += 1
            wins += outcome == WIN
        if progress:
            progress(stop)
    return Tally(games, wins, rolls)
