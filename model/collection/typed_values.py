"""Numbers, amounts and dates as people type them. A parser raises `CardError` with what to type."""

import re
from contextlib import suppress
from datetime import datetime
from functools import lru_cache

from model.collection.number_formats import day_comes_first
from model.trading import CardError, CellValue
from model.trading.fields import int_if_whole, tidy

CURRENCY = re.compile(
    r"(?:[A-Z]{1,2}\$)|[$€£¥₹₩₽₺]|\b(?:USD|EUR|GBP|JPY|CAD|AUD|CHF)|zł|kr\.?|Kč", re.I
)

_NUMBER = re.compile(
    r"""(?P<whole> [0-9]{0,15}
                 | [1-9][0-9]{0,2} (?P<group>[,.'’ ]) [0-9]{3} (?:(?P=group)[0-9]{3}){0,3} )
        (?: (?P<mark>[.,]) (?P<fraction>[0-9]{0,15}) )?""",
    re.VERBOSE,
)
_SCIENTIFIC = re.compile(r"-?[0-9][.,][0-9]+[Ee][+-][0-9]{2}")  # Not an identifier such as 1E5.
_FULL_WIDTH = str.maketrans("０１２３４５６７８９．，－＋％＄￥￡", "0123456789.,-+%$¥£")
_DOUBTFUL = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_NUMERIC_DATE = re.compile(r"([0-9]{1,2})([/.-]) ?([0-9]{1,2})\2 ?([0-9]{4}|[0-9]{2})")
_YEAR = re.compile(r"\d\d")
_SURE_DATES = (
    *("%Y-%m-%d", "%Y/%m/%d", "%Y-%m-%d %H:%M", "%Y-%m-%d %H:%M:%S"),
    *(
        f"%d{gap}{month}{gap}{year}"
        for gap in " -"
        for month in ("%b", "%B")
        for year in ("%Y", "%y")
    ),
    *("%b %d %Y", "%B %d %Y"),
)


def parse_number(text: str) -> int | float:
    """A number or an amount, with either decimal mark.

    >>> [parse_number(text) for text in ("£3.00", "4,50 €", "$1,200", "1.200,5", "-2", "15%")]
    [3, 4.5, 1200, 1200.5, -2, 0.15]
    """
    typed = tidy(text).translate(_FULL_WIDTH)
    bare = CURRENCY.sub("", typed).replace("−", "-").strip()
    if _SCIENTIFIC.fullmatch(bare):
        return int_if_whole(float(bare.replace(",", ".")))
    digits = bare.lstrip("+-").removesuffix("%").strip()
    parts = _NUMBER.fullmatch(digits)
    if not parts or not any(map(str.isdigit, digits)) or parts["mark"] == (parts["group"] or ""):
        raise CardError(f"{typed} is not a number. Type one such as 12 or 4.50.")
    whole, fraction = re.sub("[^0-9]", "", parts["whole"]), parts["fraction"] or ""
    if _DOUBTFUL.fullmatch(digits):
        if not ("," in digits and re.search("[$£¥]", typed)):
            exact = f"{whole}.{fraction}0" if fraction.strip("0") else whole
            raise CardError(
                f"{typed} could be thousands or a fraction. Type {whole}{fraction} or {exact}."
            )
        whole, fraction = whole + fraction, ""
    exponent = "e-2" if bare.endswith("%") else ""
    return int_if_whole(float(f"{'-' * bare.startswith('-')}{whole or 0}.{fraction}{exponent}"))


def number_in(value: CellValue) -> int | float | None:
    """The number that a cell holds, be it as text such as "£3.00"; None if it holds none."""
    if isinstance(value, str):
        with suppress(CardError):
            return parse_number(value)
    return value if isinstance(value, int | float) and not isinstance(value, bool) else None


def parse_date(text: str, number_format: str | None = None) -> datetime:
    """A date. Where day and month could be either way round, the column's format has to tell.

    >>> print(parse_date("25/12/2026"), parse_date("1/2/26", "dd/mm/yyyy"), sep=", ")
    2026-12-25 00:00:00, 2026-02-01 00:00:00
    """
    typed = tidy(text)
    if parts := _NUMERIC_DATE.fullmatch(typed):
        year = "%Y" if len(parts[4]) == 4 else "%y"
        day_first, month_first = (
            _as_date(f"{parts[1]} {parts[3]} {parts[4]}", f"{order} {year}")
            for order in ("%d %m", "%m %d")
        )
        if day_first and month_first and day_first != month_first:
            is_day_first = True if parts[2] == "." else day_comes_first(number_format)
            if is_day_first is None:
                raise CardError(
                    f"{typed} could be in {day_first:%B} or in {month_first:%B}. Type "
                    f"{day_first.date()} or {month_first.date()}."
                )
            return day_first if is_day_first else month_first
        found = day_first or month_first
    else:
        plain = re.sub(r"(?<=[0-9])(st|nd|rd|th)\b|[,.]", "", typed)
        found = next(filter(None, (_as_date(plain, pattern) for pattern in _SURE_DATES)), None)
    if found is None:
        raise CardError(f"{typed} is not a date. Type one such as 2026-12-25 or 25 Dec 2026.")
    return found


def date_in(value: CellValue, number_format: str | None = None) -> CellValue:
    """Text that is surely a date as that date, and any other value as it is."""
    if isinstance(value, str) and _YEAR.search(value):
        with suppress(CardError):
            return parse_date(value, number_format)
    return value


@lru_cache(maxsize=8192)  # A kind is inferred again after each large edit, and strptime is slow.
def _as_date(text: str, pattern: str) -> datetime | None:
    try:
        return datetime.strptime(text, pattern)
    except ValueError:
        return None
