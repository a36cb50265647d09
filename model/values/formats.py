"""Shows a value as its spreadsheet would, for the usual formats of prices and dates."""

from __future__ import annotations

import re
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache
from typing import NamedTuple

from model.values.cells import CellValue, format_extra

# What may stand beside the digits: quoted or escaped text, a currency, padding, a colour, a sign.
_TRIMMING = r'"([^"]*)"|\\(.)|\[\$([^]-]*)[^]]*]|[_*].|\[[A-Za-z]+]|([$€£¥% ])'
_FORMAT = re.compile(
    rf"(?P<before>(?:{_TRIMMING})*)(?P<whole>#,##0|0)(?:\.(?P<decimals>0{{1,9}}))?"
    rf"(?P<after>(?:{_TRIMMING})*)(?:;.*)?"
)
_DATE_PART = re.compile(r'"([^"]*)"|\\(.)|\[[^]]*]|;.*|(d+|m+|y+)', re.IGNORECASE)
_LOCAL_DATE = "mm-dd-yy"  # It stands for the short date of whichever country shows it.
_LARGEST = 1e15  # A spreadsheet keeps no more digits.


class _Style(NamedTuple):
    before: str
    grouping: str
    decimals: int
    after: str
    factor: int


def formatted(value: CellValue, number_format: str | None) -> str:
    """`39.8` in `"$"#,##0.00` is `$39.80`. Other values, and rarer formats, are shown plainly."""
    if isinstance(value, date) and is_date_format(number_format):
        return _formatted_date(value, number_format or "")
    number_format = getattr(value, "number_format", number_format)  # That of a `CurrencyNumber`.
    style = _parse(number_format) if number_format else None
    is_ordinary = isinstance(value, int | float) and abs(value) < _LARGEST
    if style is None or not is_ordinary or isinstance(value, bool):
        return format_extra(value)
    number = Decimal(str(value))
    size = abs(number * style.factor).quantize(Decimal(10) ** -style.decimals, ROUND_HALF_UP)
    return f"{'-' if number < 0 else ''}{style.before}{size:{style.grouping}f}{style.after}".strip()


def with_cents(number_format: str) -> str:
    """The same format with thousands apart and two decimals.

    >>> with_cents("0 €")
    '#,##0.00 €'
    """
    parts = _FORMAT.fullmatch(number_format)
    return f"{parts['before']}#,##0.00{parts['after']}" if parts else "#,##0.00"


def is_date_format(number_format: str | None) -> bool:
    """Whether it shows a day or a year."""
    return bool({"d", "y"} & set(_date_order(number_format)))


def day_comes_first(number_format: str | None) -> bool | None:
    """Whether a format puts the day before the month, or None if it doesn't tell."""
    order = _date_order(None if number_format == _LOCAL_DATE else number_format)
    return {"dm": True, "md": False}.get(order[:2])


def _date_order(number_format: str | None) -> str:
    return "".join(part[:1] for *_, part in _DATE_PART.findall(number_format or "")).lower()


def _formatted_date(day: date, number_format: str) -> str:
    if number_format == _LOCAL_DATE or re.search("[hs]", _DATE_PART.sub("", number_format).lower()):
        return format_extra(day)
    parts = {
        "d": (str(day.day), f"{day:%d}", f"{day:%a}", f"{day:%A}"),
        "m": (str(day.month), f"{day:%m}", f"{day:%b}", f"{day:%B}"),
        "y": (f"{day.year % 100:02}",) * 2 + (str(day.year),) * 2,
    }

    def shown(found: re.Match[str]) -> str:
        if code := found[3]:
            return parts[code[0].lower()][min(len(code), 4) - 1]
        return found[1] or found[2] or ""

    return _DATE_PART.sub(shown, number_format)


@lru_cache(maxsize=64)
def _parse(number_format: str) -> _Style | None:
    if not (parts := _FORMAT.fullmatch(number_format)):
        return None
    before, after = (re.findall(_TRIMMING, parts[side]) for side in ("before", "after"))
    return _Style(
        before="".join(map("".join, before)),
        grouping="," if "," in parts["whole"] else "",
        decimals=len(parts["decimals"] or ""),
        after="".join(map("".join, after)),
        factor=100 if any(sign == "%" for *_, sign in before + after) else 1,
    )
