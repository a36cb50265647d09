"""The columns of the table: what each shows, and how it sorts."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any

from model.collection.collection import Collection
from model.collection.columns.kinds import Kind
from model.collection.query.index import quantity_of
from model.trading import PICTURE_COLUMN, cut_to_tenths, power
from model.trading.roles import roles_of
from model.trading.row import Row
from model.values.cells import CellValue, UncalculatedFormula, format_extra, parse_extra
from model.values.dates import date_in
from model.values.formats import formatted
from model.values.numbers import number_in
from model.values.text import fold, natural_key

WAITING = format_extra(UncalculatedFormula())

# Keys of different kinds cannot be compared, so each kind is sorted apart, in this order.
KEY_KINDS = (float, datetime, time, timedelta, str, bool)


@dataclass(frozen=True)
class Column:
    """One of the columns that every collection has."""

    title: str
    text: Callable[[Row], str]
    key: Callable[[Row], Any]
    is_numeric: bool = False

    @property
    def folded_text(self) -> Callable[[Row], str]:
        """Gives a card's cell as it is shown, without case or accents."""
        return _folded(self.text)

    @property
    def is_right_aligned(self) -> bool:
        return self.is_numeric


@dataclass(frozen=True)
class OwnColumn:
    """One of the owner's columns, whose cells may mix numbers, dates, text and blanks."""

    title: str
    number_format: str | None = field(default=None, compare=False)
    kind: Kind = field(default=Kind.TEXT, compare=False)
    decimal_mark: str | None = field(default=None, compare=False)
    is_numeric = False

    def waits(self, card: Row) -> bool:
        """Whether only the spreadsheet knows this card's cell."""
        return isinstance(card.extras.get(self.title), UncalculatedFormula)

    def text(self, card: Row) -> str:
        """The card's cell as it is shown."""
        if self.waits(card):
            return WAITING
        return formatted(card.extras.get(self.title), self.number_format)

    @property
    def key(self) -> Callable[[Row], CellValue]:
        """Gives a card's cell as one of `KEY_KINDS`, or None for a blank."""
        return _key_of_column(self.title, self.kind, self.number_format, self.decimal_mark)

    @property
    def folded_text(self) -> Callable[[Row], str]:
        """Gives a card's cell as it is shown, without case or accents."""
        return _folded_text_of(self.title, self.number_format)

    @property
    def is_right_aligned(self) -> bool:
        return self.kind.is_summed or self.kind is Kind.DATE


@cache  # The index knows a fact by its function, so each column must always give the same one.
def _key_of_column(
    title: str, kind: Kind, number_format: str | None, decimal_mark: str | None
) -> Callable[[Row], CellValue]:
    @lru_cache(maxsize=4096, typed=True)  # Columns repeat their values.
    def key_of(value: CellValue) -> CellValue:
        if value is None or isinstance(value, UncalculatedFormula):
            return None
        if kind is Kind.IDENTIFIER:  # As text, so that 2b comes between 2 and 10a.
            return natural_key(format_extra(value))
        if kind.is_summed and (number := number_in(value, decimal_mark)) is not None:
            return float(number)
        return _sortable(date_in(value, number_format) if kind is Kind.DATE else value)

    return lambda card: key_of(card.extras.get(title))


@cache
def _folded_text_of(title: str, number_format: str | None) -> Callable[[Row], str]:
    column = OwnColumn(title, number_format)
    return _folded(lambda card: "" if column.waits(card) else column.text(card))


@cache
def _folded(text: Callable[[Row], str]) -> Callable[[Row], str]:
    return lambda card: sys.intern(fold(text(card)))


def _sortable(value: CellValue) -> CellValue:
    if isinstance(value, str):
        typed = parse_extra(value)  # A number that was stored as text sorts as a number.
        if isinstance(typed, str):
            return natural_key(typed)
        value = typed
    if isinstance(value, int | float) and not isinstance(value, bool):
        return float(value)
    if isinstance(value, date) and not isinstance(value, datetime):
        return datetime.combine(value, time.min)
    return value


AnyColumn = Column | OwnColumn


@dataclass(frozen=True)
class Sort:
    """The column that orders the rows. Ties go by `then`, and else keep their order."""

    column: AnyColumn
    descending: bool = False
    then: Sort | None = None

    @classmethod
    def by(cls, sorts: Iterable[Sort]) -> Sort | None:
        """One sort by these, the first foremost."""
        chain = None
        for sort in reversed(list(sorts)):
            chain = cls(sort.column, sort.descending, chain)
        return chain

    @property
    def levels(self) -> list[Sort]:
        """Each column's own sort, the foremost first."""
        return [Sort(self.column, self.descending), *(self.then.levels if self.then else ())]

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
        return cls(column, not first.descending) if sort.descending == first.descending else None

    @classmethod
    def after_shift_click(cls, sort: Sort | None, column: AnyColumn) -> Sort | None:
        """The same for one level, which a new column adds at the end. The others stay."""
        levels: dict[AnyColumn, Sort | None] = {
            level.column: level for level in (sort.levels if sort else ())
        }
        levels[column] = cls.after_click(levels.get(column), column)
        return cls.by(filter(None, levels.values()))


NAME = Column("Name", attrgetter("name"), lambda card: natural_key(card.name))
TYPE = Column("Type", attrgetter("type"), attrgetter("type"))
HP = Column("HP", lambda card: f"{card.hp:,}", attrgetter("hp"), is_numeric=True)
DAMAGE = Column(
    "Damage", lambda card: f"{cut_to_tenths(card.mean_damage):,.1f}", power, is_numeric=True
)
SHINY = Column("Shiny", lambda card: "Yes" if card.shiny else "", attrgetter("shiny"))
COPIES = Column("Copies", lambda card: f"{card.quantity:,}", quantity_of, is_numeric=True)
"""It is in no table, but can be searched where the owner has no column for it."""
MOVES = Column(
    "Moves",
    lambda card: ", ".join(f"{name} {damage}" for name, damage in card.moves),
    lambda card: sys.intern(fold(card.moves[0][0])),  # Many cards share a move.
)


def shown_damage(card: Row) -> float:
    """A card's average damage, cut to one decimal."""
    return card.total_damage * 10 // (len(card.moves) or 1) / 10


def figure_in(column: AnyColumn) -> Callable[[Row], Any]:
    """Gives the number or date that a card is taken to have in a column, to compare it."""
    if roles_of([column.title]).quantity:
        return COPIES.key
    return shown_damage if column == DAMAGE else column.key


@cache
def cell_in(title: str) -> Callable[[Row], CellValue]:
    """Gives a card's value in one of the owner's columns."""
    return lambda card: card.extras.get(title)


def own_column(collection: Collection, title: str) -> OwnColumn:
    """One of a collection's own columns, with its format and kind. Money always has a format."""
    shown, kind = collection.format_of(title), collection.kind_of(title)
    if kind is Kind.DATE:
        return OwnColumn(title, collection.date_format_of(title), kind)
    if not kind.is_summed:
        return OwnColumn(title, shown, kind)
    if kind is Kind.MONEY and shown is None:
        prices = collection.price_column(title)
        shown = prices.format_for(prices.currency if prices.currency_column is None else "")
    return OwnColumn(title, shown, kind, collection.decimal_mark_of(title))


def columns_of(collection: Collection) -> list[AnyColumn]:
    """A collection's columns from left to right. That of its pictures is not for show."""
    owners = (own_column(collection, title) for title in typed_columns(collection.columns))
    if collection.roles.is_plain_list:
        return [NAME, *owners]
    return [NAME, TYPE, HP, DAMAGE, SHINY, *owners, MOVES]


def has_shine(collection: Collection) -> bool:
    """Whether anything tells its shiny cards."""
    return not collection.roles.is_plain_list or collection.roles.finish is not None


def typed_columns(own: Iterable[str]) -> list[str]:
    """Those of the owner's columns that they fill in themselves: all but the picture's."""
    return [name for name in own if name != PICTURE_COLUMN]
