"""A card as it stands in a form: text that may not be valid yet."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from model.collection.columns.column import typed_columns
from model.collection.columns.typing_in import OwnField
from model.trading import (
    MAX_MOVES,
    Card,
    Move,
    parse_damage,
    parse_hp,
    parse_move_name,
    parse_name,
)
from model.trading.roles import Roles
from model.trading.row import Row, checked_extras
from model.values.cells import CellError, CellValue

T = TypeVar("T")

OwnFields = Mapping[str, OwnField]
"""By column. One that is left out takes any text."""

_PLAIN: OwnFields = MappingProxyType({})


class Field(NamedTuple):
    """A place to type: "name", "hp", "move" or "damage" with a row, "extra" with a column."""

    kind: str
    which: int | str = 0


NAME, HP = Field("name"), Field("hp")


class Draft(NamedTuple):
    """Everything in the form but the picture."""

    type: str
    shiny: bool
    texts: Mapping[Field, str]

    @classmethod
    def blank(cls, type: str, columns: Sequence[str]) -> Draft:
        moves = [Field(kind, row) for row in range(MAX_MOVES) for kind in ("move", "damage")]
        extras = [Field("extra", column) for column in typed_columns(columns)]
        return cls(type, False, dict.fromkeys([NAME, HP, *moves, *extras], ""))

    @classmethod
    def of(cls, card: Row, columns: Sequence[str], own: OwnFields = _PLAIN) -> Draft:
        texts = {**cls.blank(card.type, columns).texts, NAME: card.name, HP: str(card.hp)}
        for row, (move, damage) in enumerate(card.moves):
            texts |= {Field("move", row): move, Field("damage", row): str(damage)}
        for column, value in card.extras.items():
            if Field("extra", column) in texts:
                texts[Field("extra", column)] = own.get(column, OwnField(column)).text(value)
        return cls(card.type, card.shiny, texts)

    def used_rows(self) -> list[int]:
        """The move rows in which something is typed."""
        return [
            row
            for row in range(MAX_MOVES)
            if (self.texts[Field("move", row)] + self.texts[Field("damage", row)]).strip()
        ]

    def without_move(self, row: int) -> Draft:
        """The draft with the moves below `row` moved up over it."""
        texts = dict(self.texts)
        for kind in ("move", "damage"):
            for below in range(row, MAX_MOVES):
                texts[Field(kind, below)] = self.texts.get(Field(kind, below + 1), "")
        return self._replace(texts=texts)


class Reading(NamedTuple):
    """The card that a draft means. Where there is an error, it holds a stand-in for the preview."""

    card: Row
    errors: dict[Field, str]


def read(
    draft: Draft,
    extras: Mapping[str, CellValue],
    own: OwnFields = _PLAIN,
    roles: Roles | None = None,
) -> Reading:
    """Check every field. `extras` are the card's values so far; untouched ones stay as they are."""
    errors: dict[Field, str] = {}

    def parsed(field: Field, parse: Callable[[str], T], stand_in: T) -> T:
        try:
            return parse(draft.texts[field])
        except CellError as error:
            errors[field] = str(error)
            return stand_in

    def own_values() -> dict[str, CellValue]:
        values = dict(extras)
        for field in draft.texts:
            if field.kind == "extra":
                column = str(field.which)
                value_of = partial(own.get(column, OwnField(column)).value, old=extras.get(column))
                values[column] = parsed(field, value_of, None)
        return values

    name = parsed(NAME, parse_name, "New card")
    if roles and roles.is_plain_list:
        return Reading(Row(name, checked_extras(own_values()), roles), errors)
    hp = parsed(HP, parse_hp, 1)
    moves: list[Move] = [
        (
            parsed(Field("move", row), parse_move_name, "Move"),
            parsed(Field("damage", row), parse_damage, 0),
        )
        for row in draft.used_rows()
    ]
    if not moves:
        errors[Field("move", 0)] = "A card needs at least one move."
        moves = [("Move", 0)]
    card = Card(name, draft.type, hp, moves, draft.shiny, extras=own_values())
    return Reading(card.with_roles(roles) if roles else card, errors)
