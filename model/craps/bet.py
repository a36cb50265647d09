"""The `Bet` type. The individual bets are defined in `model.craps.bets`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from fractions import Fraction
from functools import cached_property

from model.craps.dice import Roll


class Offered(Enum):
    """When chips may be put on a bet."""

    ALWAYS = auto()
    ON_COME_OUT = auto()
    WITH_POINT = auto()
    NEVER = auto()  # Chips only get there by travelling from another bet.


class Result(Enum):
    """What a roll did to a bet."""

    WON = auto()
    LOST = auto()
    RETURNED = auto()
    MOVED = auto()


@dataclass(frozen=True, eq=False, repr=False)
class Bet:
    """A kind of bet, defined by the rolls that decide it. Any other roll leaves it standing."""

    key: str  # Stored in saved tables, so it never changes.
    name: str
    wins: Mapping[Roll, Fraction]  # The winnings for each unit staked.
    loses: frozenset[Roll]
    pushes: frozenset[Roll] = frozenset()
    travels: Mapping[Roll, Bet] = field(default_factory=dict)
    offered: Offered = Offered.ALWAYS
    is_contract: bool = False  # It cannot be taken back.
    stays_up: bool = False  # A win pays the winnings and leaves the stake.
    off_on_come_out: bool = False
    backs: Bet | None = None  # Odds stand behind this bet,
    limit: int = 0  # up to so many times its stake.

    def is_working(self, point: int | None) -> bool:
        """Whether the next roll can win or lose it, at a table with this point."""
        return point is not None or not self.off_on_come_out

    def result(self, roll: Roll, point: int | None) -> Result | None:
        """What `roll` does to the bet at a table with this point; None for nothing."""
        if not self.is_working(point):
            # Odds cannot outlast the bet they back, so they go home when that is decided.
            return Result.RETURNED if self.backs and self.backs.result(roll, point) else None
        if roll in self.wins:
            return Result.WON
        if roll in self.loses:
            return Result.LOST
        if roll in self.pushes:
            return Result.RETURNED
        return Result.MOVED if roll in self.travels else None

    def winnings(self, stake: int, roll: Roll) -> int:
        """The cents that `stake` earns on a winning roll, rounded down."""
        return stake * self.wins[roll] // 1

    @cached_property
    def edge(self) -> Fraction:
        """The share of the stake that the house expects to keep by the time the bet is decided."""
        house_gain = (
            Fraction(len(self.loses))
            - sum(self.wins.values())
            + sum(bet.edge for bet in self.travels.values())
        )
        return house_gain / sum(map(len, (self.wins, self.loses, self.pushes, self.travels)))

    def __repr__(self) -> str:
        return f"<Bet {self.key}>"
