"""What the screen shows: the browser and the view options, kept up to date."""

from __future__ import annotations

import math
import tkinter as tk
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from app.collection.arrangements import Arrangements
from app.collection.layout import CARD_WIDTHS
from app.collection.options import GALLERY, STATISTICS, Options, parse_options
from app.storage import Store
from app.widgets.idle import IdleTask
from app.widgets.jobs import run_job
from model.collection import Collection, Filter
from model.collection.arrangement import Arrangement, levels_of
from model.collection.browser import Browser
from model.collection.columns import Sort, columns_of
from model.collection.list_contents import NamedList, Overview
from model.collection.list_edits import empty_lists
from model.collection.saved_filters import FilterCounts, Steps

_STEP_SECONDS = 0.008
_COUNTED_AT_ONCE = 1000


class Listener(NamedTuple):
    """What the state tells the screen."""

    on_change: Callable[[], object]
    """The rows or the options have changed. After many cards arrive, only once they are indexed."""
    on_lists_counted: Callable[[], object]
    on_indexed: Callable[[], object]
    """Every later search and sort is prepared."""
    on_filter_given_up: Callable[[Filter], object]
    """This filter would have hidden a card that was just added."""


class CollectionState:
    def __init__(
        self,
        widget: tk.Misc,
        store: Store,
        arrangements: Arrangements,
        path: Callable[[], Path | None],
        listener: Listener,
    ) -> None:
        self.browser = Browser(Collection())
        self.options = Options(**store.load(parse_options) or {})
        self._widget, self._store = widget, store
        self._listener = listener
        self._is_narrow = self._rail_while_narrow = False
        self._indexing = IdleTask(widget)
        self._arrangements, self._path = arrangements, path
        self._watch(self.collection)

    @property
    def collection(self) -> Collection:
        return self.browser.collection

    @property
    def arrangement(self) -> Arrangement:
        return self._arrangements.current

    @property
    def overview(self) -> Overview:
        """The lists. After an edit of a large collection, they are a moment out of date."""
        return self.browser.overview or Overview()

    @property
    def current_list(self) -> NamedList | None:
        """The owner's list that is showing, if one is."""
        return self.overview.named(self.browser.filter.within)

    @property
    def shows_rail(self) -> bool:
        wanted = self._rail_while_narrow if self._is_narrow else self.options.rail
        return wanted and self.has_cards()

    @property
    def shows_details(self) -> bool:
        return self.options.details and not (self._is_narrow and self.shows_rail)

    @property
    def is_indexing(self) -> bool:
        return self._indexing.is_running

    def browse(self, collection: Collection) -> None:
        """Show another collection, at first without its totals."""
        self.browser = Browser(collection)
        self.browser.stacked = self.options.stacked
        self._arrangements.open(self._path())
        collection.kept_lists = self.arrangement.empty_lists
        self._watch(collection)
        self._apply_arrangement()
        self._listener.on_change()
        self._refresh(0)

    def follow(self, collection: Collection, keys: Mapping[int, int]) -> None:
        """Show the collection that has taken the place of this one, in the same way."""
        self.catch_up()
        browser = self.browser
        collection.chosen_kinds = dict(self.arrangement.kinds)
        collection.kept_lists = empty_lists(self.collection)
        self.browser = run_job(
            self._widget, "Sorting the cards", lambda _: browser.following(collection, keys)
        )
        self._watch(collection)
        self._refresh(math.inf)

    def catch_up(self) -> None:
        """Finish now the rows that a large edit has left to be made between events."""
        if self.browser.is_behind:
            self._refresh(math.inf)

    def set_filter(self, wanted: Filter) -> None:
        self.browser.filter = wanted
        self._refresh()

    def narrow_filter(self, **conditions: Any) -> None:
        self.set_filter(replace(self.browser.filter, **conditions))

    def sort_by(self, sort: Sort | None) -> None:
        self.arrange(sort=levels_of(sort))

    def arrange(self, **changes: Any) -> None:
        """Change some parts of this file's `Arrangement`, store them and show them."""
        self._arrangements.change(**changes)
        if changes.keys() & {"sort", "kinds", "filters"}:
            self._apply_arrangement()
            self._refresh()
        else:
            self._listener.on_change()

    def set_options(self, **changes: Any) -> None:
        """Change some of the `Options`. Only those are stored: another window may set the rest."""
        self.options = self.options._replace(**changes)
        self._store.update(changes, parse_options)
        if self.options.stacked != self.browser.stacked:
            self.browser.stacked = self.options.stacked
            self._refresh()
        else:
            self._listener.on_change()

    def set_narrow(self, is_narrow: bool) -> None:
        """Note whether the screen is too narrow for both the rail and the detail pane."""
        if is_narrow != self._is_narrow:
            self._is_narrow = is_narrow
            self._listener.on_change()

    def toggle_rail(self) -> None:
        if self._is_narrow:
            self._rail_while_narrow = not self._rail_while_narrow
            self._listener.on_change()
        else:
            self.set_options(rail=not self.options.rail)

    def toggle_details(self) -> None:
        wanted = not self.shows_details
        self._rail_while_narrow &= not wanted
        self.set_options(details=wanted)

    def counted_list(self, name: str) -> NamedList | None:
        """A list as it is now, unless counting that would hold the window up."""
        return self.overview.named(name) if len(self.collection) <= _COUNTED_AT_ONCE else None

    def zoom_by(self, steps: int) -> None:
        self.set_options(zoom=max(0, min(self.options.zoom + steps, len(CARD_WIDTHS) - 1)))

    def can_zoom_by(self, steps: int) -> bool:
        return self.options.mode == GALLERY and 0 <= self.options.zoom + steps < len(CARD_WIDTHS)

    def has_cards(self) -> bool:
        return len(self.collection) > 0

    def has_rows(self) -> bool:
        return len(self.browser.view.rows) > 0

    def shows_rows(self) -> bool:
        return self.has_rows() and self.options.mode != STATISTICS

    def rows_selected(self) -> int:
        """How many selected rows there are to act on: none while they are out of sight or date."""
        is_usable = self.shows_rows() and not self.browser.is_behind
        return len(self.browser.selection) if is_usable else 0

    def has_selection(self) -> bool:
        return self.rows_selected() > 0

    def _watch(self, collection: Collection) -> None:
        self._last_change = collection.last_change
        self.steps = Steps(collection, lambda filters: self.arrange(filters=filters))
        self.filter_counts = FilterCounts(self.browser)
        collection.subscribe(self._on_edit)

    def _apply_arrangement(self) -> None:
        self.collection.chosen_kinds = dict(self.arrangement.kinds)
        self.browser.sort = self.arrangement.sort_among(columns_of(self.collection))

    def _on_edit(self) -> None:
        collection, change = self.collection, self.collection.last_change
        if change and change is not self._last_change:
            self._last_change = change
            self._arrangements.follow(change)
            self.browser.filter = self.browser.filter.after(change)
            if change.columns_before != change.columns_after:
                self._apply_arrangement()
        if not collection.is_modified:
            self._arrangements.note_saved(self._path(), empty_lists(collection))
        if self.browser.is_behind:
            # A large edit has held the window up long enough. Results come while the user works.
            self._refresh(0 if change and change.is_edit else math.inf)

    def _refresh(self, seconds: float = _STEP_SECONDS) -> None:
        self._indexing.start(self._index(is_current=self._try_refresh(seconds)))

    def _try_refresh(self, seconds: float) -> bool:
        before = self.browser.filter
        if not self.browser.refresh(seconds):
            return False
        if len(self.collection) <= _COUNTED_AT_ONCE:
            self.browser.count_lists()
        self._listener.on_change()
        if self.browser.filter != before:
            self._listener.on_filter_given_up(before)
        return True

    def _index(self, is_current: bool) -> Iterator[None]:
        while not is_current:
            is_current = self._try_refresh(_STEP_SECONDS)
            yield
        overview = self.browser.overview
        while not self.browser.count_lists(_STEP_SECONDS):
            yield
        if self.browser.overview is not overview:
            self._listener.on_lists_counted()
            yield
        counted = dict(self.filter_counts.copies)
        while self.filter_counts.count_next(self.arrangement.filters, _STEP_SECONDS):
            yield
        if self.filter_counts.copies != counted:
            self._listener.on_lists_counted()
            yield
        while not self.browser.prepare(_STEP_SECONDS):
            yield
        self._listener.on_indexed()
