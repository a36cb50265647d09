"""A trading card."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from copy import copy
from functools import lru_cache
from types import MappingProxyType
from typing import Any

from model.cardlist.fields import CHECKS
from model.cardlist.headings import STANDARD_HEADINGS
from model.cardlist.quantity import parse_quantity, quantity_column
from model.cardlist.roles import PICTURE_COLUMN, STANDARD_ROLES, Roles
from model.cardlist.row import Row, checked_cells
from model.spreadsheet.rows import unused_name
from model.values.cells import CellValue

_NO_EXTRAS: Mapping[str, CellValue] = MappingProxyType({})
_STATE = (*CHECKS, "_extras", "_file_roles", "placed")

_renames = 0


class Card(Row):
    """A creature with a type, health points and one to five moves.

    Assigning to a field is checked as making the card is. `extras` holds the owner's own columns,
    which take no part in equality. As a `Row`, it has its fields under the standard headings.
    """

    __slots__ = ("_extras", "_file_roles")

    def __init__(
        self,
        theName: str,
        theType: str,
        theHP: int,
        theMoves: Iterable[object],
        isShiny: bool | int,
        *,
        extras: Mapping[str, CellValue] = _NO_EXTRAS,
    ) -> None:
        self.name = theName
        self.type = theType
        self.hp = theHP
        self.moves = theMoves  # type: ignore[assignment]
        self.shiny = isShiny  # type: ignore[assignment]
        self.extras = extras
        self._file_roles: Roles | None = None
        self.placed = None

    def __setattr__(self, field: str, value: Any) -> None:
        if field == "name" and hasattr(self, "name"):
            _note_rename()
        check = CHECKS.get(field)
        super().__setattr__(field, check(value) if check else value)

    @property
    def extras(self) -> Mapping[str, CellValue]:
        """The card's values in the owner's columns. Empty cells are left out."""
        return self._extras or _NO_EXTRAS

    @extras.setter
    def extras(self, values: Mapping[str, CellValue]) -> None:
        self._extras = checked_cells(values) or None

    @property
    def cells(self) -> Mapping[str, CellValue]:  # type: ignore[override]
        values = [self.name, self.type, self.hp, int(self.shiny)]
        values += (part for move in self.moves for part in move)
        cells: dict[str, Any] = dict(zip(STANDARD_HEADINGS, values, strict=False))
        return cells | dict(zip(own_headings(self.extras), self.extras.values(), strict=True))

    @property
    def roles(self) -> Roles:  # type: ignore[override]
        """Those of its file, unless it has a column that would count before the file's."""
        known = self._file_roles or STANDARD_ROLES
        counting = quantity_column([known.quantity or "", *self.extras])
        return known if counting in (None, known.quantity) else _roles_counted_by(counting)

    @property
    def quantity(self) -> int:
        copies = parse_quantity(self._extras.get(self.roles.quantity or "")) if self._extras else 1
        return 1 if copies is None else copies

    def replace(self, **changes: Any) -> Card:
        """A copy with another `name`, `type`, `hp`, `moves`, `shiny` or `extras`."""
        if unknown := changes.keys() - {*CHECKS, "extras"}:
            raise TypeError(f"A card has no field {', '.join(sorted(unknown))}.")
        card = copy(self)
        card._extras = self._extras and dict(self._extras)
        for field, value in changes.items():
            setattr(card, field, value)
        return card

    def __reduce__(self) -> tuple[Any, ...]:
        """`cells` and `roles` are slots of a row, but no part of a card's state."""
        values = [getattr(self, field) for field in _STATE]
        subclasses = type(self).__mro__[: type(self).__mro__.index(Card)]
        slots = (slot for each in subclasses for slot in getattr(each, "__slots__", ()))
        further = {s: getattr(self, s) for s in slots if s[:2] != "__" and hasattr(self, s)}
        return _assemble, (type(self), *values), (getattr(self, "__dict__", None), further)

    def __repr__(self) -> str:
        extras = f", extras={self._extras!r}" if self._extras else ""
        return (
            f"Card({self.name!r}, {self.type!r}, {self.hp}, {list(self.moves)!r}, "
            f"{self.shiny}{extras})"
        )

    def __str__(self) -> str:
        moves = ", ".join(f"{name} ({damage})" for name, damage in self.moves)
        shiny = ", shiny" if self.shiny else ""
        return f"{self.name} ({self.type}, {self.hp} HP{shiny}): {moves}"


def rename_count() -> int:
    """How often any card has been assigned a name, so that an index by name can tell it is old."""
    return _renames


def _note_rename() -> None:
    global _renames
    _renames += 1


def own_headings(columns: Collection[str]) -> list[str]:
    """The names in a table of a card's `extras`, which may be those of standard columns."""
    return [
        unused_name(f"Own {column}", set(columns)) if column in STANDARD_HEADINGS else column
        for column in columns
    ]


def as_card(row: Row) -> Card | None:
    """The card of the specification that a row is, if it has all that one needs."""
    if isinstance(row, Card):
        return row
    if not row.is_creature:
        return None
    extras, roles = row.extras, row.roles
    if not roles.is_standard:
        parts = roles.counterparts(STANDARD_ROLES)
        extras = {column: cell for column, cell in extras.items() if column not in parts}
        extras |= {PICTURE_COLUMN: row.picture} if row.picture else {}
        roles = _roles_counted_by(roles.quantity)
    return _assemble(
        Card, row.name, row.type, row.hp, row.moves, row.shiny, extras or None, roles, row.placed
    )


def assign(card: Card, source: Row) -> None:
    """Give a card all the values of a row."""
    for field in (*CHECKS, "extras"):
        setattr(card, field, getattr(source, field))


def _assemble(kind: type[Card], *values: object) -> Card:
    """Make a card from checked values in the order of `_STATE`, many times faster than `Card`."""
    card = kind.__new__(kind)
    for set_slot, value in zip(_SLOT_SETTERS, values, strict=True):
        set_slot(card, value)
    return card


@lru_cache(maxsize=64)
def _roles_counted_by(quantity: str | None) -> Roles:
    return STANDARD_ROLES._replace(quantity=quantity)


_SLOT_SETTERS = [getattr(Card, slot).__set__ for slot in _STATE]  # They go round the checks.
