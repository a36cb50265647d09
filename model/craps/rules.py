"""What a roll means for the shooter, and the exact chances that follow from that.

The first roll of a game is the *come-out*. If it decides nothing, its total becomes the *point*.
"""

from enum import Enum
from fractions import Fraction
from functools import cache

from model.craps.dice import TOTALS, chance_of

WIN = "You win!"
LOSE = "You lose!"
POINTS = (4, 5, 6, 8, 9, 10)
CRAPS = (2, 3, 12)


class Call(Enum):
    """What a roll did to the game. The values are stored in saved tables."""

    NATURAL = "natural"
    CRAPS = "craps"
    POINT_SET = "point set"
    POINT_MADE = "point made"
    SEVEN_OUT = "seven out"
    NO_DECISION = "no decision"

    @property
    def outcome(self) -> str | None:
        """`WIN`, `LOSE`, or None while the game goes on."""
        if self in (Call.NATURAL, Call.POINT_MADE):
            return WIN
        return LOSE if self in (Call.CRAPS, Call.SEVEN_OUT) else None


def winning_totals(point: int | None) -> tuple[int, ...]:
    """The totals that win with this point, or on the come-out for None."""
    return (7, 11) if point is None else (point,)


def losing_totals(point: int | None) -> tuple[int, ...]:
    """The totals that lose with this point, or on the come-out for None."""
    return CRAPS if point is None else (7,)


def call_roll(point: int | None, total: int) -> Call:
    """What rolling `total` does to a game with this point."""
    if total in winning_totals(point):
        return Call.NATURAL if point is None else Call.POINT_MADE
    if total in losing_totals(point):
        return Call.CRAPS if point is None else Call.SEVEN_OUT
    return Call.POINT_SET if point is None else Call.NO_DECISION


def _deciding_chance(point: int) -> Fraction:
    return chance_of(*winning_totals(point), *losing_totals(point))


@cache
def win_chance(point: int | None = None) -> Fraction:
    """The chance that the shooter goes on to win."""
    at_once = chance_of(*winning_totals(point))
    if point is not None:
        return at_once / _deciding_chance(point)
    return at_once + sum(chance_of(number) * win_chance(number) for number in POINTS)


def mean_rolls() -> Fraction:
    """How many rolls a game takes on average."""
    come_out = Fraction(1)
    return come_out + sum(chance_of(point) / _deciding_chance(point) for point in POINTS)


def expected_totals(rolls: int) -> dict[int, Fraction]:
    """How often each total is expected in so many rolls."""
    return {total: rolls * chance_of(total) for total in TOTALS}
