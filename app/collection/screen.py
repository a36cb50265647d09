"""Look through, add to and tidy up a collection of trading cards."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from app.collection import arrangements
from app.collection.actions import CardActions
from app.collection.bars.filters import FilterBar
from app.collection.bars.summary import SummaryBar
from app.collection.bars.toolbar import Toolbar
from app.collection.commands import collection_commands
from app.collection.help import RULES
from app.collection.options import GALLERY, STATISTICS, STORE
from app.collection.state import CollectionState
from app.collection.view import CollectionView
from app.shell.screen import Screen, Shell
from app.widgets.buttons import refresh_buttons
from app.widgets.commands import has_shortcut_modifier
from app.widgets.timer import Timer
from model.collection import Filter
from model.collection.browser import Browser
from model.collection.columns import Sort


class CollectionScreen(Screen):
    rules = RULES

    def __init__(self, parent: tk.Misc, shell: Shell) -> None:
        super().__init__(parent, shell)
        self.open_collection = shell.open_collection
        self._restorer = Timer(self, self._restore)
        self._must_restore = True
        self.collection_state = state = CollectionState(
            self,
            shell.store(*STORE),
            arrangements.Arrangements(shell.store(*arrangements.STORE)),
            lambda: self.open_collection.path,
            self._show,
            lambda: self.view.details.update_facts(),
        )
        self.actions = CardActions(
            self,
            state,
            self.open_collection,
            notify=shell.notify,
            offer_undo=self._offer_undo,
            on_editor_closed=lambda: self.view.take_focus(),
        )
        self.commands_by_id = commands = collection_commands(
            state,
            self.actions,
            self.open_collection,
            notify=shell.notify,
            find=lambda: self.filters.focus_search(),
            clear_filter=self.clear_filter,
            select_all=self.select_all,
            show_most_powerful=self.show_most_powerful,
        )
        toolbar = Toolbar(self, commands)
        self.filters: FilterBar = FilterBar(self, commands, state.set_filter)
        self.view: CollectionView = CollectionView(
            self,
            state,
            commands,
            self.actions,
            shell.preferences,
            self.open_collection.picture_path,
        )
        self._summary = SummaryBar(self, commands)
        for row, part in enumerate((toolbar, self.filters, self.view, self._summary)):
            part.grid(row=row, column=0, sticky="nsew")
        self.grid_propagate(False)
        self.rowconfigure(2, weight=1)
        self.columnconfigure(0, weight=1)
        for key in ("<Down>", "<Return>", "<KP_Enter>"):
            self.filters.search.bind(key, self._leave_search)
        self.winfo_toplevel().bind("<Key>", self._search_on_typing, add=True)
        self.open_collection.subscribe(self._on_opened, self._on_reloaded)
        self._on_opened()

    @property
    def browser(self) -> Browser:
        return self.collection_state.browser

    @property
    def is_indexing(self) -> bool:
        """Whether cards are still being indexed between events."""
        return self.collection_state.is_indexing

    def subtitle(self) -> str:
        star = "*" if self.open_collection.collection.is_modified else ""
        return star + self.open_collection.title

    def on_show(self) -> None:
        self.view.is_shown = True
        self.view.take_focus()
        self._restorer.start(1)

    def on_hide(self) -> None:
        self.view.is_shown = False
        self._restorer.cancel()

    def open_file(self, path: Path) -> None:
        """Open this file in place of the collection that was open last time."""
        if self._must_restore:
            self._restore(path)
        else:
            self.open_collection.open(path)

    def catch_up(self) -> None:
        self.collection_state.catch_up()

    def set_filter(self, wanted: Filter) -> None:
        self.collection_state.set_filter(wanted)

    def narrow_filter(self, **conditions: Any) -> None:
        self.collection_state.narrow_filter(**conditions)

    def sort_by(self, sort: Sort | None) -> None:
        self.collection_state.sort_by(sort)

    def zoom_by(self, steps: int) -> None:
        self.collection_state.zoom_by(steps)

    def set_options(self, **changes: Any) -> None:
        self.collection_state.set_options(**changes)

    def clear_filter(self) -> None:
        self.filters.reset(Filter())
        self.set_filter(Filter())
        self.view.take_focus()

    def select_all(self) -> None:
        self.browser.selection.select_all()
        self.view.show_selection()

    def show_most_powerful(self) -> None:
        if self.collection_state.options.mode == STATISTICS:
            self.set_options(mode=GALLERY)
        self.browser.select_most_powerful()
        self.view.show_selection(reveal=True)
        self.view.take_focus()

    def _restore(self, path: Path | None = None) -> None:
        """Open the first collection: the one asked for, recovered work, or the last one."""
        if not self._must_restore:
            return
        self._must_restore = False
        try:
            if path is not None:
                self.open_collection.open(path)
            self.open_collection.restore(reopen=path is None)
        finally:
            self.view.is_starting = False
            self._show()

    def _on_opened(self) -> None:
        self.filters.reset(Filter())
        self.collection_state.browse(self.open_collection.collection)
        self.collection_state.collection.subscribe(self.shell.refresh_title)
        self.shell.refresh_title()
        if self.view.is_shown:
            self.shell.notify("")  # What it said was about the last collection.
            self.view.take_focus()

    def _on_reloaded(self, keys: Mapping[int, int]) -> None:
        collection = self.open_collection.collection
        with self.view.keeping_place():
            self.collection_state.follow(collection, keys)
        collection.subscribe(self.shell.refresh_title)
        self.shell.refresh_title()

    def _show(self) -> None:
        self.filters.show(self.browser, can_zoom=self.collection_state.options.mode == GALLERY)
        self._summary.show(self.browser)
        for bar in (self.filters, self._summary):
            bar.grid() if self.collection_state.has_cards() else bar.grid_remove()
        self.view.show()
        refresh_buttons(self)

    def _offer_undo(self, done: str) -> None:
        keys = self.commands_by_id["edit.undo"].accelerator
        self.shell.notify(f"{done} {keys} takes that back.")

    def _search_on_typing(self, event: tk.Event[tk.Misc]) -> None:
        """A letter starts a search from anywhere on the screen but a field."""
        is_letter = event.char.isalnum() and not has_shortcut_modifier(event)
        is_free = not isinstance(event.widget, tk.Entry | tk.Menu | str)
        if is_letter and is_free and self.view.is_shown and self.collection_state.has_cards():
            self.filters.focus_search(event.char)

    def _leave_search(self, _: tk.Event[tk.Misc]) -> str:
        self.view.take_focus()
        return "break"
