"""The statistics: pages that follow the cards on view, and narrow them when a figure is picked."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk

from app.collection.actions import CardActions
from app.collection.options import PAGES
from app.collection.state import CollectionState
from app.collection.statistics.binder_page import BinderPage
from app.collection.statistics.cards_page import CardsPage
from app.collection.statistics.page import Page
from app.collection.statistics.worth_page import WorthPage
from app.widgets.controls.buttons import CommandCheckbutton, refresh_buttons
from app.widgets.input.commands import Command
from app.widgets.theme import px


class StatisticsPanel(ttk.Frame):
    def __init__(self, parent: tk.Misc, state: CollectionState, actions: CardActions) -> None:
        super().__init__(parent, style="Night.TFrame", padding=px(4))
        self.worth = WorthPage(self, state, actions)
        self.binder = BinderPage(self, state, actions)
        self.cards = CardsPage(self, state)
        self._state = state
        self._pages: dict[str, Page] = dict(
            zip(PAGES, (self.worth, self.binder, self.cards), strict=True)
        )
        roles = state.collection.roles
        usual = "worth" if roles.value else "cards" if roles.moves else "sets"
        self.page = self._pages[state.options.page or usual]
        self._tabs = tabs = ttk.Frame(self, padding=px(4))
        tabs.grid(row=0, column=0, sticky="ew", padx=px(4), pady=px(4))
        for name, label in zip(PAGES, ("Worth", "Binder", "Types and strength"), strict=True):
            turn, is_shown = partial(self._turn_to, name), partial(self._shows, name)
            tab = CommandCheckbutton(
                tabs, Command(f"statistics.{name}", label, turn, checked=is_shown)
            )
            tab.configure(style="Toolbutton")
            tab.pack(side="left", padx=(0, px(4)))
        self.page.grid(row=1, column=0, sticky="nsew")
        self.grid_propagate(False)
        self.rowconfigure(1, weight=1)
        self.columnconfigure(0, weight=1)

    def show(self) -> None:
        """Bring the page in front up to date."""
        if (name := self._state.options.page) and not self._shows(name):
            self._turn_to(name)  # The View menu has chosen it.
            return
        with self._state.busy():
            self.page.recount()

    def _shows(self, name: str) -> bool:
        return self._pages[name] is self.page

    def _turn_to(self, name: str) -> None:
        self.page.grid_remove()
        self.page = self._pages[name]
        self.page.grid(row=1, column=0, sticky="nsew")
        refresh_buttons(self._tabs)
        if not str(self.tk.call("focus")).startswith(str(self._tabs)):
            self.page.focus_set()
        self._state.set_options(page=name)
        self.show()
