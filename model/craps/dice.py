"""A die, the roll of a pair, and streams of rolls, seeded or scripted."""

from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from fractions import Fraction
from itertools import tee
from random import Random
from typing import Any, NamedTuple

from model.craps.errors import DiceError
from model.deal_numbers import draw_number

FACES = range(1, 7)
TOTALS = range(2, 13)


class Die:
    """A six-sided die. It shows 1 until it is rolled."""

    def __init__(self, generator: Random | None = None) -> None:
        self._generator = generator or Random()
        self._value = 1

    def roll(self) -> int:
        """Roll the die and return its new value."""
        # Of all Random's methods, only random() gives the same numbers on every Python version.
        self._value = int(self._generator.random() * 6) + 1
        return self._value

    def getValue(self) -> int:
        """The value on top, 1 to 6."""
        return self._value

    def __copy__(self) -> "Die":
        return deepcopy(self)  # A shallow copy would draw from the same generator.

    def __str__(self) -> str:
        return str(self._value)


class Roll(NamedTuple):
    """What a pair of dice shows."""

    die1: int
    die2: int

    @property
    def total(self) -> int:
        """The sum of both dice."""
        return self.die1 + self.die2


ALL_ROLLS = frozenset(Roll(die1, die2) for die1 in FACES for die2 in FACES)


def totalling(*totals: int) -> frozenset[Roll]:
    """Every roll that adds up to one of `totals`."""
    return frozenset(roll for roll in ALL_ROLLS if roll.total in totals)


def chance_of(*totals: int) -> Fraction:
    """The chance that one roll adds up to one of `totals`."""
    return Fraction(len(totalling(*totals)), len(ALL_ROLLS))


def draw_seed() -> int:
    """A fresh seed, short enough to type in again."""
    return draw_number()


def random_rolls(seed: int | None = None) -> Iterator[Roll]:
    """Endless rolls of two dice, the same ones for the same seed."""
    return _RandomRolls(seed)


def scripted_rolls(pairs: Iterable[Sequence[int]]) -> Iterator[Roll]:
    """The given pairs as rolls: a list is checked at once, a stream as it is read."""
    return iter(list(map(as_roll, pairs))) if isinstance(pairs, Sequence) else _StreamedRolls(pairs)


class _RandomRolls(Iterator[Roll]):
    """A class, because a generator can be neither copied nor pickled."""

    def __init__(self, seed: int | None) -> None:
        self._die = Die(Random(seed))

    def __next__(self) -> Roll:
        return Roll(self._die.roll(), self._die.roll())


class _StreamedRolls(Iterator[Roll]):
    def __init__(self, pairs: Iterable[Sequence[int]]) -> None:
        self._pairs = iter(pairs)

    def __next__(self) -> Roll:
        return as_roll(next(self._pairs))

    def __deepcopy__(self, memo: dict[int, Any]) -> "_StreamedRolls":
        try:
            pairs = deepcopy(self._pairs, memo)
        except TypeError:  # A generator: both get all that it has yet to give.
            self._pairs, pairs = tee(self._pairs)
        return _StreamedRolls(pairs)


def as_roll(pair: object) -> Roll:
    """`pair` as a roll, or `DiceError` if two dice cannot show it."""
    if (
        isinstance(pair, Sequence)
        and len(pair) == 2
        and all(type(value) is int and value in FACES for value in pair)
    ):
        return Roll(*pair)
    raise DiceError(f"A roll is two whole numbers from 1 to 6, not {pair!r}.")
