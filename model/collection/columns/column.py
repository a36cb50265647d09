"""A column of the table: what it shows, and how it sorts."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any

from model.cardlist.row import Row
from model.collection.collection import Collection
from model.collection.columns.kinds import DATE, MONEY, TEXT, Kind, Notation
from model.collection.columns.role_kinds import ALL_MOVES, AVERAGE_DAMAGE, QUANTITY
from model.collection.query.index import Fact
from model.collection.query.stock import quantity_of
from model.values.cells import CellValue, UncalculatedFormula, format_extra
from model.values.money import CurrencyNumber
from model.values.text import fold

WAITING = format_extra(UncalculatedFormula())


@dataclass(frozen=True)
class Column:
    """Its cells may mix numbers, dates, text and blanks. Columns are equal if their titles are.

    One that is in no file has a `formula`, which gives its value for a row.
    """

    title: str
    kind: Kind = field(default=TEXT, compare=False)
    notation: Notation = field(default=Notation(), compare=False)
    role: str | None = field(default=None, compare=False)
    formula: Callable[[Row], CellValue] | None = None

    def value(self, card: Row) -> CellValue:
        return self.formula(card) if self.formula else card.cells.get(self.title)

    def waits(self, card: Row) -> bool:
        """Whether only the spreadsheet knows this card's cell."""
        return isinstance(self.value(card), UncalculatedFormula)

    def text(self, card: Row) -> str:
        """The card's cell as it is shown."""
        value = self.value(card)
        is_waiting = isinstance(value, UncalculatedFormula)
        return WAITING if is_waiting else self.kind.text(value, self.notation)

    def misfit(self, card: Row) -> str:
        """Why the card's cell does not fit the column's kind, or "" if it does."""
        why: str = self.misfit_fact(card) if self.can_misfit else ""
        return why

    @property
    def can_misfit(self) -> bool:
        """Whether there are values that do not fit. A finish may be any word."""
        is_tested = type(self.kind).misfit is not Kind.misfit
        return is_tested and self.formula is None and self.role != "finish"

    @property
    def misfit_fact(self) -> Fact:
        """Gives `misfit` for a column that `can_misfit`."""
        kind = QUANTITY if self.role == "quantity" else self.kind  # Ticks may have a 2 among them.
        return self._fact(kind.misfit, "")

    @property
    def key(self) -> Fact:
        """Gives a card's cell as one of `KEY_TYPES`, or None for a blank."""
        return self._fact(self.kind.sort_key, None)

    @property
    def figure(self) -> Fact:
        """Gives the number or date that a card is taken to have here, to compare it."""
        return quantity_of if self.role == "quantity" else self._fact(self.kind.figure, None)

    @property
    def folded_text(self) -> Fact:
        """Gives a card's cell as it is shown, without case or accents."""
        return self._fact(_folding(self.kind), "")

    def _fact(self, read: _Reader, blank: str | None) -> Fact:
        return _fact(self.formula or cell_in(self.title), read, self.notation, blank)


_Reader = Callable[[CellValue, Notation], Any]


@cache  # The index knows a fact by its function, so each column must always give the same one.
def _fact(value_of: Fact, read: _Reader, notation: Notation, blank: str | None) -> Fact:
    @lru_cache(maxsize=4096, typed=True)  # Columns repeat their values.
    def of_value(value: CellValue) -> object:
        is_blank = value is None or isinstance(value, UncalculatedFormula)
        return blank if is_blank else read(value, notation)

    def of_card(card: Row) -> object:
        value = value_of(card)  # Equal amounts may differ in their formats.
        return read(value, notation) if type(value) is CurrencyNumber else of_value(value)

    return of_card


@cache
def _folding(kind: Kind) -> _Reader:
    return lambda value, notation: sys.intern(fold(kind.text(value, notation)))


@cache
def cell_in(title: str) -> Callable[[Row], CellValue]:
    """Gives a card's value in a column."""
    return lambda card: card.cells.get(title)


def _average_damage(card: Row) -> float | None:
    return card.total_damage / len(card.moves) if card.moves else None


def _moves(card: Row) -> str | None:
    return ", ".join([f"{name} {damage}" for name, damage in card.moves]) or None


DAMAGE = Column("Damage", AVERAGE_DAMAGE, formula=_average_damage)
AVERAGE = Column("Average damage", AVERAGE_DAMAGE, role="damage", formula=_average_damage)
"""`DAMAGE` in a plain list, which shows its own columns of damage too."""
MOVES = Column("Moves", ALL_MOVES, formula=_moves)
COPIES = Column("Copies", QUANTITY, role="quantity", formula=quantity_of)
"""It is in no table, but can be searched where the owner has no column for it."""


def column_of(collection: Collection, title: str) -> Column:
    """One of a collection's columns, with its kind and notation. Money always has a format."""
    shown, kind, mark = collection.format_of(title), collection.kind_of(title), None
    if kind is DATE:
        shown = collection.date_format_of(title)
    elif kind.is_summed:
        mark = collection.decimal_mark_of(title)
    marks: frozenset[tuple[str, str]] = frozenset()
    if kind is MONEY and mark is None and collection.texts_in(title):
        marks = collection.price_column(title).marks_by_currency
    if kind is MONEY and shown is None:
        prices = collection.price_column(title)
        shown = prices.format_for(prices.currency if prices.currency_column is None else "")
    return Column(title, kind, Notation(shown, mark, marks), collection.roles.role_of(title))


def columns_of(collection: Collection) -> list[Column]:
    """The columns on show, the names first. Two stand for the ten of the standard moves."""
    roles = collection.roles
    own = [column_of(collection, title) for title in typed_columns(collection)]
    if not roles.is_standard:
        has_average = len(roles.moves) > 1 and not collection.has_column(AVERAGE.title)
        return [column_of(collection, roles.name), *own, *([AVERAGE] if has_average else [])]
    name, kind, hp, shiny = (column_of(collection, title) for title in roles.fixed_columns[:4])
    return [name, kind, hp, DAMAGE, shiny, *own, MOVES]


def damage_title(collection: Collection) -> str:
    """The title of the column that has the average damage, in a collection with moves."""
    moves = collection.roles.moves
    if collection.roles.is_standard:
        return DAMAGE.title
    return AVERAGE.title if len(moves) > 1 else moves[0][1]


def by_title(columns: Sequence[Column]) -> dict[str, Column]:
    """Of two with one title, the first."""
    return {column.title: column for column in reversed(columns)}


def typed_columns(collection: Collection) -> list[str]:
    """The owner's columns that they fill in themselves: all but the picture's."""
    return [name for name in collection.own_columns if name != collection.roles.picture_column]
