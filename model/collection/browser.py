"""A collection as one collector is looking at it."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

from model.collection.change import Change
from model.collection.collection import Collection
from model.collection.columns import (
    COPIES,
    DAMAGE,
    Sort,
    all_columns,
    columns_of,
    own_column,
    typed_columns,
)
from model.collection.filter import Filter
from model.collection.index import Index, OutOfTime, search_text
from model.collection.kinds import Kind
from model.collection.list_contents import Overview, overview_of
from model.collection.selection import Selection
from model.collection.view import View, in_order, ordered, unordered_view
from model.trading import Card

T = TypeVar("T")

MOST_COLUMNS_PREPARED = 50
"""Each takes memory for every card, so the owner's further columns are indexed only to sort."""


class _Last(Generic[T]):
    """One result, which holds until the entries or the question are others."""

    def __init__(self) -> None:
        self._held: tuple[Sequence[int], object, T] | None = None

    def get(self, entries: Sequence[int], question: object) -> T | None:
        held = self._held
        return held[2] if held and held[0] is entries and held[1] == question else None

    def put(self, entries: Sequence[int], question: object, result: T) -> None:
        self._held = entries, question, result


class Browser:
    """The filter, sort, stacking and selection, and the `view` that they give.

    Set `filter`, `sort` or `stacked`, or edit the collection, then call `refresh`. Making a
    browser takes next to no time: its first view is the plain list, without totals.
    """

    def __init__(self, collection: Collection) -> None:
        self.collection = collection
        self.filter = Filter()
        self.sort: Sort | None = None
        self.stacked = False
        self.view = View(collection.entries, collection.entries)
        self.selection = Selection()
        self.selection.show(self.view.rows, (), 0)
        self.index = Index(collection.versions, collection.rewritten)
        self._powers: tuple[Sequence[int], Counter[int]] = (), Counter()
        self.overview: Overview | None = None
        """The lists, as they were at the last `count_lists`."""
        self._counted: Sequence[int] | None = None
        self._unordered: _Last[View] = _Last()
        self._order: _Last[Sequence[int]] = _Last()
        self._seen: Change | None = collection.last_change

    @property
    def is_behind(self) -> bool:
        """Whether the collection has been edited since the view was made."""
        return self.collection.last_change is not self._seen

    def refresh(self, seconds: float = math.inf) -> bool:
        """Bring the view up to date, and select what the last edit brought in.

        Returns False, with the view as it was, if indexing needs more than `seconds`; call again.
        """
        if self.sort:  # Its columns may have gone, or have another kind.
            now = {column: column for column in columns_of(self.collection)}
            levels = (each for each in self.sort.levels if each.column in now)
            self.sort = Sort.by(Sort(now[each.column], each.descending) for each in levels)
        change = self.collection.last_change if self.is_behind else None
        self.index.allow(seconds)
        try:
            view = self._build_view()
            for looser in (Filter(within=self.filter.within), Filter()):
                if change and self._hides_arrivals(view, change):
                    self.filter = looser
                    view = self._build_view()
        except OutOfTime:
            return False
        wanted, current = self._selection_after(change)
        self.selection.show(
            view.rows, view.rows_for(wanted), self.selection.cursor if change else 0, current
        )
        self.view, self._seen = view, self.collection.last_change
        return True

    def following(self, collection: Collection, keys: Mapping[int, int]) -> Browser:
        """A browser of another collection, with this filter, sort and selection.

        `keys` has each card's key there, by its key here.
        """
        browser = Browser(collection)
        browser.filter, browser.sort, browser.stacked = self.filter, self.sort, self.stacked
        browser.refresh()
        key_of = dict(zip(self.collection.entries, self.collection.keys, strict=True))
        entry_of = dict(zip(collection.keys, collection.entries, strict=True))

        def rows_for(entries: Sequence[int]) -> list[int]:
            found = (keys.get(key_of.get(entry, -1), -1) for entry in entries)
            return list(browser.view.rows_for([entry_of[key] for key in found if key in entry_of]))

        current = next(iter(rows_for(self.current_entries)), None)
        wanted = rows_for(self.selected_entries)
        browser.selection.show(browser.view.rows, wanted, self.selection.cursor, current)
        return browser

    def prepare(self, seconds: float) -> bool:
        """Index ahead for later searches and sorts. Returns whether all of that is done."""
        self.index.allow(seconds)
        titles = typed_columns(self.collection.columns)[:MOST_COLUMNS_PREPARED]
        own = [own_column(self.collection, title) for title in titles]
        keys = [COPIES.key, *(column.key for column in (*all_columns(()), *own))]
        keys += (column.folded_text for column in own if column.kind is Kind.CHOICE)
        try:
            for fact in (search_text, self.index.design, self.index.printing, *keys):
                self.index.values(fact)
            entries = self.collection.entries
            if self.sort and self._order.get(entries, self._sort_keys) is None:
                self._order.put(entries, self._sort_keys, in_order(entries, self.index, self.sort))
        except OutOfTime:
            return False
        return True

    def count_lists(self, seconds: float = math.inf) -> bool:
        """Bring `overview` up to date. Returns False if that needs more than `seconds`."""
        held = self.collection
        if self._counted is not held.entries:
            self.index.allow(seconds)
            try:
                self.overview = overview_of(
                    held.entries, self.index, held.roles.lists, held.kept_lists
                )
            except OutOfTime:
                return False
            self._counted = held.entries
        return True

    def card_at(self, row: int) -> Card:
        """The card in this row of the view."""
        return self.collection.versions[self.view.rows[row]]

    @property
    def current_card(self) -> Card | None:
        """The card that stands for the selection."""
        entry = self.selection.current
        return None if entry is None else self.collection.versions[entry]

    @property
    def current_entries(self) -> list[int]:
        """The entry that stands for the selection, with every copy if it tops a stack."""
        entry = self.selection.current
        return [] if entry is None else self.view.unstacked([entry])

    @property
    def selected_entries(self) -> list[int]:
        """The selected entries, with every copy in a selected stack."""
        return self.view.unstacked(self.selection.entries)

    @property
    def selected_count(self) -> int:
        """How many cards are selected, with every copy in a selected stack."""
        return sum(map(self.view.copies, self.selection.entries))

    def copies_of(self, entry: int) -> int:
        """How many of this card the whole collection holds. May raise `OutOfTime`."""
        design: int = self.index.values(self.index.design)[entry]
        return self.index.copies(self.collection.entries)[design]

    def rank_of(self, entry: int) -> int:
        """Its place by average damage among all the cards; ties share. May raise `OutOfTime`."""
        power_of, entries = self.index.values(DAMAGE.key), self.collection.entries
        if self._powers[0] is not entries:
            self._powers = entries, Counter(map(power_of.__getitem__, entries))
        own = power_of[entry]
        return 1 + sum(count for power, count in self._powers[1].items() if power > own)

    def shown_cards(self) -> list[Card]:
        """Every card that passes the filter, in the order shown."""
        return self.collection.cards_of(self.view.matches)

    def select_most_powerful(self) -> None:
        """Select the most powerful of the cards that pass the filter."""
        if self.view.totals and self.view.totals.most_powerful is not None:
            (row,) = self.view.rows_for([self.view.totals.most_powerful])
            self.selection.select(self.view.rows.index(row))

    def _build_view(self) -> View:
        collection, columns = self.collection, columns_of(self.collection)
        self.index.tell_apart_without(
            frozenset([*collection.read_only.formulas, *collection.read_only.beside])
        )
        entries, index = collection.entries, self.index
        # Columns that are equal may yet differ in kind or format.
        asked = self.filter, list(map(vars, columns))
        if (view := self._unordered.get(entries, asked)) is None:
            view = unordered_view(entries, index, self.filter, columns)
            self._unordered.put(entries, asked, view)
        order = self._order.get(entries, self._sort_keys) or ()
        return ordered(view, index, self.sort, self.stacked, order)

    @property
    def _sort_keys(self) -> object:
        return self.sort and [(level.column.key, level.descending) for level in self.sort.levels]

    def _selection_after(self, change: Change | None) -> tuple[list[int], int | None]:
        """The entries to select, and the one to put the cursor on."""
        selection = self.selection
        current = selection.current
        if change is None or not change.added:
            return selection.entries, current
        successors = {entry: change.added.get(place) for place, entry in change.removed.items()}
        is_general = change.is_about_a_column or not change.is_edit
        if is_general or any(entry in selection for entry in successors):
            # An edit of the selection leaves it whole, with the cards that needed no change.
            followed = (successors.get(entry, entry) for entry in selection.entries)
            kept = [entry for entry in followed if entry is not None]
            return kept, None if current is None else successors.get(current, current)
        return list(change.added.values()), None

    def _hides_arrivals(self, view: View, change: Change) -> bool:
        """Whether cards or copies were added out of sight, which would look like a failure."""
        if not self.filter.is_active:
            return False
        arrivals = {entry for place, entry in change.added.items() if place not in change.removed}
        if len(change.removed) == len(arrivals) == 1:
            had, has = (
                sum(card.quantity for card in self.collection.cards_of(entries.values()))
                for entries in (change.removed, change.added)
            )
            if had == has:  # A copy has only moved to a row of its own.
                return False
        if not arrivals and len(change.added) == len(change.removed) == 1:
            (old,), (new,) = change.removed.values(), change.added.values()
            before, after = self.collection.cards_of((old, new))
            if after.quantity > before.quantity and old not in self.view.matches:
                arrivals = {new}
        return bool(arrivals) and bool(arrivals.difference(view.matches))
