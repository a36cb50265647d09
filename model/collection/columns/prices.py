"""The amounts of money in a collection's cells, each with its currency."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from model.trading import Card
from model.values.cells import CellValue
from model.values.formats import formatted, with_cents
from model.values.money import (
    CurrencyNumber,
    currency_format,
    currency_in,
    currency_in_format,
    currency_key,
    is_same_currency,
    to_cents,
)
from model.values.numbers import decimal_mark_in, number_in


class Amount(NamedTuple):
    """`currency` is written as in the file, and is "" if nothing there tells it."""

    number: Decimal
    currency: str


@dataclass(frozen=True)
class PriceColumn:
    """How to read the amounts in one column.

    An amount's currency is its own sign, else that of its number format, else what its row has in
    the `currency_column`, else the `usual_currency`.
    """

    title: str
    number_format: str | None = None
    currency_column: str | None = None
    usual_currency: str = ""
    decimal_mark: str | None = None
    shows_currency: bool = False

    @classmethod
    def of(
        cls,
        title: str,
        number_format: str | None,
        currency_column: str | None,
        cards: Sequence[Card],
    ) -> PriceColumn:
        """Its usual currency is the heading's, else the only one that its other amounts have."""
        cells = [card.extras.get(title) for card in cards]
        texts = {each for each in cells if isinstance(each, str)}
        mark = decimal_mark_in(texts)
        signs = {currency_in(text) for text in texts if number_in(text, mark) is not None}
        signs |= {each.currency for each in cells if isinstance(each, CurrencyNumber)}
        if currency_column:
            signs |= {_currency_of_row(card, currency_column) for card in cards}
        signs = (signs | {currency_in_format(number_format)}) - {""}
        is_single = len(set(map(currency_key, signs))) == 1
        usual = currency_in(title) or (min(signs) if is_single else "")
        return cls(title, number_format, currency_column, usual, mark, bool(usual or signs))

    def beside(self, other: PriceColumn) -> PriceColumn:
        """The column in the other's currency, if it shows none itself."""
        return self if self.shows_currency else replace(self, usual_currency=other.currency)

    @property
    def currency(self) -> str:
        """That of a plain number whose row names none."""
        return currency_in_format(self.number_format) or self.usual_currency

    def amount(self, card: Card) -> Amount | None:
        """What the card has here, or None if that is no amount."""
        cell = card.extras.get(self.title)
        amount = _amount(cell, self.number_format, self.decimal_mark)
        if amount is None or amount.currency:
            return amount
        currency = _currency_of_row(card, self.currency_column) or self.usual_currency
        return Amount(amount.number, currency) if currency else amount

    def format_for(self, currency: str) -> str:
        """The number format for sums in a currency: like the column's own, and to the cent."""
        own = self.number_format
        shown = currency_in(formatted(1, own))
        if own and shown and is_same_currency(shown, currency):
            return with_cents(own)
        return currency_format(currency)

    def text(self, amounts: Iterable[Amount], signed: bool = False) -> str:
        """Sums side by side. A gain is `signed`.

        >>> PriceColumn("Value").text([Amount(Decimal("1204.5"), "£"), Amount(Decimal(3), "€")])
        '£1,204.50 + €3.00'
        """
        texts = (
            ("+" if signed and to_cents(number) > 0 else "")
            + formatted(float(to_cents(number)), self.format_for(currency))
            for number, currency in amounts
        )
        return (", " if signed else " + ").join(texts)


def _currency_of_row(card: Card, column: str | None) -> str:
    cell = card.extras.get(column or "")
    text = cell.strip() if type(cell) is str else ""
    return currency_in(text) or (text if text.isalpha() else "")


@lru_cache(maxsize=16_384, typed=True)  # Prices repeat, and Decimals are slow to make.
def _amount(cell: CellValue, number_format: str | None, decimal_mark: str | None) -> Amount | None:
    if (number := number_in(cell, decimal_mark)) is None:
        return None
    if isinstance(cell, str):
        currency = currency_in(cell) or currency_in_format(number_format)
    else:
        currency = currency_in_format(getattr(cell, "number_format", number_format))
    return Amount(Decimal(f"{number:.15g}"), currency)
