"""Immutable accounts of what a roll did. The screen draws these and applies no rule itself."""

from dataclasses import dataclass
from typing import NamedTuple

from model.craps.bet import Bet, Result
from model.craps.dice import Roll
from model.craps.rules import Call


class Throw(NamedTuple):
    """A roll, what it meant for the game, and the name of the player who threw it."""

    roll: Roll
    call: Call
    shooter: str


@dataclass(frozen=True)
class Settlement:
    """What a roll did to one bet of the player in one seat."""

    seat: int
    bet: Bet
    stake: int
    result: Result
    gain: int  # The winnings; minus the stake for a loss; otherwise 0.
    left_on: Bet | None  # Where the stake lies now, if it is still on the table.

    @property
    def to_rack(self) -> int:
        """The cents that go to the player's rack."""
        return self.gain if self.left_on else self.stake + self.gain


@dataclass(frozen=True)
class RollRecord:
    """One roll at the table."""

    throw: Throw
    settlements: tuple[Settlement, ...]
    hand_length: int = 0  # If the dice pass on, how many rolls the shooter had with them.

    def gain(self, seat: int) -> int:
        """What the player in a seat won, less what they lost."""
        return sum(each.gain for each in self.settlements if each.seat == seat)


class Payout(NamedTuple):
    """A settlement as the log keeps it: by name, as seats change."""

    name: str
    bet: Bet
    stake: int
    result: Result
    gain: int


class LogEntry(NamedTuple):
    """A roll, and all that it did to bets."""

    throw: Throw
    payouts: tuple[Payout, ...]

    def gain(self, name: str) -> int | None:
        """What a player won, less what they lost; None if no bet of theirs was decided."""
        decided = (each for each in self.payouts if each.result is not Result.MOVED)
        gains = [each.gain for each in decided if each.name == name]
        return sum(gains) if gains else None


def settle(seat: int, bet: Bet, stake: int, roll: Roll, point: int | None) -> Settlement | None:
    """What `roll` does to a stake at a table with this point; None if it leaves it alone."""
    match result := bet.result(roll, point):
        case Result.WON:
            gain, left_on = bet.winnings(stake, roll), bet if bet.stays_up else None
        case Result.LOST:
            gain, left_on = -stake, None
        case Result.RETURNED:
            gain, left_on = 0, None
        case Result.MOVED:
            gain, left_on = 0, bet.travels[roll]
        case None:
            return None
    return Settlement(seat, bet, stake, result, gain, left_on)
