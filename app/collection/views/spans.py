"""Where the table's columns lie."""

from __future__ import annotations

import tkinter as tk
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.widgets import theme
from app.widgets.theme.growth import grown
from app.widgets.theme.ruler import GrowingRuler
from model.collection import Collection
from model.collection.columns.column import MOVES, Column, columns_of
from model.collection.columns.role_kinds import AVERAGE_DAMAGE, CARD_TYPE, HP, SHINY
from model.collection.query.arrangement import Arrangement

CELL_PADDING, LEAST_WIDTH, SORT_MARK = 8, 40, 20
_WIDTHS = {CARD_TYPE: 88, HP: 56, AVERAGE_DAMAGE: 84, SHINY: 68}
_MOVES_WIDTH = 112
_SCROLLED_MOVES = 320  # In a table that scrolls sideways anyway, the moves need not be squeezed.
_WIDEST_WHEN_CRAMPED, _WIDEST, _BADGE = 148, 400, 52
_MOST_FOR_NAMES = 0.6  # of the width: they stay in view, and the other columns need some too
# A sample of the cells decides how wide a column would like to be.
_MOST_CARDS_MEASURED, _MOST_CELLS_MEASURED = 100, 5000


class Span(NamedTuple):
    """Where a column lies."""

    column: Column
    left: int
    right: int

    @property
    def room(self) -> int:
        return self.right - self.left - 2 * grown(CELL_PADDING)

    def moved(self, pixels: int) -> Span:
        return Span(self.column, self.left + pixels, self.right + pixels)


class Spans:
    """`all` the columns that are not hidden. The first is Name, which does not scroll."""

    def __init__(self, widget: tk.Misc) -> None:
        self.all: list[Span] = []
        self.offset = 0
        """How far the others are scrolled."""
        self._heading_ruler = GrowingRuler(widget, theme.SMALL, bold=True)
        self._cell_ruler = GrowingRuler(widget, bold=True)
        self._version_ids: Sequence[int] = ()
        self._measured_for: object = None
        self._laid_out_for: object = None
        self._wanted: dict[Column, int] = {}
        self._places: dict[Column, int] = {}
        self._width = 0

    def lay_out(self, collection: Collection, arrangement: Arrangement, width: int) -> None:
        looks = arrangement.hidden, arrangement.kinds, self._cell_ruler.font
        if collection.version_ids is not self._version_ids or looks != self._measured_for:
            self._version_ids, self._measured_for, self._laid_out_for = (
                collection.version_ids,
                looks,
                None,
            )
            self._measure(collection, arrangement.hidden)
        if (width, arrangement.widths) != self._laid_out_for:
            self._laid_out_for, self._width = (width, arrangement.widths), width
            self._share_out(width, arrangement.widths)

    def place_of(self, column: Column) -> int:
        """Its index in `all`; that of Name if it is hidden or has gone."""
        return self._places.get(column, 0)

    def in_window(self, column: Column) -> Span:
        place = self.place_of(column)
        return self.all[place].moved(-self.offset if place else 0)

    def in_sight(self) -> list[Span]:
        """As they lie in the window. Name comes last, as it covers the others."""
        name = self.all[0]
        first = bisect_right(self.all, name.right + self.offset, key=lambda span: span.right)
        end = bisect_left(self.all, self._width + self.offset, key=lambda span: span.left)
        return [*(span.moved(-self.offset) for span in self.all[first:end]), name]

    def at(self, x: int) -> Span | None:
        """The column under an x of the window."""
        if not self.all:
            return None
        *others, name = self.in_sight()
        return next((span for span in (name, *others) if x < span.right), None)

    def _measure(self, collection: Collection, hidden: frozenset[str]) -> None:
        columns = [
            each
            for each in columns_of(collection)
            if each.title not in hidden or each.role == "name"
        ]
        sample = max(1, min(_MOST_CARDS_MEASURED, _MOST_CELLS_MEASURED // len(columns)))
        cards = collection.cards_of(collection.version_ids[:: len(collection) // sample + 1])
        self._places = {column: place for place, column in enumerate(columns)}
        self._wanted = {}
        for column in columns:
            if column == MOVES or column.kind in _WIDTHS:
                self._wanted[column] = grown(_WIDTHS.get(column.kind, _MOVES_WIDTH))
                continue
            cells = (self._cell_ruler.width(column.text(card)[:80]) for card in cards)
            text = max([self._heading_ruler.width(column.title) + grown(SORT_MARK), *cells])
            self._wanted[column] = min(text + grown(2 * CELL_PADDING + 2), grown(_WIDEST))

    def _share_out(self, width: int, chosen: Mapping[str, int]) -> None:
        """Half of what is to spare goes to the columns with long cells."""
        wanted = self._wanted
        least = {column: min(each, grown(_WIDEST_WHEN_CRAMPED)) for column, each in wanted.items()}
        spare = max(0, width - grown(CELL_PADDING + _BADGE) - sum(least.values())) / 2
        share = min(1, spare / max(1, sum(wanted.values()) - sum(least.values())))
        self.all, left = [], grown(CELL_PADDING)
        for column in wanted:
            usual = least[column] + int(share * (wanted[column] - least[column]))
            right = left + usual + (grown(_BADGE) if column.role == "name" else 0)
            if column.title in chosen:
                right = left + grown(max(LEAST_WIDTH, chosen[column.title]))
            elif column == MOVES:
                right = width if right <= width else left + grown(_SCROLLED_MOVES)
            if column.role == "name":
                right = min(right, max(left + grown(LEAST_WIDTH), int(width * _MOST_FOR_NAMES)))
            self.all.append(Span(column, left, right))
            left = right
