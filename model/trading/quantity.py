"""How many copies of a card a row stands for."""

from collections.abc import Iterable
from functools import lru_cache

from model.trading.fields import MAX_NUMBER, CellValue, Waiting, tidy

QUANTITY_HEADINGS = ("Quantity", "Qty", "Copies", "Count", "Owned")

_RANKS = {heading.casefold(): rank for rank, heading in enumerate(QUANTITY_HEADINGS)}
_ANSWERS = {
    **dict.fromkeys(["", "yes", "y", "true", "x", "✓", "✔", "ja", "oui", "sí"], 1),
    **dict.fromkeys(["no", "n", "false", "nein", "non"], 0),
}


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


def parse_quantity(value: CellValue) -> int | None:
    """The copies that a cell gives, or None if it holds no whole number from 0 up.

    >>> [parse_quantity(value) for value in (None, 0, "3", 2.0, "Yes", -1, "a few")]
    [1, 0, 3, 2, 1, None, None]
    """
    if type(value) is int:
        return value if 0 <= value <= MAX_NUMBER else None
    if value is None:
        return 1
    if isinstance(value, Waiting):
        return 0
    if isinstance(value, str):
        text = tidy(value).casefold()
        whole, _, fraction = text.replace(",", ".").partition(".")
        if not whole.isdecimal() or len(whole) > 15 or fraction not in ("", "0", "00"):
            return _ANSWERS.get(text)
        return int(whole)
    is_count = isinstance(value, int | float) and 0 <= value <= MAX_NUMBER and value == int(value)
    return int(value) if is_count else None  # type: ignore[arg-type]


@lru_cache(maxsize=256)
def _quantity_columns(columns: tuple[str, ...]) -> tuple[str, ...]:
    found = (name for name in columns if name.casefold() in _RANKS)
    return tuple(sorted(found, key=lambda name: _RANKS[name.casefold()]))
