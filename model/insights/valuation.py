"""What cards are worth, what was paid for them, and the gain: in all, by group and by card."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from heapq import nlargest
from operator import attrgetter
from typing import NamedTuple

from model.collection import Collection
from model.collection.columns import TYPE, AnyColumn, OwnColumn, columns_of
from model.collection.kinds import Kind
from model.collection.text import fold, natural_key
from model.collection.worth import amount_in
from model.trading import Card

_MOST_VALUABLE = 25


@dataclass
class Worth:
    """Exact sums over some copies. `gain` is over the `compared` ones, which have both amounts."""

    copies: int = 0
    valued: int = 0
    paid_for: int = 0
    compared: int = 0
    value: Decimal = Decimal(0)
    paid: Decimal = Decimal(0)
    gain: Decimal = Decimal(0)

    @property
    def unvalued(self) -> int:
        """How many copies have no value."""
        return self.copies - self.valued

    def add(self, value: Decimal | None, paid: Decimal | None, copies: int) -> None:
        """Count copies that each have these amounts."""
        self.copies += copies
        if value is not None:
            self.valued += copies
            self.value += value * copies
        if paid is not None:
            self.paid_for += copies
            self.paid += paid * copies
        if value is not None and paid is not None:
            self.compared += copies
            self.gain += (value - paid) * copies


class Group(NamedTuple):
    """The cards that show `name` in a column; it is "" for those that have nothing there."""

    name: str
    worth: Worth


class ValuedCard(NamedTuple):
    """A row, and the value of one of its copies."""

    card: Card
    value: Decimal
    copies: int


class Valuation:
    """The worth of some cards, each given with its number of copies."""

    def __init__(
        self,
        rows: Iterable[tuple[Card, int]],
        value_column: str,
        paid_column: str | None = None,
        grouping: AnyColumn = TYPE,
    ) -> None:
        self.total, self.grouping = Worth(), grouping
        self._groups: dict[str, Group] = {}
        value_of, paid_for = amount_in(value_column), amount_in(paid_column or "")
        # Decimals are slow, and prices repeat.
        alike: Counter[tuple[str, Decimal | None, Decimal | None]] = Counter()
        valued = []
        for card, copies in rows:
            if copies:
                value = value_of(card)
                alike[grouping.text(card), value, paid_for(card)] += copies
                if value is not None and value > 0:
                    valued.append(ValuedCard(card, value, copies))
        for (name, value, paid), copies in alike.items():
            group = self._groups.setdefault(fold(name), Group(name, Worth()))
            group.worth.add(value, paid, copies)
            self.total.add(value, paid, copies)
        self.most_valuable = nlargest(_MOST_VALUABLE, valued, key=attrgetter("value"))

    def groups(self) -> list[Group]:
        """The most valuable first. Names that differ only in case or accents are one group."""
        return sorted(
            self._groups.values(), key=lambda group: (-group.worth.value, natural_key(group.name))
        )


def groupings(collection: Collection) -> list[AnyColumn]:
    """What a collection's worth can be grouped by: the type, and each column of few values."""
    own = (column for column in columns_of(collection) if isinstance(column, OwnColumn))
    return [TYPE, *(column for column in own if column.kind in (Kind.CHOICE, Kind.YES_NO))]
