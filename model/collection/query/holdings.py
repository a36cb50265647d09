"""How many copies a row on show stands for, beside how many are owned."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from model.collection.query.browser import Browser
from model.collection.query.list_contents import shortages_of
from model.collection.query.stock import Stock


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
        self._within = browser.filter.within

    def of(self, version_id: int) -> Holding:
        """Return the copies shown and missing for a row of the view."""
        copies, stock = self.view.copies(version_id), self.view.stock
        if isinstance(self._within, str):
            is_lacking = not stock.place_of(version_id).copies_of_card
            return Holding(copies, is_lacking, self._short[version_id])
        is_empty = not stock.quantities[version_id]
        printing = stock.rows_of_printing(version_id) if is_empty else ()
        return Holding(copies, not stock.wanted.isdisjoint(printing))

    def repeats_quantity(self, version_id: int) -> bool:
        """Whether a row's badge would say only what its own quantity does."""
        quantity = self.view.stock.quantities[version_id]
        return self._within is None and self.view.copies(version_id) == quantity

    @cached_property
    def _short(self) -> Counter[int]:
        """The copies that each row is short of. A stack answers for all its rows."""
        view = self.view
        assert isinstance(view.counts, Mapping)
        short = _short_by_version(view.counts, view.stock)
        if len(view.rows) == len(view.matches):
            return short
        by_stack: Counter[int] = Counter()
        for version_id, top in view.tops_of(short.keys() & view.matches).items():
            by_stack[top] += short[version_id]
        return by_stack


def _short_by_version(asked: Mapping[int, int], stock: Stock) -> Counter[int]:
    """Shares out what a card lacks among its rows that ask for more than they hold."""
    missing = {stock.place_of(s.version_id).card: s.missing for s in shortages_of(asked, stock)}
    short: Counter[int] = Counter()
    for version_id, copies in asked.items():
        card, lacking = stock.place_of(version_id).card, copies - stock.quantities[version_id]
        if lacking > 0 and missing.get(card):
            short[version_id] = min(missing[card], lacking)
            missing[card] -= short[version_id]
    return short
