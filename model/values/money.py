"""Currencies, as cells, number formats and headings write them."""

from __future__ import annotations

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

_CODES = "USD|EUR|GBP|JPY|CAD|AUD|NZD|CHF|SEK|NOK|DKK|PLN|CZK|HUF|BRL|MXN|CNY|INR|KRW|HKD|SGD"
CURRENCY = re.compile(
    rf"(?<![a-z])(?:[a-z]{{1,2}}\$|(?:{_CODES}|zł|kr|Kč)(?![a-z])(?:(?<=kr)\.)?)|[$€£¥₹₩₽₺円＄￥￡]",
    re.IGNORECASE,
)

_SYNONYMS = {
    "$": "USD US$ ＄ USDOLLAR",
    "€": "EUR EURO",
    "£": "GBP ￡",
    "¥": "JPY 円 ￥",
    "CAD": "C$ CA$",
    "AUD": "A$ AU$",
    "NZD": "NZ$",
    "BRL": "R$",
    "PLN": "ZŁ",
    "CZK": "KČ",
    "INR": "₹",
    "KRW": "₩",
}
_KEYS = {sign: key for key, signs in _SYNONYMS.items() for sign in signs.split()}
_FORMAT_BRACKETS = re.compile(r"\[\$([^]-]*)[^]]*]|\[[^]]*]|_.")
_CENT = Decimal("0.01")
_WIDE = Context(prec=400, rounding=ROUND_HALF_UP)  # Room for any float.


class CurrencyNumber(float):
    """A number whose own `number_format` has its currency, which its column does not tell."""

    __slots__ = ("number_format",)
    number_format: str

    def __new__(cls, number: float, number_format: str = "") -> CurrencyNumber:
        self = super().__new__(cls, number)
        self.number_format = number_format
        return self

    @property
    def currency(self) -> str:
        return currency_in_format(self.number_format)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, CurrencyNumber):
            return float(self) == float(other) and is_same_currency(self.currency, other.currency)
        return float(self) == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = float.__hash__


def currency_in(text: str) -> str:
    """The first currency sign or code in a text, as it is written, or "" if there is none.

    >>> [currency_in(text) for text in ("4,50 €", "Value (EUR)", "C$3", "Ask Kris")]
    ['€', 'EUR', 'C$', '']
    """
    found = CURRENCY.search(text)
    return found[0] if found else ""


@lru_cache(maxsize=256)
def currency_in_format(number_format: str | None) -> str:
    """The currency that a number format shows, or "" if it shows none.

    >>> [currency_in_format(each) for each in ("#,##0.00 [$€-407]", '"£"0', "[$-409]0.00")]
    ['€', '£', '']
    """
    plain = _FORMAT_BRACKETS.sub(lambda found: found[1] or " ", number_format or "")
    return currency_in(plain.replace("\\", ""))


@lru_cache(maxsize=256)
def currency_key(currency: str) -> str:
    """What all the ways to write one currency share: `EUR` and `€` give the same."""
    plain = currency.upper().rstrip(".").replace(" ", "")
    return _KEYS.get(plain, plain)


def is_same_currency(first: str, second: str) -> bool:
    return currency_key(first) == currency_key(second)


def is_same_cell(first: object, second: object) -> bool:
    """Whether two values are equal, and either both or neither carry a currency of their own."""
    return first == second and (type(first) is CurrencyNumber) == (type(second) is CurrencyNumber)


def in_currency_of(old: object, new: T) -> T | CurrencyNumber:
    """A cell's new result, which keeps the currency that the cell had."""
    if isinstance(old, CurrencyNumber) and isinstance(new, int | float) and type(new) is not bool:
        return CurrencyNumber(new, old.number_format)
    return new


def currency_format(currency: str) -> str:
    """The number format for amounts in a currency, to the cent."""
    sign = currency.replace('"', "")
    return f'"{sign}{" " if sign[-1:].isalpha() else ""}"#,##0.00'


def to_cents(amount: Decimal) -> Decimal:
    """Half a cent goes up, as in a spreadsheet."""
    return amount.quantize(_CENT, context=_WIDE)
