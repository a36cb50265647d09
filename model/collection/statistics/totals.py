"""The figures of some cards, by copies. Every count and sum that is shown comes from here."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from model.cardlist.damage import POWER_OF_ONE_DAMAGE, cut_to_tenths, power
from model.cardlist.prices import Amount, PriceColumn
from model.cardlist.row import Row
from model.cardlist.waiting import count_waiting
from model.values.cells import UncalculatedFormula
from model.values.money import currency_key

_NO_MOVE = -1


class Figures(NamedTuple):
    """What one copy of a card adds to the totals."""

    is_shiny: bool
    power: int
    is_wanted: bool
    value: Amount | None
    paid: Amount | None
    waiting: int
    """How many of its quantity, value and price paid only a spreadsheet can work out."""
    is_value_waiting: bool


@dataclass(frozen=True)
class SummedColumns:
    """The columns that totals go by. Calling it gives a card's `Figures`, as an index does."""

    quantity: str | None = None
    value: PriceColumn | None = None
    paid: PriceColumn | None = None

    def __call__(self, card: Row) -> Figures:
        value, paid = self.value, self.paid
        waiting = waits = 0
        if UncalculatedFormula in map(type, card.cells.values()):
            waits = count_waiting(card, value.title) if value else 0
            waiting = waits + count_waiting(card, self.quantity, paid.title if paid else None)
        return Figures(
            card.shiny,
            power(card) if card.moves else _NO_MOVE,
            card.is_wanted,
            value.amount_each(card) if value else None,
            paid.amount_each(card) if paid else None,
            waiting,
            bool(waits),
        )

    def totals_of(self, rows: Iterable[tuple[Row, int]]) -> Totals:
        """The totals of cards, each given with its number of copies."""
        return totals_of((self(card), copies) for card, copies in rows)


@dataclass
class Sum:
    """Exact sums of amounts, one for each currency, over so many `copies`."""

    copies: int = 0
    _numbers: dict[str, Decimal] = field(default_factory=dict)

    def add(self, number: Decimal, currency: str, copies: int) -> None:
        self.copies += copies
        self._numbers[currency] = self._numbers.get(currency, 0) + number * copies

    @property
    def amounts(self) -> list[Amount]:
        """In the order in which their currencies were met, each written as it first was."""
        joined: dict[str, Amount] = {}
        for currency, number in self._numbers.items():
            before = joined.get(currency_key(currency), Amount(Decimal(0), currency))
            joined[currency_key(currency)] = Amount(before.number + number, before.currency)
        return list(joined.values())

    def number_in(self, currency: str) -> Decimal | None:
        """The sum in one currency, or None if no amount is in it."""
        key = currency_key(currency)
        return next((n for n, each in self.amounts if currency_key(each) == key), None)


@dataclass
class Totals:
    """`gain` is over the copies whose value and price paid are in one currency.

    `waiting` counts the cells that are left out, since only a spreadsheet can work them out. A
    copy whose value waits is neither in `value` nor `unvalued`.
    """

    copies: int = 0
    shiny: int = 0
    wanted: int = 0
    """How many rows have no copy."""
    waiting: int = 0
    unvalued: int = 0
    with_moves: int = 0
    average_damage: float = 0.0
    """Of the copies `with_moves`."""
    most_powerful: int | None = None
    """Its position among the rows."""
    value: Sum = field(default_factory=Sum)
    paid: Sum = field(default_factory=Sum)
    gain: Sum = field(default_factory=Sum)


def totals_of(rows: Iterable[tuple[Figures, int]]) -> Totals:
    """The totals of cards, each given as its figures and its number of copies."""
    totals, powers, highest = Totals(), 0, _NO_MOVE
    for position, (figures, copies) in enumerate(rows):
        is_shiny, strength, is_wanted, value, paid, waiting, is_value_waiting = figures
        totals.waiting += waiting
        if not copies:
            totals.wanted += is_wanted
            continue
        totals.copies += copies
        if strength != _NO_MOVE:
            powers += strength * copies
            totals.with_moves += copies
        if is_shiny:
            totals.shiny += copies
        if strength > highest:
            highest, totals.most_powerful = strength, position
        if paid:
            totals.paid.add(*paid, copies)
        if value:
            totals.value.add(*value, copies)
            if paid and currency_key(paid.currency) == currency_key(value.currency):
                totals.gain.add(value.number - paid.number, value.currency, copies)
        elif not is_value_waiting:
            totals.unvalued += copies
    mean = Fraction(powers, POWER_OF_ONE_DAMAGE * (totals.with_moves or 1))
    totals.average_damage = cut_to_tenths(mean)
    return totals
