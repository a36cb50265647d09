"""The owner's columns that mean something to us, known by their headings."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from model.trading.quantity import quantity_column
from model.values.money import CURRENCY

LISTS_COLUMN = "Lists"

# For each role its headings in lower case, the surest first.
HEADINGS = {
    "value": ("value", "price", "worth"),
    "paid": ("paid", "price paid", "purchase price", "cost", "bought for"),
    "currency": ("currency", "price currency", "purchase price currency", "curr", "ccy"),
    "set": ("set", "set name", "expansion", "series", "edition", "set code"),
    "number": (
        *("number", "no", "no.", "nr", "num", "#"),
        *("card number", "card no", "card #", "collector number"),
    ),
    "condition": ("condition", "grade", "cond"),
    "notes": ("notes", "note", "comments", "comment", "remarks", "remark"),
    "lists": (LISTS_COLUMN.casefold(),),
}


class Roles(NamedTuple):
    """Each is a column's name, or None. `value` and `paid` are for one copy."""

    quantity: str | None
    value: str | None
    paid: str | None
    currency: str | None
    set: str | None
    number: str | None
    condition: str | None
    notes: str | None
    lists: str | None


def roles_of(columns: Iterable[str]) -> Roles:
    """What these columns are for.

    >>> roles_of(["Qty", "Worth", "price"])[:3]
    ('Qty', 'price', None)
    """
    return _roles_of(tuple(columns))


@lru_cache(maxsize=64)
def _roles_of(columns: tuple[str, ...]) -> Roles:
    named = {_without_currency(name).casefold(): name for name in reversed(columns)}
    found = {
        role: next((named[each] for each in headings if each in named), None)
        for role, headings in HEADINGS.items()
    }
    return Roles(quantity_column(columns), **found)


def _without_currency(heading: str) -> str:
    """`Value (EUR)` and `Paid in €` are a value and a price paid."""
    before, *after = CURRENCY.split(heading, maxsplit=1)
    if not after:
        return heading
    return f"{before.rstrip(' ([,/').removesuffix(' in')} {after[0].lstrip(')] ')}".strip()
