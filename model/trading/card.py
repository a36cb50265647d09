"""A trading card."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from fractions import Fraction
from types import MappingProxyType
from typing import Any

from model.trading import fields
from model.trading.fields import CellValue, Move

PICTURE_COLUMN = "Picture"

CardParts = tuple[str, str, int, tuple[Move, ...], bool, dict[str, CellValue] | None]

_NO_EXTRAS: Mapping[str, CellValue] = MappingProxyType({})


class Card:
    """A creature with a type, health points and one to five moves.

    A card is a value: make a changed one with `replace` rather than assigning to it. `extras`
    holds the owner's own columns, which take no part in equality.
    """

    __slots__ = ("_extras", "hp", "moves", "name", "shiny", "type")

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
        self.name = fields.check_name(theName)
        self.type = fields.check_type(theType)
        self.hp = fields.check_hp(theHP)
        self.moves = fields.check_moves(theMoves)
        self.shiny = fields.check_shiny(isShiny)
        self._extras: dict[str, CellValue] | None = {
            fields.check_column(column): checked
            for column, value in extras.items()
            if (checked := fields.check_extra(value)) is not None
        } or None

    @property
    def extras(self) -> Mapping[str, CellValue]:
        """The card's values in the owner's columns. Empty cells are left out."""
        return self._extras or _NO_EXTRAS

    @property
    def picture(self) -> str | None:
        """The file name of the owner's picture, if the card has one."""
        name = self.extras.get(PICTURE_COLUMN)
        return name if isinstance(name, str) else None

    @property
    def total_damage(self) -> int:
        """The damage of all its moves together."""
        total = 0
        for _, damage in self.moves:  # Twice as fast as sum() of a generator.
            total += damage
        return total

    @property
    def mean_damage(self) -> Fraction:
        """The exact mean damage of its moves."""
        return Fraction(self.total_damage, len(self.moves))

    def replace(self, **changes: Any) -> Card:
        """A copy with another `name`, `type`, `hp`, `moves`, `shiny` or `extras`."""
        card = Card(
            changes.pop("name", self.name),
            changes.pop("type", self.type),
            changes.pop("hp", self.hp),
            changes.pop("moves", self.moves),
            changes.pop("shiny", self.shiny),
            extras=changes.pop("extras", self.extras),
        )
        if changes:
            raise TypeError(f"A card has no field {', '.join(changes)}.")
        return card

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Card):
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

    def __reduce__(self) -> tuple[object, CardParts]:
        return assemble, take_apart(self)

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
) -> Card:
    """Make a card from values that have been checked already, ten times faster than `Card`."""
    card = Card.__new__(Card)
    card.name = name
    card.type = kind
    card.hp = hp
    card.moves = moves
    card.shiny = shiny
    card._extras = extras
    return card
