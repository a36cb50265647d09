"""The middle of the screen, which shows the gallery, the table, the statistics or the welcome."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property, partial
from tkinter import ttk
from typing import TYPE_CHECKING

from app.art.trading.pictures import PicturePath
from app.collection.actions import CardActions
from app.collection.commands import context_commands
from app.collection.heading_commands import heading_commands
from app.collection.layout import CARD_WIDTHS, pane_width
from app.collection.options import GALLERY, STATISTICS
from app.collection.state import CollectionState
from app.collection.views.detail import DetailPane
from app.collection.views.gallery import Gallery
from app.collection.views.rows import RowEvents, RowsView
from app.collection.views.table import CardTable
from app.collection.views.welcome import EmptyList, Welcome
from app.shell.preferences import Preferences
from app.widgets.input.commands import CommandMenu, Commands
from app.widgets.tasks.timer import Timer
from app.widgets.theme import px
from model.collection.columns.column import Column

if TYPE_CHECKING:
    from app.collection.statistics import StatisticsPanel

_STATISTICS_SETTLE_MS = 120


class CollectionView(ttk.Frame):
    """It takes the focus only while `is_shown`, and offers no welcome while `is_starting`."""

    def __init__(
        self,
        parent: tk.Misc,
        state: CollectionState,
        commands: Commands,
        actions: CardActions,
        preferences: Preferences,
        picture_path: PicturePath,
        dragged: Callable[[int, int], None],
        dropped: Callable[[int, int], None],
    ) -> None:
        super().__init__(parent)
        self.is_shown, self.is_starting = False, True
        self._state, self._actions = state, actions
        context_menu = CommandMenu(self, partial(context_commands, commands))
        edit = partial(commands["card.edit"].run, self)
        events = RowEvents(self.show_selection, edit, context_menu.pop_up, dragged, dropped)
        self.gallery = Gallery(self, state, events, commands, preferences, picture_path)
        self.table = CardTable(self, state, actions, events, self._on_heading_menu)
        self.details = DetailPane(self, state, actions, commands, picture_path)
        self._welcome = Welcome(self, commands, preferences)
        self._empty_list = EmptyList(self, commands)
        self._blank = ttk.Frame(self)
        self._heading: Column | None = None
        self._heading_menu = CommandMenu(
            self, lambda: heading_commands(commands, state, actions, self._heading)
        )
        self._statistics_timer = Timer(self, self._show_statistics)
        self._page: tk.Widget = self._blank
        self.grid_propagate(False)
        self.rowconfigure(0, weight=1)
        self.columnconfigure(0, weight=1)
        self.bind("<Configure>", self._size_details)

    @cached_property
    def statistics(self) -> StatisticsPanel:
        from app.collection.statistics import StatisticsPanel

        return StatisticsPanel(self, self._state, self._actions)

    def show(self) -> None:
        """Bring the right page to the front and up to date."""
        browser, options = self._state.browser, self._state.options
        if browser is not self.gallery.browser:
            for part in (self.gallery, self.table, self.details):
                part.browse(browser)
        self.gallery.card_width = px(CARD_WIDTHS[options.zoom])
        page: tk.Widget = self.gallery if options.mode == GALLERY else self.table
        if not self._state.has_cards():
            # "No cards yet" must not flash up while the last collection is on its way.
            page = self._blank if self.is_starting else self._welcome
        elif options.mode == STATISTICS:
            page = self.statistics
            self._statistics_timer.start(_STATISTICS_SETTLE_MS if page is self._page else 0)
        if page is not self._page:
            self._page.grid_remove()
            if self._page is self._welcome:
                self._welcome.release()
            self._page = page
            page.grid(row=0, column=0, sticky="nsew")
            self.take_focus()
        wanted = browser.filter
        is_empty = self._state.has_cards() and not (self._state.has_rows() or wanted.narrows)
        self._empty_list.show(wanted.within if is_empty else None)
        if isinstance(page, RowsView) and self._state.shows_details and not is_empty:
            self.details.grid(row=0, column=1, sticky="ns")
        else:
            self.details.grid_remove()
        self.show_selection(reveal=True)

    def show_selection(self, reveal: bool = False) -> None:
        self.details.show()
        if isinstance(self._page, RowsView):
            self._page.reveal(with_run=True) if reveal else self._page.redraw()

    @contextmanager
    def keeping_place(self, keys: Mapping[int, int]) -> Iterator[None]:
        """Keep the scrolling and the open cell over a reload. `keys` has new keys by the old."""
        offsets = {rows: rows.scrollbar.offset for rows in (self.gallery, self.table)}
        with self.table.editor.reopening(keys):
            yield
        for rows, offset in offsets.items():
            rows.stay_at(offset)

    def take_focus(self) -> None:
        if not self.is_shown:
            return
        if isinstance(self._page, RowsView):
            self._page.canvas.focus_set()
        elif self._page is self._welcome:
            self._welcome.starter.focus_set()
        elif self._page is not self._blank:
            self.statistics.page.focus_set()
        else:
            self.focus_set()

    def _show_statistics(self) -> None:
        if self.statistics is self._page:
            self.statistics.show()

    def _size_details(self, event: tk.Event[tk.Misc]) -> None:
        self.details.configure(width=pane_width(event.width, event.height))

    def _on_heading_menu(self, column: Column | None, x_root: int, y_root: int) -> None:
        if self.table.editor.finish():
            self._heading = column
            self._heading_menu.pop_up(x_root, y_root)
