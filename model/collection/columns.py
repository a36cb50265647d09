"""The columns of the table: what each shows, and how it sorts."""

from __future__ import annotations

import sys
from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from functools import cache
from operator import attrgetter
from typing import Any

from model.collection.collection import NO_FORMATS, Formats
from model.collection.number_formats import formatted
from model.collection.text import fold, natural_key
from model.trading import (
    PICTURE_COLUMN,
    Card,
    CellValue,
    cut_to_tenths,
    format_extra,
    parse_extra,
    power,
)
from model.trading.fields import Waiting

WAITING = format_extra(Waiting())

# Keys of different kinds cannot be compared, so each kind is sorted apart, in this order.
KEY_KINDS = (float, datetime, time, timedelta, str, bool)


@dataclass(frozen=True)
class Column:
    """One of the columns that every collection has."""

    title: str
    text: Callable[[Card], str]
    key: Callable[[Card], Any]
    is_numeric: bool = False


@dataclass(frozen=True)
class OwnColumn:
    """One of the owner's columns, whose cells may mix numbers, dates, text and blanks.

    With `is_waiting`, none of the results that the cards hold in it is to be believed.
    """

    title: str
    number_format: str | None = field(default=None, compare=False)
    is_waiting: bool = field(default=False, compare=False)
    is_numeric = False

    def waits(self, card: Card) -> bool:
        """Whether only the spreadsheet knows this card's cell."""
        return self.is_waiting or isinstance(card.extras.get(self.title), Waiting)

    def text(self, card: Card) -> str:
        """The card's cell as it is shown."""
        if self.waits(card):
            return WAITING
        return formatted(card.extras.get(self.title), self.number_format)

    @property
    def key(self) -> Callable[[Card], CellValue]:
        """Gives a card's cell as one of `KEY_KINDS`, or None for a blank."""
        return _no_key if self.is_waiting else _key_of_column(self.title)

    def holds_numbers(self, cards: Iterable[Card]) -> bool:
        """Whether most of these cards' cells, blanks aside, are numbers."""
        keys = [key for key in map(self.key, cards) if key is not None]
        return 2 * sum(isinstance(key, float) for key in keys) > len(keys)


@cache  # The index knows a fact by its function, so each title must always give the same one.
def _key_of_column(title: str) -> Callable[[Card], CellValue]:
    return lambda card: _sortable(card.extras.get(title))


def _no_key(_: Card) -> None:
    return None


def _sortable(value: CellValue) -> CellValue:
    if isinstance(value, Waiting):
        return None
    if isinstance(value, str):
        typed = parse_extra(value)  # A number that was stored as text sorts as a number.
        if isinstance(typed, str):
            return natural_key(typed)
        value = typed
    if isinstance(value, int) and not isinstance(value, bool):
        return float(value)
    if isinstance(value, date) and not isinstance(value, datetime):
        return datetime.combine(value, time.min)
    return value


AnyColumn = Column | OwnColumn


@dataclass(frozen=True)
class Sort:
    """The column that orders the rows. Ties stay in the collection's order."""

    column: AnyColumn
    descending: bool = False

    @classmethod
    def first(cls, column: AnyColumn) -> Sort:
        """The order that people want first: the strongest or the shiny on top, else A to Z."""
        return cls(column, descending=column.is_numeric or column == SHINY)

    @classmethod
    def after_click(cls, sort: Sort | None, column: AnyColumn) -> Sort | None:
        """Clicks on a heading go round: one way, the other way, the collection's own order."""
        first = cls.first(column)
        if sort is None or sort.column != column:
            return first
        return cls(column, not first.descending) if sort == first else None


NAME = Column("Name", attrgetter("name"), lambda card: natural_key(card.name))
TYPE = Column("Type", attrgetter("type"), attrgetter("type"))
HP = Column("HP", lambda card: f"{card.hp:,}", attrgetter("hp"), is_numeric=True)
DAMAGE = Column(
    "Damage", lambda card: f"{cut_to_tenths(card.mean_damage):,.1f}", power, is_numeric=True
)
SHINY = Column("Shiny", lambda card: "Yes" if card.shiny else "", attrgetter("shiny"))
MOVES = Column(
    "Moves",
    lambda card: ", ".join(f"{name} {damage}" for name, damage in card.moves),
    lambda card: sys.intern(fold(card.moves[0][0])),  # Many cards share a move.
)


def all_columns(
    own: Iterable[str], formats: Formats = NO_FORMATS, waiting: Container[str] = ()
) -> list[AnyColumn]:
    """The table's columns from left to right. The moves come last, as they need the most room."""
    owners = [OwnColumn(title, formats.get(title), title in waiting) for title in own]
    return [NAME, TYPE, HP, DAMAGE, SHINY, *owners, MOVES]


def typed_columns(own: Iterable[str]) -> list[str]:
    """Those of the owner's columns that they fill in themselves: all but the picture's."""
    return [name for name in own if name != PICTURE_COLUMN]
