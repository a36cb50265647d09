"""The fields in which two cards can differ."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from datetime import date, datetime, time
from functools import lru_cache
from typing import Any, NamedTuple

from model.cardlist.fields import MAX_MOVES
from model.cardlist.row import Row
from model.values.cells import CellValue, UncalculatedFormula, parse_extra
from model.values.formats import formatted


class Field(NamedTuple):
    """`part` is an attribute of a card, `move`, `damage`, or `own` for one of the owner's columns.

    `slot` says which move; the part `moves` is all of them from there on.
    """

    title: str
    part: str = "own"
    slot: int = 0

    def value_in(self, card: Row) -> Any:
        if self.part == "own":
            return card.cells.get(self.title)
        if self.part in ("move", "damage"):
            return card.moves[self.slot][self.part == "damage"]
        return card.moves[self.slot :] if self.part == "moves" else getattr(card, self.part)

    def agrees(self, first: Any, second: Any) -> bool:
        """Whether two of its values are no difference."""
        if (
            first == second
            or isinstance(first, UncalculatedFormula)
            or isinstance(second, UncalculatedFormula)
        ):
            return True
        return self.part == "own" and comparable(first) == comparable(second)

    def text(self, value: Any, formats: Mapping[str, str]) -> str:
        """One of its values as it is shown."""
        if self.part == "moves":
            return ", ".join(f"{name} {damage}" for name, damage in value)
        if self.part == "shiny":
            return "Yes" if value else "No"
        return formatted(value, formats.get(self.title) if self.part == "own" else None)


_PLAIN = [Field(title, title.lower()) for title in ("Name", "Type", "HP", "Shiny")]
_BY_SHARED_MOVES = [
    [
        *_PLAIN,
        *(
            Field(f"{part.capitalize()} {slot + 1}", part, slot)
            for slot in range(shared)
            for part in ("move", "damage")
        ),
        Field("Further moves" if shared else "Moves", "moves", shared),
    ]
    for shared in range(MAX_MOVES + 1)
]


def fields_of(first: Row, *others: Row, own: Iterable[Field]) -> Iterable[Field]:
    """The fields in which these cards may differ. Moves that have shifted count as one field."""
    if all(card == first for card in others):
        return own
    if not all(
        card.roles.is_standard for card in (first, *others)
    ):  # All but its name is in its cells.
        return [_PLAIN[0], *own]
    cards = first, *others
    shared = min(len(card.moves) for card in cards)
    names = {tuple(name for name, _ in card.moves[:shared]) for card in cards}
    have_shifted = len(names) > 1 and any(len(card.moves) > shared for card in cards)
    return [*_BY_SHARED_MOVES[0 if have_shifted else shared], *own]


def differing(first: Row, second: Row, own: Iterable[Field]) -> list[Field]:
    """The standard fields, and those of `own`, in which two cards differ."""
    return [
        field
        for field in fields_of(first, second, own=own)
        if not field.agrees(field.value_in(first), field.value_in(second))
    ]


def with_values(card: Row, values: Mapping[Field, Any]) -> Row:
    """The card with these values in place of its own."""
    changes: dict[str, Any] = {}
    for (title, part, slot), value in values.items():
        if part == "own":
            changes.setdefault("extras", dict(card.extras))[title] = value
        elif part == "moves":
            changes.setdefault("moves", list(card.moves))[slot:] = value
        elif part in ("move", "damage"):
            moves = changes.setdefault("moves", list(card.moves))
            moves[slot] = (value, moves[slot][1]) if part == "move" else (moves[slot][0], value)
        else:
            changes[part] = value
    return card.replace(**changes) if changes else card


@lru_cache(maxsize=8192, typed=True)
def comparable(value: CellValue) -> CellValue:
    """A cell's value without what differs between programs: `"2.50"` and `2.5` give the same."""
    if isinstance(value, str):
        value = None if isinstance(value, UncalculatedFormula) else parse_extra(value)
    if isinstance(value, float):
        return float(f"{value:.15g}")
    if isinstance(value, date) and not isinstance(value, datetime):
        return datetime.combine(value, time.min)
    return value
