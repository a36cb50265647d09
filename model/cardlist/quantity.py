"""How many copies of a card a row stands for."""

import re
from collections.abc import Iterable
from functools import lru_cache

from model.values.answers import yes_or_no
from model.values.cells import MAX_NUMBER, CellError, CellValue, UncalculatedFormula
from model.values.numbers import parse_count
from model.values.text import tidy

QUANTITY_HEADINGS = ("Quantity", "Qty", "Copies", "Count", "Owned")

_TIMES = re.compile(r"^[x×] ?| ?[x×]$", re.IGNORECASE)
_ONE_OR_A_THOUSAND = re.compile(r"[0-9]{1,3},000")  # Only its file knows the decimal mark.
_RANKS = {heading.casefold(): rank for rank, heading in enumerate(QUANTITY_HEADINGS)}


def quantity_columns(columns: Iterable[str]) -> tuple[str, ...]:
    """Those of the owner's columns that are headed as a quantity. Only the first of them counts."""
    return _quantity_columns(tuple(columns))


def quantity_column(columns: Iterable[str]) -> str | None:
    """The column that says how many copies a row stands for, if there is one.

    >>> quantity_column(["Set", "owned", "QTY"])
    'QTY'
    """
    headed = _quantity_columns(tuple(columns))
    return headed[0] if headed else None


@lru_cache(maxsize=1024, typed=True)
def parse_quantity(value: CellValue) -> int | None:
    """The copies that a cell gives, or None if it holds no whole number from 0 up.

    >>> [parse_quantity(value) for value in (None, 0, "3x", 2.0, "Yes", -1, "a few")]
    [1, 0, 3, 2, 1, None, None]
    """
    if type(value) is int:
        return value if 0 <= value <= MAX_NUMBER else None
    if value is None:
        return 1
    if isinstance(value, UncalculatedFormula):
        return 0
    if isinstance(value, str):
        if not tidy(value):
            return 1
        if (answer := yes_or_no(value)) is not None:
            return int(answer)
        if _ONE_OR_A_THOUSAND.fullmatch(tidy(value)):
            return None
        try:
            value = parse_count(_TIMES.sub("", tidy(value), count=1))
        except CellError:
            return None
    is_count = isinstance(value, int | float) and 0 <= value <= MAX_NUMBER and value == int(value)
    return int(value) if is_count else None  # type: ignore[arg-type]


@lru_cache(maxsize=256)
def _quantity_columns(columns: tuple[str, ...]) -> tuple[str, ...]:
    found = (name for name in columns if name.casefold() in _RANKS)
    return tuple(sorted(found, key=lambda name: _RANKS[name.casefold()]))
