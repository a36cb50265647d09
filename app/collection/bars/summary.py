"""The bottom row: how many cards show, what they are worth, and what to look at next."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from app.collection.bars.chips import CHIP_HEIGHT, CHIP_STYLE
from app.collection.state import CollectionState
from app.widgets import theme
from app.widgets.controls.buttons import CommandButton
from app.widgets.dialogs.tooltip import SpotTooltip, Tooltip
from app.widgets.input.commands import Command, Commands
from app.widgets.theme import px
from app.widgets.theme.growth import growing_font, grown, grown_font, on_growth
from app.widgets.theme.ruler import Ruler
from model.collection import Filter
from model.collection.statistics.summary import Figure, count_words, figures_of, misfit_words

_BETWEEN = "  ·  "
_ROOM_FOR_THE_BUTTON = 130


class SummaryBar(ttk.Frame):
    """In a narrow window the button gives way, and then the last figures, to a tooltip."""

    def __init__(self, parent: tk.Misc, state: CollectionState, commands: Commands) -> None:
        super().__init__(parent)
        self._state = state
        self._figures: list[Figure] = []
        self._strongest_name = ""
        self._room = 1
        tk.Frame(self, height=px(1), background=theme.LINE).pack(fill="x")
        self._row = row = ttk.Frame(self, padding=(px(12), px(6)))
        row.pack(fill="x")
        self._count = ttk.Label(row, font=growing_font(self, bold=True))
        clear = commands["edit.clear_filter"]
        self._clear = CommandButton(
            row,
            clear._replace(
                action=lambda: state.set_filter(Filter(within=state.browser.filter.within))
            ),
        )
        self._worth = ttk.Label(row)
        self._totals = ttk.Label(row, style="Muted.TLabel")
        jump = commands["edit.most_powerful"]
        self._jump = CommandButton(
            row, jump._replace(button=lambda: self._named(jump.text)), "Quiet.TButton"
        )
        Tooltip(self._jump, "Go to the card with the highest average damage of those shown")
        self._misfits, self._is_cut = 0, False
        find = Command(
            "filter.misfits",
            lambda: misfit_words(self._misfits),
            lambda: state.narrow_filter(misfits_only=True),
        )
        self._misfit_chip = CommandButton(row, find, CHIP_STYLE)
        Tooltip(self._misfit_chip, "Show the cards with a cell that its column cannot read")
        for label in (self._worth, self._totals):
            SpotTooltip(label, lambda *_: self._all_figures() if self._is_cut else "")
        for column, widget in enumerate((self._count, self._clear, self._worth, self._totals)):
            widget.grid(row=0, column=column, padx=(0, px(12)))
        row.columnconfigure(4, weight=1)
        row.bind("<Configure>", lambda _: self._lay_out())
        on_growth(self, self._grow)

    def show(self) -> None:
        browser = self._state.browser
        totals = browser.view.totals
        self._count.configure(text=count_words(browser))
        self._clear.grid() if browser.filter.narrows else self._clear.grid_remove()
        self._figures = figures_of(browser.collection, totals)
        self._misfits = 0 if browser.filter.misfits_only else browser.count_misfits()
        self._misfit_chip.refresh()
        strongest = browser.view.most_powerful
        self._strongest_name = (
            "" if strongest is None else browser.collection.versions[strongest].name
        )
        self._lay_out()

    def _all_figures(self) -> str:
        return "\n".join(figure.words for figure in self._figures)

    def _grow(self) -> None:
        self._ruler = Ruler(self, grown_font())
        self._row.rowconfigure(0, minsize=grown(34))

    def _lay_out(self) -> None:
        fixed = [self._count, *([self._clear] if self._clear.grid_info() else [])]
        room = self._row.winfo_width() - px(48) - sum(w.winfo_reqwidth() + px(12) for w in fixed)
        chip = self._misfit_chip.winfo_reqwidth() + px(8) if self._misfits else 0
        if chip:
            self._misfit_chip.place(relx=1, rely=0.5, anchor="e", height=grown(CHIP_HEIGHT))
        else:
            self._misfit_chip.place_forget()
        room -= chip
        figures = self._figures.copy()

        def width() -> int:
            return self._ruler.width(_BETWEEN.join(figure.words for figure in figures))

        while len(figures) > 1 and width() > room:
            figures.pop()
        for words in figures[0].shorter if figures else ():
            if width() > room:
                figures[0] = figures[0]._replace(words=words)
        self._is_cut = figures != self._figures
        for label, is_money in ((self._worth, True), (self._totals, False)):
            text = _BETWEEN.join(each.words for each in figures if each.is_money == is_money)
            label.configure(text=text)
            label.grid() if text else label.grid_remove()
        self._room = room - width()
        if self._jump.command.offered() and self._room >= grown(_ROOM_FOR_THE_BUTTON):
            self._jump.refresh()
            self._jump.place(relx=1, x=-chip, rely=0.5, anchor="e")
        else:
            self._jump.place_forget()

    def _named(self, label: str) -> str:
        """The label with the most powerful card's name, as far as there is room."""
        if not self._strongest_name or self._room < grown(_ROOM_FOR_THE_BUTTON + 48):
            return label
        room = min(self._room, grown(400)) - grown(24)
        return self._ruler.fit(f"{label}: {self._strongest_name}", room)
