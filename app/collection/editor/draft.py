"""A card as it stands in the form: text that may not be valid yet. Nothing here touches Tk."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from model.trading import (
    MAX_MOVES,
    PICTURE_COLUMN,
    Card,
    CardError,
    CellValue,
    Move,
    format_extra,
    parse_damage,
    parse_extra,
    parse_hp,
    parse_move_name,
    parse_name,
)

T = TypeVar("T")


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
        extras = [Field("extra", column) for column in columns if column != PICTURE_COLUMN]
        return cls(type, False, dict.fromkeys([NAME, HP, *moves, *extras], ""))

    @classmethod
    def of(cls, card: Card, columns: Sequence[str]) -> Draft:
        texts = {**cls.blank(card.type, columns).texts, NAME: card.name, HP: str(card.hp)}
        for row, (move, damage) in enumerate(card.moves):
            texts |= {Field("move", row): move, Field("damage", row): str(damage)}
        for column, value in card.extras.items():
            if Field("extra", column) in texts:
                texts[Field("extra", column)] = format_extra(value)
        return cls(card.type, card.shiny, texts)

    def used_rows(self) -> list[int]:
        """The move rows in which something is typed."""
        return [
            row
            for row in range(MAX_MOVES)
            if (self.texts[Field("move", row)] + self.texts[Field("damage", row)]).strip()
        ]


class Reading(NamedTuple):
    """The card that a draft means. Where there is an error, it holds a stand-in for the preview."""

    card: Card
    errors: dict[Field, str]


def read(draft: Draft, extras: Mapping[str, CellValue]) -> Reading:
    """Check every field. `extras` are the card's values so far; untouched ones stay as they are."""
    errors: dict[Field, str] = {}

    def parsed(field: Field, parse: Callable[[str], T], stand_in: T) -> T:
        try:
            return parse(draft.texts[field])
        except CardError as error:
            errors[field] = str(error)
            return stand_in

    name, hp = parsed(NAME, parse_name, "New card"), parsed(HP, parse_hp, 1)
    moves: list[Move] = [
        (
            parsed(Field("move", row), parse_move_name, "Move"),
            parsed(Field("damage", row), parse_damage, 0),
        )
        for row in draft.used_rows() or [0]
    ]
    values = dict(extras)
    for field in draft.texts:
        if field.kind == "extra":
            old = extras.get(str(field.which))
            values[str(field.which)] = parsed(field, partial(_retyped, old), None)
    return Reading(Card(name, draft.type, hp, moves, draft.shiny, extras=values), errors)


def _retyped(old: CellValue, text: str) -> CellValue:
    if text == format_extra(old):
        return old
    if isinstance(old, bool) and text.strip().upper() == format_extra(not old):
        return not old
    return parse_extra(text)
