"""The figures of the cards on show, by copies. They are summed afresh at every keystroke."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import cache, lru_cache, partial
from itertools import compress

from model.collection.columns import COPIES, DAMAGE, SHINY, AnyColumn, OwnColumn
from model.collection.index import Fact, Index, is_wanted, picker
from model.collection.worth import amount_in, to_cents
from model.trading import TYPES, Card, cut_to_tenths, power
from model.trading.formulas import count_waiting
from model.trading.roles import roles_of

POWER_OF_ONE_DAMAGE = power(Card("Unit", TYPES[0], 1, {"Unit": 1}, False))
_DECIMALS = 12  # Amounts are summed as whole numbers of this fraction: Decimals are slow.

Counts = Sequence[int] | Mapping[int, int]
"""A number of copies by entry."""


@dataclass(frozen=True)
class Totals:
    """The figures of some cards, by copies. An amount is None where there is no column for it.

    `gain` is over the `compared` copies, which have both a value and a price paid. `waiting`
    counts the quantities, values and prices paid that are left out, since only a spreadsheet can
    work them out. A copy whose value waits is neither `valued` nor `unvalued`.
    """

    shiny: int
    average_damage: float
    most_powerful: int | None
    copies: int = field(default=0, compare=False)
    value: Decimal | None = None
    paid: Decimal | None = None
    gain: Decimal | None = None
    compared: int = 0
    valued: int = field(default=0, compare=False)
    unvalued: int = 0
    waiting: int = 0
    wanted: int = 0
    """How many rows have no copy."""


def totals_of(
    matches: Sequence[int],
    index: Index,
    counts: Counts | None = None,
    columns: Sequence[AnyColumn] = (),
) -> Totals:
    """The figures of these entries, by `counts` or else their quantities."""
    roles = roles_of(column.title for column in columns if isinstance(column, OwnColumn))
    amounts = _amount_facts(roles.quantity, roles.value, roles.paid)
    known = {name: index.values(fact) for name, fact in amounts.items()}
    shines, power_of = index.values(SHINY.key), index.values(DAMAGE.key)
    wants = index.values(is_wanted)
    copies = picker(matches)(index.values(COPIES.key) if counts is None else counts)
    # Rows have few different counts, and adding is far quicker than multiplying.
    rows_by_count = defaultdict(list)
    for entry, count in zip(matches, copies, strict=True):
        rows_by_count[count].append(entry)
    wanted = sum(map(wants.__getitem__, rows_by_count.pop(0, ())))
    groups = [(count, picker(rows)) for count, rows in rows_by_count.items()]

    def summed(values: Sequence[int] | None) -> int:
        return 0 if values is None else sum(count * sum(pick(values)) for count, pick in groups)

    def amount(name: str) -> Decimal | None:
        return to_cents(Decimal(f"{summed(known[name])}e-{_DECIMALS}")) if name in known else None

    total = sum(copies)
    return Totals(
        shiny=summed(shines),
        average_damage=cut_to_tenths(
            Fraction(summed(power_of), POWER_OF_ONE_DAMAGE * (total or 1))
        ),
        most_powerful=max(compress(matches, copies), key=power_of.__getitem__, default=None),
        copies=total,
        value=amount("value"),
        paid=amount("paid"),
        gain=amount("gain"),
        compared=summed(known.get("compared")),
        valued=summed(known.get("valued")),
        unvalued=summed(known.get("unvalued")),
        waiting=sum(picker(matches)(known["waiting"])) if "waiting" in known else 0,
        wanted=wanted,
    )


@cache  # The index knows a fact by its function.
def _amount_facts(quantity: str | None, value: str | None, paid: str | None) -> dict[str, Fact]:
    facts: dict[str, Fact] = {}
    value_of, paid_for = _units_in(value), _units_in(paid)

    def gain(card: Card) -> int | None:
        worth, cost = value_of(card), paid_for(card)
        return None if worth is None or cost is None else worth - cost

    if summed := tuple(filter(None, (quantity, value, paid))):
        facts["waiting"] = partial(count_waiting, columns=summed)
    if value:
        waits = OwnColumn(value).waits
        facts["value"] = lambda card: value_of(card) or 0
        facts["valued"] = lambda card: value_of(card) is not None
        facts["unvalued"] = lambda card: value_of(card) is None and not waits(card)
    if paid:
        facts["paid"] = lambda card: paid_for(card) or 0
    if value and paid:
        facts["gain"] = lambda card: gain(card) or 0
        facts["compared"] = lambda card: gain(card) is not None
    return facts


def _units_in(column: str | None) -> Fact:
    if column is None:
        return lambda _: None
    amount = amount_in(column)
    return lambda card: _units(amount(card))


@lru_cache(maxsize=8192)
def _units(amount: Decimal | None) -> int | None:
    return None if amount is None else round(amount.scaleb(_DECIMALS))
