"""What the screen shows: the browser and the view options, kept up to date."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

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

_STEP_SECONDS = 0.008


class CollectionState:
    """Calls `on_change` when the rows or the options have changed.

    After many cards arrive, that is only once they are indexed, between events. `on_indexed`
    follows when every later search and sort is prepared too.
    """

    def __init__(
        self,
        widget: tk.Misc,
        store: Store,
        arrangements: Arrangements,
        path: Callable[[], Path | None],
        on_change: Callable[[], object],
        on_indexed: Callable[[], object],
    ) -> None:
        self.browser = Browser(Collection())
        self.options = Options(**store.load(parse_options) or {})
        self._widget, self._store = widget, store
        self._on_change, self._on_indexed = on_change, on_indexed
        self._indexing = IdleTask(widget)
        self._arrangements, self._path = arrangements, path
        self._last_change = self.collection.last_change

    @property
    def collection(self) -> Collection:
        return self.browser.collection

    @property
    def arrangement(self) -> Arrangement:
        return self._arrangements.current

    @property
    def is_indexing(self) -> bool:
        return self._indexing.is_running

    def browse(self, collection: Collection) -> None:
        """Show another collection, at first without its totals."""
        self.browser = Browser(collection)
        self.browser.stacked = self.options.stacked
        self._arrangements.open(self._path())
        self._watch(collection)
        self._apply_arrangement()
        self._on_change()
        self._refresh(0)

    def follow(self, collection: Collection, keys: Mapping[int, int]) -> None:
        """Show the collection that has taken the place of this one, in the same way."""
        self.catch_up()
        browser = self.browser
        collection.chosen_kinds = dict(self.arrangement.kinds)
        self.browser = run_job(
            self._widget, "Sorting the cards", lambda _: browser.following(collection, keys)
        )
        self._watch(collection)
        self._on_change()
        self._indexing.start(self._index(is_current=True))

    def catch_up(self) -> None:
        """Finish now the rows that a large edit has left to be made between events."""
        if self.browser.is_behind:
            self.browser.refresh()
            self._refresh()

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
        if changes.keys() & {"sort", "kinds"}:
            self._apply_arrangement()
            self._refresh()
        else:
            self._on_change()

    def set_options(self, **changes: Any) -> None:
        """Change some of the `Options`. Only those are stored: another window may set the rest."""
        self.options = self.options._replace(**changes)
        self._store.update(changes, parse_options)
        if self.options.stacked != self.browser.stacked:
            self.browser.stacked = self.options.stacked
            self._refresh()
        else:
            self._on_change()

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
        collection.subscribe(self._on_edit)

    def _apply_arrangement(self) -> None:
        self.collection.chosen_kinds = dict(self.arrangement.kinds)
        self.browser.sort = self.arrangement.sort_among(columns_of(self.collection))

    def _on_edit(self) -> None:
        change = self.collection.last_change
        if change and change is not self._last_change:
            self._last_change = change
            if change.renamed:
                self._arrangements.rename_columns(change.renamed)
                self.browser.filter = self.browser.filter.renamed(change.renamed)
            if change.columns_before != change.columns_after:
                self._apply_arrangement()
        if not self.collection.is_modified:
            self._arrangements.note_saved(self._path())
        if self.browser.is_behind:
            self._refresh(0)  # A large edit has held the window up long enough.

    def _refresh(self, seconds: float = _STEP_SECONDS) -> None:
        if is_current := self.browser.refresh(seconds):
            self._on_change()
        self._indexing.start(self._index(is_current))

    def _index(self, is_current: bool) -> Iterator[None]:
        if not is_current:
            while not self.browser.refresh(_STEP_SECONDS):
                yield
            self._on_change()
            yield
        while not self.browser.prepare(_STEP_SECONDS):
            yield
        self._on_indexed()
