"""Shows a number as its spreadsheet would, for the usual formats of prices and percentages."""

from __future__ import annotations

import re
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache
from typing import NamedTuple

from model.trading import CellValue, format_extra

# What may stand beside the digits: quoted or escaped text, a currency, padding, a colour, a sign.
_TRIMMING = r'"([^"]*)"|\\(.)|\[\$([^]-]*)[^]]*]|[_*].|\[[A-Za-z]+]|([$€£¥% ])'
_FORMAT = re.compile(
    rf"(?P<before>(?:{_TRIMMING})*)(?P<whole>#,##0|0)(?:\.(?P<decimals>0{{1,9}}))?"
    rf"(?P<after>(?:{_TRIMMING})*)(?:;.*)?"
)
_LARGEST = 1e15  # A spreadsheet keeps no more digits.


class _Style(NamedTuple):
    before: str
    grouping: str
    decimals: int
    after: str
    factor: int


def formatted(value: CellValue, number_format: str | None) -> str:
    """`39.8` in `"$"#,##0.00` is `$39.80`. Other values, and rarer formats, are shown plainly."""
    style = _parse(number_format) if number_format else None
    is_ordinary = isinstance(value, int | float) and abs(value) < _LARGEST
    if style is None or not is_ordinary or isinstance(value, bool):
        return format_extra(value)
    number = Decimal(str(value))
    size = abs(number * style.factor).quantize(Decimal(10) ** -style.decimals, ROUND_HALF_UP)
    return f"{'-' if number < 0 else ''}{style.before}{size:{style.grouping}f}{style.after}".strip()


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
