"""The middle of the screen, which shows the gallery, the table, the statistics or the welcome."""

from __future__ import annotations

import tkinter as tk
from functools import cached_property
from tkinter import ttk
from typing import TYPE_CHECKING

from app.collection.options import CARD_WIDTHS, GALLERY, STATISTICS
from app.collection.views.detail import DetailPane
from app.collection.views.gallery import Gallery
from app.collection.views.rows import RowEvents, RowsView
from app.collection.views.sheet import Sheet
from app.collection.views.welcome import Welcome
from app.widgets.commands import CommandMenu
from app.widgets.theme import px
from app.widgets.timer import Timer
from model.collection.columns import AnyColumn, Sort

if TYPE_CHECKING:
    from app.collection.insights import StatisticsPanel
    from app.collection.screen import CollectionScreen

_NARROWEST_DETAILS, _WIDEST_DETAILS = 240, 560
_STATISTICS_SETTLE_MS = 120


class Stage(ttk.Frame):
    def __init__(self, screen: CollectionScreen) -> None:
        super().__init__(screen)
        self._screen = screen
        files, preferences = screen.files, screen.shell.preferences
        context_menu = CommandMenu(self, screen.menus.context)
        events = RowEvents(self.show_selection, screen.actions.edit, context_menu.pop_up)
        self.gallery = Gallery(
            self, events, screen.chores, preferences, files.picture_path, screen.zoom_by
        )
        self.sheet = Sheet(self, events, self._on_heading_click, self._on_heading_menu)
        self.details = DetailPane(
            self, screen.chores, screen.actions, screen.menus.setters, files.picture_path
        )
        self._welcome = Welcome(
            self, preferences, screen.menus.add_card.accelerator, files.open_starter, files.open
        )
        self._curtain = ttk.Frame(self)
        self._heading: AnyColumn | None = None
        self._heading_menu = CommandMenu(self, lambda: screen.menus.heading(self._heading))
        self._statistics_timer = Timer(self, self._show_statistics)
        self._page: tk.Widget | None = None
        self.grid_propagate(False)
        self.rowconfigure(0, weight=1)
        self.columnconfigure(0, weight=1)
        self.bind("<Configure>", self._size_details)

    @cached_property
    def statistics(self) -> StatisticsPanel:
        from app.collection.insights import StatisticsPanel

        return StatisticsPanel(self, self._screen.narrow_filter)

    def show(self) -> None:
        """Bring the right page to the front and up to date."""
        browser, options = self._screen.browser, self._screen.options
        if browser is not self.gallery.browser:
            self.gallery.adopt(browser)
            self.sheet.adopt(browser)
        self.gallery.card_width = px(CARD_WIDTHS[options.zoom])
        page: tk.Widget = self.gallery if options.mode == GALLERY else self.sheet
        if not len(browser.collection):
            # "No cards yet" must not flash up while the last collection is on its way.
            page = self._curtain if self._screen.is_starting else self._welcome
        elif options.mode == STATISTICS:
            page = self.statistics
            self._statistics_timer.start(_STATISTICS_SETTLE_MS if page is self._page else 0)
        if page is not self._page:
            self._turn_to(page)
        if isinstance(page, RowsView) and options.details:
            self.details.grid(row=0, column=1, sticky="ns")
        else:
            self.details.grid_remove()
        self.show_selection(reveal=True)

    def show_selection(self, reveal: bool = False) -> None:
        self.details.show(self._screen.browser)
        if isinstance(self._page, RowsView):
            self._page.reveal(with_run=True) if reveal else self._page.redraw()

    def take_focus(self) -> None:
        if isinstance(self._page, RowsView):
            self._page.canvas.focus_set()
        elif self._page is self._welcome:
            self._welcome.starter.focus_set()
        else:
            self._screen.focus_set()

    def _turn_to(self, page: tk.Widget) -> None:
        if self._page is not None:
            self._page.grid_remove()
        self._page = page
        page.grid(row=0, column=0, sticky="nsew")
        if self._screen.is_shown:
            self.take_focus()

    def _show_statistics(self) -> None:
        if self.statistics is self._page:
            self.statistics.show(self._screen.browser.shown_cards())

    def _size_details(self, event: tk.Event[tk.Misc]) -> None:
        wanted = min(event.width * 0.28, event.height * 0.62, px(_WIDEST_DETAILS))
        self.details.configure(width=max(px(_NARROWEST_DETAILS), round(wanted)))

    def _on_heading_click(self, column: AnyColumn) -> None:
        self._screen.sort_by(Sort.after_click(self._screen.browser.sort, column))

    def _on_heading_menu(self, column: AnyColumn | None, x_root: int, y_root: int) -> None:
        self._heading = column
        self._heading_menu.pop_up(x_root, y_root)
