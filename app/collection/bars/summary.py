"""The bottom row: how many cards show, their totals, and the most powerful."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from app.collection.views.lettering import Ruler
from app.widgets.commands import set_enabled
from app.widgets.theme import font, px
from model.collection.browser import Browser
from model.collection.text import counted


class SummaryBar(ttk.Frame):
    def __init__(
        self, parent: tk.Misc, clear: Callable[[], None], most_powerful: Callable[[], None]
    ) -> None:
        super().__init__(parent, padding=(px(16), px(6)))
        self._count = ttk.Label(self, font=font(bold=True))
        self._clear = ttk.Button(self, text="Clear", command=clear)
        self._totals = ttk.Label(self, style="Muted.TLabel")
        self._strongest = ttk.Label(self, style="Gold.TLabel", anchor="e", width=1)
        self._jump = ttk.Button(self, text="Most powerful", command=most_powerful)
        self._strongest_name = ""
        self._ruler = Ruler(self, font(bold=True))
        for column, widget in enumerate((self._count, self._clear, self._totals)):
            widget.grid(row=0, column=column, padx=(0, px(8)))
        self._strongest.grid(row=0, column=3, sticky="ew", padx=(0, px(8)))
        self._jump.grid(row=0, column=4)
        self.columnconfigure(3, weight=1)
        self._strongest.bind("<Configure>", lambda _: self._fit_name())

    def show(self, browser: Browser) -> None:
        totals, count = browser.view.totals, counted(len(browser.collection))
        if browser.filter.is_active:
            self._count.configure(text=f"{len(browser.view.matches):,} of {count}")
            self._clear.grid()
        else:
            self._count.configure(text=count)
            self._clear.grid_remove()
        figures, self._strongest_name = "Counting…", ""
        if totals is not None:
            figures = f"{totals.shiny:,} shiny  ·  average damage {totals.average_damage:,.1f}"
            if totals.most_powerful is not None:
                self._strongest_name = browser.collection.versions[totals.most_powerful].name
        self._totals.configure(text=figures)
        set_enabled(self._jump, bool(self._strongest_name))
        self._fit_name()

    def _fit_name(self) -> None:
        room = max(1, self._strongest.winfo_width() - px(4))
        self._strongest.configure(text=self._ruler.fit(self._strongest_name, room))
