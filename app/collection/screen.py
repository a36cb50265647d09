"""Look through, add to and tidy up a collection of trading cards."""

from __future__ import annotations

import math
import tkinter as tk
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from app.collection.actions import CardActions
from app.collection.bars.filters import FilterBar
from app.collection.bars.summary import SummaryBar
from app.collection.bars.toolbar import Toolbar
from app.collection.chores import Chores
from app.collection.commands import Commands
from app.collection.memory import free_gradually
from app.collection.options import CARD_WIDTHS, GALLERY, STATISTICS, STORE, Options, parse_options
from app.collection.stage import Stage
from app.shell.collection.jobs import MANY_CARDS
from app.shell.screen import Screen, Shell
from app.widgets.commands import Command, has_shortcut_modifier
from app.widgets.timer import Timer
from model.collection import Filter
from model.collection.browser import Browser
from model.collection.columns import Sort

_INDEXING_SLICE_SECONDS = 0.012


class CollectionScreen(Screen):
    rules = (
        (
            "Finding cards",
            "Just start typing: the search looks through names, moves and your own columns, "
            "whatever the case and accents. The type chips, Shiny only, Duplicates only and the "
            "ranges all combine with it, and Esc clears them all. The totals, the statistics, "
            "exports and printing follow the filter.",
        ),
        (
            "Changing cards",
            "Select with the arrow keys or the mouse; Shift extends the selection and Ctrl or "
            "Command adds to it. Enter edits a card, and a right click lists the rest. Nothing "
            "asks whether you are sure, because every change can be undone. Rows can be copied to "
            "a spreadsheet and pasted from one.",
        ),
        (
            "Damage",
            "A card's damage is the mean of its moves, and the most powerful card has the highest. "
            "Figures are cut to one decimal, not rounded.",
        ),
        (
            "Your own columns",
            "Edit ▸ Add a column makes room for a price, a condition or notes. The column shows in "
            "the table, in the editor and under the large card, and is saved with the cards.",
        ),
    )

    def __init__(self, parent: tk.Misc, shell: Shell) -> None:
        super().__init__(parent, shell)
        self.is_shown = False
        self._store = shell.store(*STORE)
        self.options = self._store.load(parse_options) or Options()
        self.chores = Chores(self)
        self._restorer = Timer(self, self._restore)
        self._must_restore = True
        self.is_starting = True
        self.files = shell.open_collection
        self.files.subscribe(self._adopt)
        self.browser = Browser(self.files.collection)
        self.actions = CardActions(self)
        self.menus = Commands(self)
        self._toolbar = Toolbar(
            self,
            self.files,
            self.menus.more,
            lambda mode: self.set_options(mode=mode),
            self.menus.add_card,
        )
        self.filters = FilterBar(self, self.set_filter, self.menus.arrangement, self.zoom_by)
        self.stage = Stage(self)
        self._summary = SummaryBar(self, self.clear_filter, self.show_most_powerful)
        for row, part in enumerate((self._toolbar, self.filters, self.stage, self._summary)):
            part.grid(row=row, column=0, sticky="nsew")
        self.grid_propagate(False)
        self.rowconfigure(2, weight=1)
        self.columnconfigure(0, weight=1)
        for key in ("<Down>", "<Return>", "<KP_Enter>"):
            self.filters.search.bind(key, self._leave_search)
        self.winfo_toplevel().bind("<Key>", self._search_on_typing, add=True)
        self._adopt()

    @property
    def is_indexing(self) -> bool:
        """Whether cards are still being indexed between events."""
        return self._refresh in self.chores or self._index_ahead in self.chores

    def commands(self) -> Sequence[Command]:
        return self.menus.menu_bar()

    def subtitle(self) -> str:
        return f"*{self.files.title}" if self.files.collection.is_modified else self.files.title

    def on_show(self) -> None:
        self.is_shown = True
        self.stage.take_focus()
        self._restorer.start(1)

    def on_hide(self) -> None:
        self.is_shown = False
        self._restorer.cancel()

    def open_file(self, path: Path) -> None:
        """Open this file in place of the collection that was open last time."""
        if self._must_restore:
            self._restore(path)
        else:
            self.files.open(path)

    def catch_up(self) -> None:
        """Finish now a refresh that a large edit has left to be done between events."""
        if self.browser.is_behind:
            self._refresh(math.inf)

    def set_filter(self, wanted: Filter) -> None:
        self.browser.filter = wanted
        self._refresh()

    def narrow_filter(self, **conditions: Any) -> None:
        self.set_filter(replace(self.browser.filter, **conditions))

    def clear_filter(self) -> None:
        self.filters.reset(Filter())
        self.set_filter(Filter())
        self.stage.take_focus()

    def sort_by(self, sort: Sort | None) -> None:
        self.browser.sort = sort
        self._refresh()

    def select_all(self) -> None:
        self.browser.selection.select_all()
        self.stage.show_selection()

    def show_most_powerful(self) -> None:
        if self.options.mode == STATISTICS:
            self.set_options(mode=GALLERY)
        self.browser.select_most_powerful()
        self.stage.show_selection(reveal=True)
        self.stage.take_focus()

    def zoom_by(self, steps: int) -> None:
        self.set_options(zoom=max(0, min(self.options.zoom + steps, len(CARD_WIDTHS) - 1)))

    def set_options(self, **changes: Any) -> None:
        """Change some of the `Options`, and keep them for next time."""
        before, self.options = self.options, self.options._replace(**changes)
        if self.options != before:
            self._store.save(self.options._asdict())
        if self.options.stacked != before.stacked:
            self._refresh()
        else:
            self._show()

    def _restore(self, path: Path | None = None) -> None:
        """Open the first collection: the one asked for, recovered work, or the last one."""
        if not self._must_restore:
            return
        self._must_restore = False
        try:
            if path is not None:
                self.files.open(path)
            self.files.restore(reopen=path is None)
        finally:
            self.is_starting = False
            self._show()

    def _adopt(self) -> None:
        """Show the collection that has just been opened."""
        if len(closed := self.browser.collection.versions) > MANY_CARDS:
            free_gradually(self.chores, closed, lambda: len(self.files.collection) <= MANY_CARDS)
        self.browser = Browser(self.files.collection)
        self.files.collection.subscribe(self._on_collection_change)
        self.filters.reset(Filter())
        self._show()
        self._refresh(0)
        self.shell.refresh_title()
        if self.is_shown:
            self.shell.notify("")  # What it said was about the last collection.
            self.stage.take_focus()

    def _on_collection_change(self) -> None:
        self.shell.refresh_title()
        if self.browser.is_behind:
            self._refresh()

    def _refresh(self, seconds: float = _INDEXING_SLICE_SECONDS) -> None:
        """Update the view now or, if many cards are new, between events as soon as may be."""
        self.chores.drop(self._refresh)
        self.chores.drop(self._index_ahead)
        self.browser.stacked = self.options.stacked
        if self.browser.refresh(seconds):
            self._show()
            self.chores.add(self._index_ahead)
        else:
            self.chores.add(self._refresh)

    def _index_ahead(self) -> None:
        if self.browser.prepare(_INDEXING_SLICE_SECONDS):
            self.stage.details.update_facts()
        else:
            self.chores.add(self._index_ahead)

    def _show(self) -> None:
        browser, options = self.browser, self.options
        has_cards = len(browser.collection) > 0
        self._toolbar.show(options.mode, has_cards)
        self.filters.show(browser.filter)
        self.filters.show_counts(browser.view.by_type)
        self.filters.show_zoom(options.zoom if options.mode == GALLERY else None)
        self._summary.show(browser)
        for bar in (self.filters, self._summary):
            bar.grid() if has_cards else bar.grid_remove()
        self.stage.show()

    def _search_on_typing(self, event: tk.Event[tk.Misc]) -> None:
        """A letter starts a search from anywhere on the screen but a field."""
        is_letter = event.char.isalnum() and not has_shortcut_modifier(event)
        is_free = not isinstance(event.widget, tk.Entry | tk.Menu | str)
        if is_letter and is_free and self.is_shown and len(self.browser.collection):
            self.filters.focus_search(event.char)

    def _leave_search(self, _: tk.Event[tk.Misc]) -> str:
        self.stage.take_focus()
        return "break"
