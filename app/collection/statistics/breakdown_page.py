"""The cards by rarity, condition, language and finish, as far as the collection has those."""

from __future__ import annotations

import tkinter as tk
from fractions import Fraction
from functools import partial

from app.collection.actions import CardActions
from app.collection.state import CollectionState
from app.collection.statistics.figure_list import FigureList, Line
from app.collection.statistics.figures import percent
from app.collection.statistics.page import Advice, Page, arrange_tiles, tile
from app.widgets import theme
from model.collection.columns.column import Column
from model.collection.query.facets import BLANK, Choice
from model.collection.statistics.breakdown import breakdown, breakdown_columns
from model.words import shortened

_COLOURS = (theme.GOLD, theme.BLUE, theme.GOOD)


class BreakdownPage(Page):
    def __init__(self, parent: tk.Misc, state: CollectionState, actions: CardActions) -> None:
        super().__init__(parent, state)
        self.lists: dict[str, FigureList] = {}
        self._shown: dict[str, tuple[Column, list[Choice]]] = {}
        self._advice = Advice(self, actions)

    def recount(self) -> None:
        browser, columns = self._state.browser, breakdown_columns(self._state.collection)
        self._shown = {column.title: (column, breakdown(browser, column)) for column in columns}
        if list(self._shown) != list(self.lists):
            self._make_lists()
        if not columns:
            self._advice.show(
                "Nothing to chart yet",
                "Add a column such as Set, Rarity, Condition or Value, and fill it in the table.",
            )
            return
        self._advice.place_forget()
        total = browser.view.totals.copies
        for at, (column, choices) in enumerate(self._shown.values()):
            blank = "Normal" if column.role == "finish" else BLANK
            lines = [
                Line(
                    value or blank,
                    (f"{copies:,}", percent(Fraction(copies, total))),
                    copies / choices[0].copies,
                    _COLOURS[at % len(_COLOURS)],
                )
                for value, copies in choices
            ]
            self.lists[column.title].show(("Cards", "Share"), lines, self.why_empty)

    def _make_lists(self) -> None:
        for old in self.lists.values():
            old.master.destroy()
        self.lists = {}
        boxes = [tile(self, shortened(title), 0, 0) for title in self._shown]
        for title, box in zip(self._shown, boxes, strict=True):
            self.lists[title] = FigureList(box, partial(self._pick, title))
            self.lists[title].pack(fill="both", expand=True)
        arrange_tiles(self, boxes)

    def _pick(self, title: str, index: int) -> None:
        column, choices = self._shown[title]
        self.narrow_to(column, choices[index].value)
