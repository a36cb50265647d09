"""Amounts that keep their currency when cards go to another table."""

from collections.abc import Mapping, Sequence

from model.trading.card import Card, with_extras
from model.values.money import CurrencyNumber, currency_in, currency_in_format, is_same_currency


def keeping_currencies(
    cards: Sequence[Card], formats: Mapping[str, str], new_formats: Mapping[str, str | None]
) -> Sequence[Card]:
    """Cards whose numbers keep the currencies of `formats` in columns with the `new_formats`."""
    foreign = {
        column: shown
        for column, shown in formats.items()
        if (currency := currency_in_format(shown))
        and not is_same_currency(currency, currency_in_format(new_formats.get(column, shown)))
    }

    def kept(card: Card) -> Card:
        numbers = {
            column: CurrencyNumber(value, shown)
            for column, shown in foreign.items()
            if isinstance(value := card.extras.get(column), int | float)
            and not isinstance(value, bool | CurrencyNumber)
        }
        return with_extras(card, {**card.extras, **numbers}) if numbers else card

    return list(map(kept, cards)) if foreign else cards


def for_text_file(cards: Sequence[Card], formats: Mapping[str, str]) -> Sequence[Card]:
    """The cards with a sign on every amount in a column that has several currencies."""

    def has_own_sign(card: Card, column: str) -> bool:
        cell = card.extras.get(column)
        return isinstance(cell, CurrencyNumber) or (type(cell) is str and bool(currency_in(cell)))

    priced = (column for column, shown in formats.items() if currency_in_format(shown))
    mixed = [column for column in priced if any(has_own_sign(card, column) for card in cards)]
    return keeping_currencies(cards, formats, dict.fromkeys(mixed))
