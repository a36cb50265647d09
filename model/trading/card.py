"""A trading card."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from copy import copy
from typing import Any, SupportsIndex

from model.trading import fields
from model.trading.fields import Move
from model.trading.quantity import quantity_column
from model.trading.roles import Roles
from model.trading.row import NO_EXTRAS, Row, checked_extras
from model.values.cells import CellValue

CardParts = tuple[str, str, int, tuple[Move, ...], bool, dict[str, CellValue] | None]

_renames = 0
_CHECKS: dict[str, Callable[[object], object]] = {
    "name": fields.check_name,
    "type": fields.check_type,
    "hp": fields.check_hp,
    "moves": fields.check_moves,
    "shiny": fields.check_shiny,
}


class Card(Row):
    """A creature with a type, health points and one to five moves.

    Assigning to a field is checked as making the card is. `extras` holds the owner's own columns,
    which take no part in equality.
    """

    __slots__ = ()

    def __init__(
        self,
        theName: str,
        theType: str,
        theHP: int,
        theMoves: Iterable[object],
        isShiny: bool | int,
        *,
        extras: Mapping[str, CellValue] = NO_EXTRAS,
    ) -> None:
        self.name = theName
        self.type = theType
        self.hp = theHP
        self.moves = theMoves  # type: ignore[assignment]
        self.shiny = isShiny  # type: ignore[assignment]
        self._roles = None
        self.extras = extras

    def __setattr__(self, field: str, value: Any) -> None:
        if field == "name" and hasattr(self, "name"):
            _note_rename()
        check = _CHECKS.get(field)
        super().__setattr__(field, check(value) if check else value)

    @property
    def extras(self) -> Mapping[str, CellValue]:
        """The card's values in the owner's columns. Empty cells are left out."""
        return self._extras or NO_EXTRAS

    @extras.setter
    def extras(self, values: Mapping[str, CellValue]) -> None:
        self._extras = checked_extras(values) or None
        self._quantity_column = _counting(self._extras, self._roles)

    def leading_values(self) -> list[CellValue]:
        """Its values under the fourteen standard headings."""
        values: list[CellValue] = [self.name, self.type, self.hp, int(self.shiny)]
        for move in self.moves:
            values += move
        return values + [None, None] * (fields.MAX_MOVES - len(self.moves))

    def with_extras(self, extras: dict[str, CellValue]) -> Card:
        fixed = self.name, self.type, self.hp, self.moves, self.shiny
        return assemble(*fixed, extras or None, self._roles)

    def with_roles(self, roles: Roles) -> Card:
        """A card heeds only what counts copies, and goes by its own headings where those tell."""
        column = roles.quantity
        if self._quantity_column == column and (self._roles == roles or not roles.totals):
            return self
        is_unset = self._quantity_column is None and column not in self.extras
        if is_unset and not roles.totals and quantity_column([column or ""]):
            return self
        return assemble(*take_apart(self), roles)

    def replace(self, **changes: Any) -> Card:
        """A copy with another `name`, `type`, `hp`, `moves`, `shiny` or `extras`."""
        if unknown := changes.keys() - {*_CHECKS, "extras"}:
            raise TypeError(f"A card has no field {', '.join(sorted(unknown))}.")
        card = assemble(*take_apart(self), self._roles) if type(self) is Card else copy(self)
        card._extras = self._extras and dict(self._extras)
        for field, value in changes.items():
            setattr(card, field, value)
        return card

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        return super().__reduce_ex__(2)  # The earlier protocols don't know of slots.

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


def assign(card: Card, source: Row) -> None:
    """Give a card all the values of another, which have been checked already."""
    card.name = source.name
    _set_type(card, source.type)
    _set_hp(card, source.hp)
    _set_moves(card, source.moves)
    _set_shiny(card, source.shiny)
    _set_extras(card, source._extras and dict(source._extras))
    _set_quantity_column(card, _counting(source._extras, card._roles))


def take_apart(card: Card) -> CardParts:
    """The card as plain values, from which `assemble` makes it again."""
    return card.name, card.type, card.hp, card.moves, card.shiny, card._extras


def assemble(
    name: str,
    kind: str,
    hp: int,
    moves: tuple[Move, ...],
    shiny: bool,
    extras: dict[str, CellValue] | None,
    roles: Roles | None = None,
) -> Card:
    """Make a card from values that have been checked already, ten times faster than `Card`."""
    card = Card.__new__(Card)
    _set_name(card, name)
    _set_type(card, kind)
    _set_hp(card, hp)
    _set_moves(card, moves)
    _set_shiny(card, shiny)
    _set_extras(card, extras)
    _set_quantity_column(card, _counting(extras, roles))
    _set_roles(card, roles)
    return card


def as_card(row: Row) -> Card | None:
    """The card of the specification that a row is, if it has all that one needs."""
    if isinstance(row, Card):
        return row
    fixed = row.name, row.type, row.hp, row.moves, row.shiny
    return assemble(*fixed, dict(row.extras), row.roles) if row.is_creature else None


def _counting(extras: Mapping[str, CellValue] | None, roles: Roles | None) -> str | None:
    """The quantity column: the one that its file has, or else the one among its own cells."""
    if roles is not None:
        return roles.quantity
    return quantity_column(extras) if extras else None


# The slots' own setters, which go round the checks.
_set_name, _set_type, _set_hp, _set_moves, _set_shiny = (
    vars(Row)[slot].__set__ for slot in _CHECKS
)
_set_extras, _set_quantity_column, _set_roles = (
    vars(Row)[slot].__set__ for slot in ("_extras", "_quantity_column", "_roles")
)
