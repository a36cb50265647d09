"""Where the table's columns lie."""

from __future__ import annotations

import tkinter as tk
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from app.widgets import theme
from app.widgets.theme.growth import grown
from app.widgets.theme.ruler import GrowingRuler
from model.collection import Collection
from model.collection.columns.column import MOVES, Column, columns_of
from model.collection.columns.order import LEADING_ROLES, in_table_order
from model.collection.columns.role_kinds import AVERAGE_DAMAGE, CARD_TYPE, HP, SHINY
from model.collection.query.arrangement import Arrangement

CELL_PADDING, LEAST_WIDTH, SORT_MARK = 8, 40, 20
_WIDTHS = {CARD_TYPE: 88, HP: 56, AVERAGE_DAMAGE: 84, SHINY: 68}
_MOVES_WIDTH = 112
_SCROLLED_MOVES = 320  # In a table that scrolls sideways anyway, the moves need not be squeezed.
_WIDEST_WHEN_CRAMPED, _WIDEST, _BADGE = 148, 400, 52
# To keep the leading columns in sight, words are cut to these widths. Figures are never cut.
_TIGHTEST = {"name": 124, "set": 76, "condition": 84}
_TIGHTEST_FIGURE, _ROOMY_NAME = 64, 176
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
        self.has_quantity = False
        """Whether one of them tells the copies."""
        self._heading_ruler = GrowingRuler(widget, theme.SMALL, bold=True)
        self._cell_ruler = GrowingRuler(widget, bold=True)
        self._version_ids: Sequence[int] = ()
        self._measured_for: object = None
        self._laid_out_for: object = None
        self._wanted: dict[Column, int] = {}
        self._tightest: dict[Column, int] = {}
        self._places: dict[Column, int] = {}
        self._width = 0

    def lay_out(
        self, collection: Collection, arrangement: Arrangement, width: int, counts_differ: bool
    ) -> None:
        """The names leave room for a badge if `counts_differ` from the quantities, or none show."""
        looks = arrangement.hidden, arrangement.kinds, arrangement.order, self._cell_ruler.font
        if collection.version_ids is not self._version_ids or looks != self._measured_for:
            self._version_ids, self._measured_for, self._laid_out_for = (
                collection.version_ids,
                looks,
                None,
            )
            self._measure(collection, arrangement)
        badge = grown(_BADGE) if counts_differ or not self.has_quantity else 0
        if (width, arrangement.widths, badge) != self._laid_out_for:
            self._laid_out_for, self._width = (width, arrangement.widths, badge), width
            self._share_out(width, arrangement.widths, badge)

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

    def _measure(self, collection: Collection, arrangement: Arrangement) -> None:
        columns = [
            each
            for each in in_table_order(columns_of(collection), collection.roles, arrangement.order)
            if each.title not in arrangement.hidden or each.role == "name"
        ]
        self.has_quantity = any(each.role == "quantity" for each in columns)
        sample = max(1, min(_MOST_CARDS_MEASURED, _MOST_CELLS_MEASURED // len(columns)))
        cards = collection.cards_of(collection.version_ids[:: len(collection) // sample + 1])
        self._places = {column: place for place, column in enumerate(columns)}
        self._wanted, self._tightest = {}, {}
        for column in columns:
            if column == MOVES or column.kind in _WIDTHS:
                self._wanted[column] = grown(_WIDTHS.get(column.kind, _MOVES_WIDTH))
                continue
            padding = grown(2 * CELL_PADDING + 2)
            widths = (self._cell_ruler.width(column.text(card)[:80]) for card in cards)
            cells = max(widths, default=0) + padding
            heading = self._heading_ruler.width(column.title) + grown(SORT_MARK) + padding
            self._wanted[column] = wanted = min(max(heading, cells), grown(_WIDEST))
            tightest = grown(_TIGHTEST.get(column.role or "", 0))
            self._tightest[column] = min(wanted, tightest or max(cells, grown(_TIGHTEST_FIGURE)))

    def _usual_widths(self, room: int) -> dict[Column, int]:
        """Half of what is to spare goes to the columns with long cells.

        Where not all have room, the leading ones share it: as many of them as can be in sight.
        """
        wanted, tightest = self._wanted, self._tightest
        least = {column: min(each, grown(_WIDEST_WHEN_CRAMPED)) for column, each in wanted.items()}
        if (spare := room - sum(least.values())) >= 0:
            return _widened(least, wanted, spare // 2)
        leading = list(takewhile(lambda column: column.role in LEADING_ROLES, wanted))
        widths = {column: min(tightest.get(column, room), least[column]) for column in leading}
        while len(widths) > 1 and sum(widths.values()) > room:
            widths.popitem()
        name = leading[0]
        for limits in ({name: min(wanted[name], grown(_ROOMY_NAME))}, least, wanted):
            widths = _widened(widths, limits, max(0, room - sum(widths.values())))
        return least | widths

    def _share_out(self, width: int, chosen: Mapping[str, int], badge: int) -> None:
        usual = self._usual_widths(width - grown(CELL_PADDING) - badge)
        self.all, left = [], grown(CELL_PADDING)
        for column in self._wanted:
            right = left + usual[column] + (badge if column.role == "name" else 0)
            if column.title in chosen:
                right = left + grown(max(LEAST_WIDTH, chosen[column.title]))
            elif column == MOVES:
                is_last = self._places[column] == len(usual) - 1
                right = width if is_last and right <= width else left + grown(_SCROLLED_MOVES)
            if column.role == "name":
                right = min(right, max(left + grown(LEAST_WIDTH), int(width * _MOST_FOR_NAMES)))
            self.all.append(Span(column, left, right))
            left = right


def _widened(
    widths: Mapping[Column, int], limits: Mapping[Column, int], spare: int
) -> dict[Column, int]:
    """The widths with `spare` pixels shared among them, each up to its limit."""
    lacking = {column: max(0, limits.get(column, 0) - width) for column, width in widths.items()}
    share = min(1, spare / max(1, sum(lacking.values())))
    return {column: width + int(share * lacking[column]) for column, width in widths.items()}
