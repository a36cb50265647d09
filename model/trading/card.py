"""A trading card."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from fractions import Fraction
from types import MappingProxyType
from typing import Any, SupportsIndex

from model.trading import fields
from model.trading.fields import Move
from model.trading.quantity import parse_quantity, quantity_column, quantity_columns
from model.values.cells import CellValue, UncalculatedFormula, check_extra

PICTURE_COLUMN = "Picture"

CardParts = tuple[str, str, int, tuple[Move, ...], bool, dict[str, CellValue] | None]

_NO_EXTRAS: Mapping[str, CellValue] = MappingProxyType({})
_renames = 0
_CHECKS: dict[str, Callable[[object], object]] = {
    "name": fields.check_name,
    "type": fields.check_type,
    "hp": fields.check_hp,
    "moves": fields.check_moves,
    "shiny": fields.check_shiny,
}


class Card:
    """A creature with a type, health points and one to five moves.

    Assigning to a field is checked as making the card is. `extras` holds the owner's own columns,
    which take no part in equality.
    """

    __slots__ = ("_extras", "_file_column", "_own_column", "hp", "moves", "name", "shiny", "type")

    name: str
    type: str
    hp: int
    moves: tuple[Move, ...]
    shiny: bool
    # The quantity column among the card's own cells, and the one that its file named in its place.
    _own_column: str | None
    _file_column: str | None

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
        self._file_column = None

    def __setattr__(self, field: str, value: Any) -> None:
        if field == "name" and hasattr(self, "name"):
            _note_rename()
        check = _CHECKS.get(field)
        super().__setattr__(field, check(value) if check else value)

    @property
    def extras(self) -> Mapping[str, CellValue]:
        """The card's values in the owner's columns. Empty cells are left out."""
        return self._extras or _NO_EXTRAS

    @extras.setter
    def extras(self, values: Mapping[str, CellValue]) -> None:
        self._extras: dict[str, CellValue] | None = {
            fields.check_column(column): checked
            for column, value in values.items()
            if (checked := check_extra(value)) is not None
        } or None
        self._own_column = quantity_column(self.extras)

    @property
    def quantity_column(self) -> str | None:
        """The owner's column that says how many copies the card stands for, if it has one."""
        return self._file_column or self._own_column

    @property
    def quantity(self) -> int:
        """How many copies it stands for: 1 unless a column says otherwise; 0 if it is wanted."""
        if not self._extras or (column := self._file_column or self._own_column) is None:
            return 1
        copies = parse_quantity(self._extras.get(column))
        return 1 if copies is None else copies

    @property
    def is_wanted(self) -> bool:
        """Whether its quantity is 0, and not just a formula whose result is not known."""
        return not self.quantity and not isinstance(
            self.extras[self.quantity_column or ""], UncalculatedFormula
        )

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
        """The exact average damage of its moves."""
        return Fraction(self.total_damage, len(self.moves))

    def replace(self, **changes: Any) -> Card:
        """A copy with another `name`, `type`, `hp`, `moves`, `shiny` or `extras`."""
        if unknown := changes.keys() - {*_CHECKS, "extras"}:
            raise TypeError(f"A card has no field {', '.join(sorted(unknown))}.")
        is_plain = type(self) is Card and self._file_column is None
        card = assemble(*take_apart(self)) if is_plain else copy(self)
        card._extras = self._extras and dict(self._extras)
        for field, value in changes.items():
            setattr(card, field, value)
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


def standard_values(card: Card) -> list[CellValue]:
    """A card's values under the fourteen standard headings."""
    values: list[CellValue] = [card.name, card.type, card.hp, int(card.shiny)]
    for move in card.moves:
        values += move
    return values + [None, None] * (fields.MAX_MOVES - len(card.moves))


def is_alike(first: Card, second: Card) -> bool:
    """Whether two cards are equal, and so are their values in the owner's columns."""
    return first is second or (first == second and first.extras == second.extras)


def columns_in(cards: Iterable[Card]) -> list[str]:
    """The owner's columns that any of these cards has a value in, in the order they are met."""
    found: dict[str, CellValue] = {}
    for card in cards:
        if card._extras:
            found |= card._extras
    return list(found)


def counted_under(cards: Sequence[Card], columns: Iterable[str]) -> Sequence[Card]:
    """The cards as they have to be for the quantity among these `columns` to count them.

    A card from elsewhere has its Qty moved into their Quantity, and where there are several such
    columns, each card knows the one that counts.
    """
    if not (known := quantity_columns(columns)):
        return cards
    ours = known[0]

    def counted(card: Card) -> Card:
        own = card.quantity_column
        if own not in known and own in card.extras:
            card = card.replace(extras={ours if k == own else k: v for k, v in card.extras.items()})
        if card._extras and card.quantity_column not in (None, ours):
            card = copy(card)
            card._file_column = ours
        return card

    return [card if card.quantity_column in (None, ours) else counted(card) for card in cards]


def with_extras(card: Card, extras: dict[str, CellValue]) -> Card:
    """The card with these own values, which have been checked already and are not copied."""
    return assemble(card.name, card.type, card.hp, card.moves, card.shiny, extras or None)


def assign(card: Card, source: Card) -> None:
    """Give a card all the values of another, which have been checked already."""
    card.name = source.name
    _set_type(card, source.type)
    _set_hp(card, source.hp)
    _set_moves(card, source.moves)
    _set_shiny(card, source.shiny)
    _set_extras(card, source._extras and dict(source._extras))
    _set_own_column(card, source._own_column)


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
    _set_name(card, name)
    _set_type(card, kind)
    _set_hp(card, hp)
    _set_moves(card, moves)
    _set_shiny(card, shiny)
    _set_extras(card, extras)
    _set_own_column(card, quantity_column(extras) if extras else None)
    _set_file_column(card, None)
    return card


# The slots' own setters, which go round the checks.
_set_name, _set_type, _set_hp, _set_moves, _set_shiny = (
    vars(Card)[slot].__set__ for slot in _CHECKS
)
_set_extras, _set_own_column, _set_file_column = (
    vars(Card)[slot].__set__ for slot in ("_extras", "_own_column", "_file_column")
)
