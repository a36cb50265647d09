"""What cards are worth, by copies and to the cent."""

from collections.abc import Callable, Iterable
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import cache, lru_cache

from model.collection.typed_values import number_in
from model.trading import Card, CellValue

_CENT = Decimal("0.01")
_WIDE = Context(prec=400, rounding=ROUND_HALF_UP)  # Room for any float.


@cache  # The index knows a fact by its function.
def amount_in(column: str) -> Callable[[Card], Decimal | None]:
    """Gives the amount that a card has in a column, for one copy, or None if it has none."""
    return lambda card: _amount(card.extras.get(column))


def total_of(amounts: Iterable[tuple[Decimal | None, int]]) -> Decimal:
    """The sum of amounts, each with its number of copies, to the cent."""
    total = sum((amount * copies for amount, copies in amounts if amount), Decimal(0))
    return total.quantize(_CENT, context=_WIDE)


def worth_of(cards: Iterable[Card], column: str | None) -> Decimal | None:
    """Quantity times the amount in `column`, over all the cards; None without such a column."""
    if column is None:
        return None
    amount = amount_in(column)
    return total_of((amount(card), card.quantity) for card in cards)


@lru_cache(maxsize=8192, typed=True)
def _amount(value: CellValue) -> Decimal | None:
    number = number_in(value)
    return None if number is None else Decimal(f"{number:.15g}")
