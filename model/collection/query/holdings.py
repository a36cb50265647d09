"""How many copies a row on show stands for, beside how many are owned."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from model.collection.query.browser import Browser
from model.collection.query.filter import BuiltInList
from model.collection.query.index import Stock
from model.collection.query.list_contents import shortages_of


class Holding(NamedTuple):
    """`short` of the `copies` that a list asks for are not owned."""

    copies: int
    is_wanted: bool = False
    short: int = 0

    @property
    def badge(self) -> str:
        """What a row says about its copies; nothing for a single one that is owned."""
        if self.short:
            return f"×{self.copies:,}, own {self.copies - self.short:,}"
        return "Wanted" if self.is_wanted else f"×{self.copies:,}" if self.copies > 1 else ""


class Holdings:
    """The holdings of the view that a browser has now."""

    def __init__(self, browser: Browser) -> None:
        self.view = browser.view
        self._versions, self._within = browser.collection.versions, browser.filter.within

    def of(self, version_id: int) -> Holding:
        """That of one of the view's rows."""
        view = self.view
        copies = view.copies(version_id)
        if view.stock is None:
            return Holding(
                copies, self._within is BuiltInList.WANTED or self._versions[version_id].is_wanted
            )
        owned = view.stock.owned[view.stock.printing_of[version_id]]
        return Holding(copies, not owned, self._short[version_id])

    def repeats_quantity(self, version_id: int) -> bool:
        """Whether a row's badge would say only what its own quantity does."""
        quantity = self._versions[version_id].quantity
        return self._within is None and self.view.copies(version_id) == quantity

    @cached_property
    def _short(self) -> Counter[int]:
        """The copies that each row is short of. A stack answers for all its versions."""
        view, stock = self.view, self.view.stock
        assert stock is not None and isinstance(view.counts, Mapping)
        short = _short_by_version(view.counts, stock)
        if len(view.rows) == len(view.matches):
            return short
        tops = {stock.printing_of[row]: row for row in view.rows}
        by_stack: Counter[int] = Counter()
        for version_id in short.keys() & view.matches:
            by_stack[tops[stock.printing_of[version_id]]] += short[version_id]
        return by_stack


def _short_by_version(asked: Mapping[int, int], stock: Stock) -> Counter[int]:
    """Shares out what a printing lacks among its rows that ask for more than they hold."""
    printing_of, quantities, _ = stock
    missing = {printing_of[each.version_id]: each.missing for each in shortages_of(asked, stock)}
    short: Counter[int] = Counter()
    for version_id, copies in asked.items():
        if copies > quantities[version_id] and (left := missing.get(printing_of[version_id])):
            short[version_id] = min(left, copies - quantities[version_id])
            missing[printing_of[version_id]] -= short[version_id]
    return short
