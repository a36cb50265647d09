"""What cards are worth by group, and which are the most valuable."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from heapq import nsmallest
from typing import NamedTuple

from model.cardlist.prices import Amount
from model.cardlist.row import Row
from model.collection import Collection
from model.collection.columns.column import Column, columns_of
from model.collection.columns.order import in_table_order
from model.collection.columns.role_kinds import SHINY
from model.collection.statistics.totals import Figures, SummedColumns, Totals, totals_of
from model.values.money import currency_key
from model.values.text import fold, natural_key

_MOST_VALUABLE = 25


class Group(NamedTuple):
    """The cards that show `name` in a column; it is "" for those that have nothing there."""

    name: str
    totals: Totals


class ValuedCard(NamedTuple):
    """A row, and the value of one of its copies."""

    card: Row
    value: Amount
    copies: int


class Valuation:
    """The worth of some cards, each given with its number of copies.

    Amounts in different currencies cannot be compared, so the order goes by one `currency`:
    that which is `preferred` if any card has it, else the commonest. Cards in others follow.
    """

    def __init__(
        self,
        rows: Sequence[tuple[Row, int]],
        columns: SummedColumns,
        grouping: Column,
        preferred: str | None = None,
    ) -> None:
        names: dict[str, str] = {}
        by_name: dict[str, list[tuple[Figures, int]]] = {}
        valued = []
        for card, copies in rows:
            if copies:
                name, figures = grouping.text(card), columns(card)
                name = names.setdefault(fold(name), name)
                by_name.setdefault(name, []).append((figures, copies))
                if figures.value and figures.value.number > 0:
                    valued.append(ValuedCard(card, figures.value, copies))
        currencies = Counter(currency_key(each.value.currency) for each in valued).most_common()
        currencies.sort(key=lambda each: preferred is None or each[0] != currency_key(preferred))
        ranks = {key: rank for rank, (key, _) in enumerate(currencies)}
        self.currency = next(iter(ranks), "")
        self.most_valuable = nsmallest(
            _MOST_VALUABLE,
            valued,
            key=lambda each: (ranks[currency_key(each.value.currency)], -each.value.number),
        )
        self.groups = sorted(
            (Group(name, totals_of(figures)) for name, figures in by_name.items()),
            key=lambda group: (-self.value_of(group), natural_key(group.name)),
        )
        """The most valuable first. Names that differ only in case or accents are one group."""

    def value_of(self, group: Group) -> float:
        """A group's value in `currency`."""
        return float(group.totals.value.number_in(self.currency) or 0)


def groupings(collection: Collection) -> list[Column]:
    """What a collection's worth can be grouped by: the type, and each column of few values."""
    columns, roles = columns_of(collection), collection.roles
    columns = columns if roles.is_standard else in_table_order(columns, roles)
    few = [each for each in columns if each.kind.filter_by == "choices" and each.kind is not SHINY]
    return few or columns[:1]
