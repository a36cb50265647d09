"""The amounts of money in a collection's cells, each with its currency."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from model.cardlist.roles import roles_of
from model.cardlist.row import Row
from model.values.cells import CellValue, int_if_whole, parse_extra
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
    marks_by_currency: frozenset[tuple[str, str]] = frozenset()
    """Decimal marks, where amounts in several currencies are text."""
    shows_currency: bool = False
    is_total: bool = False
    """Whether a cell is for all of its row's copies."""

    @classmethod
    def of(
        cls,
        title: str,
        number_format: str | None,
        currency_column: str | None,
        cards: Sequence[Row],
        earlier: Iterable[str] = (),
    ) -> PriceColumn:
        """Its usual currency is the heading's, else the only one that its other amounts have.

        The texts that it held `earlier` still tell the decimal mark.
        """
        cells = [card.cells.get(title) for card in cards]
        types = set(map(type, cells))
        texts = {cell for cell in set(cells) if isinstance(cell, str)} if str in types else set()
        evidence = texts.union(earlier)
        signs = {currency_in(text) for text in texts if number_in(text, ".") is not None}
        marks = frozenset(
            (currency_key(sign), mark)
            for sign in signs
            if len(signs) > 1
            and (mark := decimal_mark_in(text for text in evidence if currency_in(text) == sign))
        )
        if CurrencyNumber in types:
            signs |= {cell.currency for cell in cells if isinstance(cell, CurrencyNumber)}
        if currency_column:
            signs |= {_currency_of_row(card, currency_column) for card in cards}
        signs = (signs | {currency_in_format(number_format)}) - {""}
        is_single = len(set(map(currency_key, signs))) == 1
        usual = currency_in(title) or (min(signs) if is_single else "")
        mark, shows = decimal_mark_in(evidence), bool(usual or signs)
        return cls(title, number_format, currency_column, usual, mark, marks, shows)

    def beside(self, other: PriceColumn) -> PriceColumn:
        """The column in the other's currency, if it shows none itself."""
        return self if self.shows_currency else replace(self, usual_currency=other.currency)

    @property
    def currency(self) -> str:
        """That of a plain number whose row names none."""
        return currency_in_format(self.number_format) or self.usual_currency

    def amount(self, card: Row) -> Amount | None:
        """What the card has here, or None if that is no amount."""
        cell = card.cells.get(self.title)
        amount = _amount(cell, self.number_format, self.decimal_mark, self.marks_by_currency)
        if amount is None or amount.currency:
            return amount
        currency = _currency_of_row(card, self.currency_column) or self.usual_currency
        return Amount(amount.number, currency) if currency else amount

    def amount_each(self, card: Row) -> Amount | None:
        """The amount for one copy."""
        amount = self.amount(card)
        if amount and self.is_total and card.quantity > 1:
            return Amount(amount.number / card.quantity, amount.currency)
        return amount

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


def with_own_currencies(cards: Sequence[Row], columns: Sequence[PriceColumn]) -> Sequence[Row]:
    """The cards with each amount carrying its currency, so that it means the same elsewhere."""

    def marked(card: Row) -> Row:
        numbers = {
            column.title: CurrencyNumber(float(amount.number), column.format_for(amount.currency))
            for column in columns
            if _is_plain_number(card.cells.get(column.title))
            and (amount := column.amount(card))
            and amount.currency
        }
        return card.with_cells({**card.cells, **numbers}) if numbers else card

    return list(map(marked, cards)) if columns else cards


def without_needless_currencies(
    cards: Iterable[Row], formats: Mapping[str, str | None]
) -> list[Row]:
    """The cards with plain numbers where a table with these columns tells the currency anyway."""
    of_rows = roles_of(formats).currency

    def plain(card: Row) -> Row:
        numbers = {
            name: int_if_whole(float(cell))
            for name, cell in card.cells.items()
            if type(cell) is CurrencyNumber
            and is_same_currency(
                cell.currency,
                currency_in_format(formats.get(name))
                or _currency_of_row(card, of_rows)
                or currency_in(name),
            )
        }
        return card.with_cells({**card.cells, **numbers}) if numbers else card

    return [plain(c) if CurrencyNumber in map(type, c.cells.values()) else c for c in cards]


def for_text_file(
    cards: Sequence[Row], columns: Sequence[str], formats: Mapping[str, str]
) -> Sequence[Row]:
    """The cards with a sign on the amounts whose currency only their formats tell."""
    of_rows = roles_of(columns).currency
    priced = [
        PriceColumn.of(name, shown, of_rows, cards)
        for name, shown in formats.items()
        if currency_in_format(shown)
    ]
    if not priced:
        return cards
    return without_needless_currencies(with_own_currencies(cards, priced), dict.fromkeys(columns))


def _is_plain_number(cell: CellValue) -> bool:
    return type(parse_extra(cell) if isinstance(cell, str) else cell) in (int, float)


def _currency_of_row(card: Row, column: str | None) -> str:
    if type(cell := card.cells.get(column or "")) is not str:
        return ""
    text = cell.strip()
    return currency_in(text) or (text if text.replace(" ", "").isalpha() else "")


@lru_cache(maxsize=16_384, typed=True)  # Prices repeat, and Decimals are slow to make.
def _amount(
    cell: CellValue,
    number_format: str | None,
    decimal_mark: str | None,
    marks_by_currency: frozenset[tuple[str, str]],
) -> Amount | None:
    if marks_by_currency and isinstance(cell, str):
        decimal_mark = dict(marks_by_currency).get(currency_key(currency_in(cell)), decimal_mark)
    if (number := number_in(cell, decimal_mark)) is None:
        return None
    if isinstance(cell, str):
        currency = currency_in(cell) or currency_in_format(number_format)
    else:
        currency = currency_in_format(getattr(cell, "number_format", number_format))
    return Amount(Decimal(f"{number:.15g}"), currency)
