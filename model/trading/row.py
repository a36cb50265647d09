"""A row of any card list: a name, and cells under headings."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from types import MappingProxyType
from typing import Any

from model.trading import fields
from model.trading.fields import Move
from model.trading.quantity import parse_quantity
from model.trading.roles import Evidence, Roles
from model.values.answers import answer_in
from model.values.cells import MAX_NUMBER, CellValue, UncalculatedFormula, check_extra, format_extra
from model.values.numbers import number_in
from model.values.text import tidy

PICTURE_COLUMN = "Picture"

NO_EXTRAS: Mapping[str, CellValue] = MappingProxyType({})
_UNIT = re.compile(r"^hp\s*|\s*(?:hp|[+x×-])$", re.IGNORECASE)
_NO_FINISH = re.compile(
    r"|\?+|n/?a|#.*|unknown|normale?|common|unlimited|limited|(?:1st|first) ed(?:ition|\.)?",
    re.IGNORECASE,
)
_TYPES = {kind.casefold(): kind for kind in fields.TYPES}


class Row:
    """Its cells are the `extras`, and stay as they were written.

    Its type, HP, moves and shine are read from the cells that have those roles, and are "", 0, ()
    and False where there are none. Rows are equal if those and their names are.

    >>> roles = Roles(name="Card", quantity="Qty", hp="HP")
    >>> row = Row("Sparkit", {"Qty": "2x", "HP": "70 HP"}, roles)
    >>> row.quantity, row.hp, row.moves
    (2, 70, ())
    """

    __slots__ = ("_extras", "_quantity_column", "_roles", "hp", "moves", "name", "shiny", "type")

    name: str
    type: str
    hp: int
    moves: tuple[Move, ...]
    shiny: bool

    def __init__(self, name: str, extras: dict[str, CellValue], roles: Roles) -> None:
        """The values have been checked already, and are not copied."""
        self.name = name
        self._extras: dict[str, CellValue] | None = extras or None
        self._roles: Roles | None = roles
        self._quantity_column = roles.quantity
        self.type = _type(extras.get(roles.type)) if roles.type else ""
        self.hp = _figure(extras.get(roles.hp)) if roles.hp else 0
        self.shiny = _is_shiny(extras.get(roles.finish)) if roles.finish else False
        self.moves = tuple(
            (move, _figure(extras.get(damage)))
            for column, damage in roles.moves
            if (move := _text(extras.get(column)))
        )

    @property
    def extras(self) -> Mapping[str, CellValue]:
        """The values in the owner's columns. Empty cells are left out."""
        return self._extras or NO_EXTRAS

    @property
    def roles(self) -> Roles | None:
        """Those of its collection's columns. A card that was made by hand has none."""
        return self._roles

    @property
    def quantity_column(self) -> str | None:
        """The owner's column that says how many copies it stands for, if there is one."""
        return self._quantity_column

    @property
    def quantity(self) -> int:
        """How many copies it stands for: 1 unless a column says otherwise; 0 if it is wanted."""
        if not self._extras or self._quantity_column is None:
            return 1
        copies = parse_quantity(self._extras.get(self._quantity_column))
        return 1 if copies is None else copies

    @property
    def is_wanted(self) -> bool:
        """Whether its quantity is 0, and not just a formula whose result is not known."""
        return not self.quantity and not isinstance(
            self.extras[self.quantity_column or ""], UncalculatedFormula
        )

    @property
    def is_creature(self) -> bool:
        """Whether it has all that a card of the specification has."""
        return bool(self.moves and self.hp) and self.type in fields.TYPES

    @property
    def picture(self) -> str | None:
        """The file name of the owner's picture, if it has one."""
        name = self.extras.get(PICTURE_COLUMN)
        return name if isinstance(name, str) else None

    @property
    def captions(self) -> tuple[str, ...]:
        """The set, number and rarity on its face, unless it is a creature. Any may be ""."""
        if (roles := self._roles) is None or self.is_creature:
            return ()
        columns = roles.set, roles.number, roles.rarity
        set_name, number, rarity = (_text(self.extras.get(column or "")) for column in columns)
        return set_name, number and f"No. {number}", rarity or self.type

    @property
    def total_damage(self) -> int:
        """The damage of all its moves together."""
        total = 0
        for _, damage in self.moves:  # Twice as fast as sum() of a generator.
            total += damage
        return total

    @property
    def mean_damage(self) -> Fraction:
        """The exact average damage of its moves; 0 without any."""
        return Fraction(self.total_damage, len(self.moves) or 1)

    def leading_values(self) -> list[CellValue]:
        """Its values under `Roles.leading_headings`."""
        return [self.name]

    def replace(self, **changes: Any) -> Row:
        """A copy with another `name` or `extras`, which are checked."""
        name = fields.check_name(changes.pop("name", self.name))
        extras = checked_extras(changes.pop("extras", self.extras))
        if changes:
            raise TypeError(f"A row has no field {', '.join(sorted(changes))} to set.")
        return Row(name, extras, self._roles or Roles())

    def with_extras(self, extras: dict[str, CellValue]) -> Row:
        """A copy with these values, which have been checked already and are not copied."""
        return Row(self.name, extras, self._roles or Roles())

    def with_roles(self, roles: Roles) -> Row:
        """The row as it reads in a table whose columns have these roles."""
        return self if roles == self._roles else Row(self.name, self._extras or {}, roles)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Row):
            return NotImplemented
        return (
            self.name == other.name
            and self.type == other.type
            and self.hp == other.hp
            and self.shiny == other.shiny
            and self.moves == other.moves
        )

    def __hash__(self) -> int:
        return hash((self.name, self.type, self.hp, self.shiny, self.moves))

    def __repr__(self) -> str:
        return f"Row({self.name!r}, {dict(self.extras)!r})"

    def __str__(self) -> str:
        return self.name


def checked_extras(values: Mapping[str, CellValue]) -> dict[str, CellValue]:
    """The values that are not empty, or `CellError` if a workbook cannot hold one."""
    return {
        fields.check_column(column): checked
        for column, value in values.items()
        if (checked := check_extra(value)) is not None
    }


def is_alike(first: Row, second: Row) -> bool:
    """Whether two rows are equal, and so are their values in the owner's columns."""
    return first is second or (first == second and first.extras == second.extras)


def columns_in(rows: Iterable[Row]) -> list[str]:
    """The owner's columns that any of these rows has a value in, in the order they are met."""
    found: dict[str, CellValue] = {}
    for row in rows:
        if row._extras:
            found |= row._extras
    return list(found)


def evidence_of(
    rows: Sequence[Row],
    formats: Mapping[str, str | None],
    inputs: Mapping[str, frozenset[str]],
) -> Evidence:
    """What these rows show of their columns' roles."""

    return Evidence(lambda column: [row.extras.get(column) for row in rows], formats, inputs)


def counted_under(rows: Iterable[Row], quantity: str | None, columns: Iterable[str]) -> list[Row]:
    """Rows from elsewhere, with their Qty moved into the `quantity` of a table's `columns`."""
    known = {None, *columns}

    def counted(row: Row) -> Row:
        own = row.quantity_column
        if quantity is None or own not in row.extras:
            return row
        return row.with_extras({quantity if k == own else k: v for k, v in row.extras.items()})

    return [row if row._quantity_column in known else counted(row) for row in rows]


def _text(cell: CellValue) -> str:
    text = "" if isinstance(cell, UncalculatedFormula) else tidy(format_extra(cell))
    return text if text.strip("-–—") else ""


@lru_cache(maxsize=1024, typed=True)
def _type(cell: CellValue) -> str:
    text = _text(cell)
    return _TYPES.get(text.casefold(), text)


@lru_cache(maxsize=1024, typed=True)
def _figure(cell: CellValue) -> int:
    """`70 HP`, `30+` and `20x` are 70, 30 and 20. What is no whole number from 0 up is 0."""
    number = number_in(_UNIT.sub("", tidy(cell)) if isinstance(cell, str) else cell, ".") or 0
    return int(number) if 0 <= number <= MAX_NUMBER and number == int(number) else 0


@lru_cache(maxsize=1024, typed=True)
def _is_shiny(finish: CellValue) -> bool:
    """Any finish but the plain one is. A print run, or a cell that tells nothing, is no finish."""
    if (answer := answer_in(finish)) is not None:
        return answer
    return not _NO_FINISH.fullmatch(_text(finish))
