"""The statistics: pages that follow the cards on view, and narrow them when a figure is picked."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk

from app.collection.actions import CardActions
from app.collection.options import PAGES
from app.collection.state import CollectionState
from app.collection.statistics.binder_page import BinderPage
from app.collection.statistics.breakdown_page import BreakdownPage
from app.collection.statistics.cards_page import CardsPage
from app.collection.statistics.page import Page
from app.collection.statistics.worth_page import WorthPage
from app.widgets.controls.buttons import CommandCheckbutton, refresh_buttons
from app.widgets.input.commands import Command
from app.widgets.theme import px
from model.collection.statistics.breakdown import breakdown_columns, has_strength

_LABELS = ("Worth", "Binder", "Types and strength", "Breakdown")


class StatisticsPanel(ttk.Frame):
    def __init__(self, parent: tk.Misc, state: CollectionState, actions: CardActions) -> None:
        super().__init__(parent, style="Night.TFrame", padding=px(4))
        self.worth = WorthPage(self, state, actions)
        self.binder = BinderPage(self, state, actions)
        self.cards = CardsPage(self, state)
        self.breakdown = BreakdownPage(self, state, actions)
        self._state = state
        self._pages: dict[str, Page] = dict(
            zip(PAGES, (self.worth, self.binder, self.cards, self.breakdown), strict=True)
        )
        self.page = self._page_to_show()
        self._buttons: dict[str, CommandCheckbutton] = {}
        self._tabs = tabs = ttk.Frame(self, padding=px(4))
        tabs.grid(row=0, column=0, sticky="ew", padx=px(4), pady=px(4))
        for column, (name, label) in enumerate(zip(PAGES, _LABELS, strict=True)):
            turn, is_shown = partial(self._turn_to, name), partial(self._shows, name)
            tab = CommandCheckbutton(
                tabs, Command(f"statistics.{name}", label, turn, checked=is_shown)
            )
            tab.configure(style="Toolbutton")
            tab.grid(row=0, column=column, padx=(0, px(4)))
            self._buttons[name] = tab
        self.page.grid(row=1, column=0, sticky="nsew")
        self.grid_propagate(False)
        self.rowconfigure(1, weight=1)
        self.columnconfigure(0, weight=1)

    def show(self) -> None:
        """Offer the pages that suit the collection, and bring the one in front up to date."""
        offered = self._offered()
        for name, tab in self._buttons.items():
            tab.grid() if name in offered else tab.grid_remove()
        if (page := self._page_to_show()) is not self.page:
            self.page.grid_remove()
            self.page = page
            page.grid(row=1, column=0, sticky="nsew")
            if not str(self.tk.call("focus")).startswith(str(self._tabs)):
                page.focus_set()
        refresh_buttons(self._tabs)
        with self._state.busy():
            self.page.recount()

    def _offered(self) -> list[str]:
        """The pages that have their columns, the likeliest first.

        The standard layout keeps Worth and Sets, which say what column to add.
        """
        collection = self._state.collection
        roles = collection.roles
        has_columns = {
            "worth": roles.value,
            "cards": has_strength(collection),
            "breakdown": any(each.role for each in breakdown_columns(collection)),
            "sets": roles.set,
        }
        offered = [name for name, has in has_columns.items() if has] or ["breakdown"]
        return [*offered, "worth", "sets"] if roles.is_standard else offered

    def _page_to_show(self) -> Page:
        offered, chosen = self._offered(), self._state.options.page
        return self._pages[chosen if chosen in offered else offered[0]]

    def _shows(self, name: str) -> bool:
        return self._pages[name] is self.page

    def _turn_to(self, name: str) -> None:
        self._state.set_options(page=name)
        self.show()
