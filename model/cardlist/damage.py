"""How hard cards hit, in exact arithmetic."""

import math
from collections.abc import Iterable
from fractions import Fraction
from typing import TypeVar

from model.cardlist.fields import MAX_MOVES
from model.cardlist.row import Row

R = TypeVar("R", bound=Row)
# Every card's mean is a whole number of sixtieths, and ints are far quicker than fractions.
POWER_OF_ONE_DAMAGE = math.lcm(*range(1, MAX_MOVES + 1))


def power(card: Row) -> int:
    """A sort key that orders cards exactly as their average damage does."""
    return card.total_damage * POWER_OF_ONE_DAMAGE // (len(card.moves) or 1)


def most_powerful(cards: Iterable[R]) -> R | None:
    """The first card with the highest average damage, or None if none is owned."""
    return max((card for card in cards if card.quantity), key=power, default=None)


def exact_average_damage(cards: Iterable[Row]) -> Fraction:
    """The mean of the cards' average damages, by copies; 0 if none is owned."""
    pairs = [(power(card), card.quantity) for card in cards]
    copies = sum(quantity for _, quantity in pairs)
    return Fraction(
        sum(each * quantity for each, quantity in pairs), POWER_OF_ONE_DAMAGE * (copies or 1)
    )


def average_damage(cards: Iterable[Row]) -> float:
    """The average damage as it is shown everywhere: cut to one decimal."""
    return cut_to_tenths(exact_average_damage(cards))


def cut_to_tenths(value: Fraction) -> float:
    """Cut, not round: 136.66… gives 136.6."""
    return math.floor(value * 10) / 10
