"""What is said under a card in the gallery."""

from __future__ import annotations

from typing import NamedTuple

from model.cardlist.row import Row
from model.collection.collection import Collection
from model.collection.columns.column import column_of


class Caption(NamedTuple):
    """`value` is that of one copy. Any may be ""."""

    set: str
    condition: str
    value: str


class Captions:
    """For a collection's columns as they are now. `lines` is how many a caption needs: 0 to 2."""

    def __init__(self, collection: Collection) -> None:
        roles = collection.roles
        self._texts = [
            name and column_of(collection, name) for name in (roles.set, roles.condition)
        ]
        self._prices = collection.price_column(roles.value) if roles.value else None
        self.has_set = bool(roles.set)
        self.lines = self.has_set + bool(roles.condition or roles.value)

    def of(self, card: Row) -> Caption:
        set_name, condition = (column.text(card) if column else "" for column in self._texts)
        amount = self._prices.amount_each(card) if self._prices else None
        value = self._prices.text([amount]) if self._prices and amount else ""
        return Caption(set_name, condition, value)
