"""The bottom row: how many cards show, their totals, and the most powerful."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from app.widgets import theme
from app.widgets.buttons import CommandButton
from app.widgets.commands import Commands
from app.widgets.ruler import Ruler
from app.widgets.theme import font, px
from app.widgets.tooltip import Tooltip
from model.collection.browser import Browser
from model.words import counted


class SummaryBar(ttk.Frame):
    def __init__(self, parent: tk.Misc, commands: Commands) -> None:
        super().__init__(parent)
        tk.Frame(self, height=px(1), background=theme.LINE).pack(fill="x")
        row = ttk.Frame(self, padding=(px(16), px(6)))
        row.pack(fill="x")
        self._count = ttk.Label(row, font=font(bold=True))
        self._clear = CommandButton(row, commands["edit.clear_filter"])
        self._totals = ttk.Label(row, style="Muted.TLabel")
        self._corner = ttk.Frame(row)
        self._strongest_name = ""
        self._ruler = Ruler(self, font())
        jump = commands["edit.most_powerful"]
        self._jump = CommandButton(
            self._corner, jump._replace(button=lambda: self._named(jump.text))
        )
        self._jump.place(relx=1, anchor="ne")
        Tooltip(self._jump, "Go to the card with the highest mean damage of those shown")
        for column, widget in enumerate((self._count, self._clear, self._totals)):
            widget.grid(row=0, column=column, padx=(0, px(12)))
        self._corner.grid(row=0, column=3, sticky="nsew")
        row.columnconfigure(3, weight=1)
        row.rowconfigure(0, minsize=self._jump.winfo_reqheight())
        self._corner.bind("<Configure>", lambda _: self._jump.refresh())

    def show(self, browser: Browser) -> None:
        totals, count = browser.view.totals, counted(len(browser.collection))
        if browser.filter.is_active:
            self._count.configure(text=f"{len(browser.view.matches):,} of {count}")
            self._clear.grid()
        else:
            self._count.configure(text=count)
            self._clear.grid_remove()
        figures, self._strongest_name = "Counting…" if totals is None else "", ""
        if totals is not None and totals.most_powerful is not None:
            figures = f"{totals.shiny:,} shiny  ·  average damage {totals.average_damage:,.1f}"
            self._strongest_name = browser.collection.versions[totals.most_powerful].name
        self._totals.configure(text=figures)

    def _named(self, label: str) -> str:
        """The label with the most powerful card's name, as far as there is room."""
        if not self._strongest_name:
            return label
        room = min(self._corner.winfo_width(), px(400)) - px(32)
        return self._ruler.fit(f"{label}: {self._strongest_name}", max(1, room))
