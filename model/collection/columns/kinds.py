"""What kind of value one of the owner's columns holds, and what typed text means in it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from datetime import date
from enum import Enum

from model.trading import CardError
from model.trading.quantity import parse_quantity
from model.trading.roles import roles_of
from model.values.answers import answer_in, spelled_like, yes_or_no
from model.values.cells import (
    CellValue,
    UncalculatedFormula,
    check_extra,
    format_extra,
    parse_extra,
)
from model.values.dates import date_in, parse_date
from model.values.formats import is_date_format
from model.values.money import currency_in, currency_in_format
from model.values.numbers import number_in, parse_number
from model.values.text import fold, tidy


class Kind(Enum):
    """The values are stored in the app's files."""

    TEXT = "text"
    CHOICE = "choice"
    NUMBER = "number"
    MONEY = "money"
    DATE = "date"
    YES_NO = "yes_no"
    IDENTIFIER = "identifier"

    @property
    def label(self) -> str:
        return "Yes or no" if self is Kind.YES_NO else self.value.capitalize()

    @property
    def is_summed(self) -> bool:
        return self in (Kind.NUMBER, Kind.MONEY)


# The words of a heading that suggest a kind.
_HINTS = {
    Kind.IDENTIFIER: r"#|\b(no|nr|num|number|id|code|serial|sku|cert|barcode|year|page)\b(?! of)",
    Kind.MONEY: r"[$€£¥]|\b(value|price|worth|paid|cost|gain|sold for|bought for)\b",
    Kind.DATE: r"\b(date|bought|acquired|added|released|purchased|day|when)\b",
    Kind.CHOICE: r"\b(set|expansion|series|edition|rarity|condition|grade|language|finish)\b",
    Kind.YES_NO: r"\?$|\b(signed|sleeved|graded)\b",
    Kind.TEXT: r"\b(notes?|comments?|description|remarks?|lists|picture|link|url)\b",
}
_MOST_CHOICES = 40


def infer_kind(heading: str, number_format: str | None, values: Sequence[CellValue]) -> Kind:
    """A column's kind, by most of its values and else by its format and heading.

    >>> infer_kind("No.", None, [2, "2b"]), infer_kind("Got", '"£"0.00', [2.5])
    (<Kind.IDENTIFIER: 'identifier'>, <Kind.MONEY: 'money'>)
    """
    hint = next((kind for kind, words in _HINTS.items() if re.search(words, fold(heading))), None)
    filled = [
        value
        for value in values
        if value is not None and not isinstance(value, UncalculatedFormula)
    ]
    is_money = hint is Kind.MONEY or bool(currency_in_format(number_format))

    def most(count: int) -> bool:
        return 2 * count > len(filled)

    if most(sum(yes_or_no(value) is not None for value in filled)):
        return Kind.YES_NO
    if roles_of([heading]).quantity:
        return Kind.NUMBER
    if most(sum(isinstance(date_in(value), date) or _is_doubtful_date(value) for value in filled)):
        return Kind.DATE
    if hint in (Kind.IDENTIFIER, Kind.TEXT) or re.fullmatch("00+", number_format or ""):
        return Kind.TEXT if hint is Kind.TEXT else Kind.IDENTIFIER
    if hint is not Kind.CHOICE and most(sum(number_in(value, ".") is not None for value in filled)):
        if any(isinstance(value, str) and re.fullmatch("0[0-9]+", value) for value in filled):
            return Kind.IDENTIFIER
        has_sign = any(isinstance(value, str) and currency_in(value) for value in filled)
        return Kind.MONEY if is_money or has_sign else Kind.NUMBER
    if not filled:
        by_format = (
            Kind.DATE if is_date_format(number_format) else Kind.NUMBER if number_format else None
        )
        return Kind.MONEY if is_money else by_format or hint or Kind.TEXT
    repeats = len(set(filled)) <= min(_MOST_CHOICES, len(filled) // 3)
    return Kind.CHOICE if hint is Kind.CHOICE or repeats else Kind.TEXT


def parse_value(
    text: str,
    heading: str,
    kind: Kind,
    number_format: str | None,
    in_use: Sequence[CellValue],
    is_quantity: bool = False,
) -> CellValue:
    """What typed text means in a column. Raises `CardError`, which says what to type instead.

    `in_use` are the column's values, the commonest first: a choice or a yes is spelled like them.
    """
    text = tidy(text)
    if not text:
        return None
    if kind is Kind.YES_NO:
        return _answer(text, in_use)
    if is_quantity or roles_of([heading]).quantity:
        if (copies := parse_quantity(text)) is None:
            raise CardError(f"{heading} must be a whole number from 0 up.")
        return copies
    if kind.is_summed:
        return parse_number(text)
    if kind is Kind.DATE:
        return parse_date(str(date.today()) if fold(text) == "today" else text, number_format)
    if kind is Kind.CHOICE:
        known = (value for value in in_use if fold(format_extra(value)) == fold(text))
        return next(known, parse_extra(text))
    if kind is Kind.IDENTIFIER:  # 12 stays a number among numbers, and 007 and 1.10 stay text.
        is_plain = text.isascii() and text.isdigit() and text[0] != "0" and len(text) < 16
        return (
            int(text)
            if is_plain and not all(isinstance(v, str) for v in in_use or [0])
            else check_extra(text)
        )
    return (
        parse_extra(text)
        if not any(isinstance(value, str) for value in in_use)
        else check_extra(text)
    )


def values_in_use(values: Sequence[CellValue]) -> list[CellValue]:
    """The different values of a column, the commonest first."""
    counts = Counter(v for v in values if v is not None and not isinstance(v, UncalculatedFormula))
    return [value for value, _ in counts.most_common()]


def _answer(text: str, in_use: Sequence[CellValue]) -> CellValue:
    if (answer := answer_in(text)) is None:
        raise CardError("Type yes or no.")
    spellings = {answer_in(value): value for value in reversed(in_use)}
    if answer in spellings:
        return spellings[answer]
    return spelled_like(spellings.get(not answer, "No" if answer else "Yes"), answer)


def _is_doubtful_date(value: CellValue) -> bool:
    return isinstance(value, str) and isinstance(date_in(value, "d/m/y"), date)
