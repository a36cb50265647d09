"""What cards are worth, by copies and to the cent."""

from collections.abc import Callable, Iterable
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import cache, lru_cache

from model.collection.collection import Collection
from model.collection.number_formats import formatted, with_cents
from model.collection.typed_values import CURRENCY, number_in
from model.trading import Card, CellValue

_SAMPLE = 200
_CENT = Decimal("0.01")
_WIDE = Context(prec=400, rounding=ROUND_HALF_UP)  # Room for any float.


@cache  # The index knows a fact by its function.
def amount_in(column: str) -> Callable[[Card], Decimal | None]:
    """Gives the amount that a card has in a column, for one copy, or None if it has none."""
    return lambda card: _amount(card.extras.get(column))


def total_of(amounts: Iterable[tuple[Decimal | None, int]]) -> Decimal:
    """The sum of amounts, each with its number of copies, to the cent."""
    return to_cents(sum((amount * copies for amount, copies in amounts if amount), Decimal(0)))


def to_cents(amount: Decimal) -> Decimal:
    """Half a cent goes up, as in a spreadsheet."""
    return amount.quantize(_CENT, context=_WIDE)


def worth_of(cards: Iterable[Card], column: str | None) -> Decimal | None:
    """Quantity times the amount in `column`, over all the cards; None without such a column."""
    if column is None:
        return None
    amount = amount_in(column)
    return total_of((amount(card), card.quantity) for card in cards)


def money_format(collection: Collection, column: str) -> str:
    """The number format for sums of a column: to the cent, in its currency if that is told.

    The column's own format may tell it, or its heading, or amounts that are text such as "£3".
    """
    own = collection.format_of(column)
    if own and CURRENCY.search(formatted(1, own)):
        return with_cents(own)
    cells = (card.extras.get(column) for card in collection.cards_of(collection.entries[:_SAMPLE]))
    texts = [column, *(cell for cell in cells if isinstance(cell, str) and _amount(cell))]
    sign = next((found[0] for found in map(CURRENCY.search, texts) if found), "")
    return f'"{sign}{" " * sign[-1:].isalpha()}"#,##0.00'


def money_text(amount: Decimal, number_format: str, signed: bool = False) -> str:
    """An amount in a `money_format`. A gain is `signed`.

    >>> money_text(Decimal("1204.5"), '"£"#,##0.00', signed=True)
    '+£1,204.50'
    """
    return "+" * (signed and amount > 0) + formatted(float(amount), number_format)


@lru_cache(maxsize=8192, typed=True)
def _amount(value: CellValue) -> Decimal | None:
    number = number_in(value)
    return None if number is None else Decimal(f"{number:.15g}")
