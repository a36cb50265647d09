"""The fields in which two cards can differ."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from datetime import date, datetime, time
from functools import lru_cache
from itertools import zip_longest
from typing import Any, NamedTuple

from model.cardlist.fields import MAX_MOVES
from model.cardlist.headings import STANDARD_HEADINGS
from model.cardlist.roles import STANDARD_ROLES
from model.cardlist.row import Row
from model.values.cells import CellValue, UncalculatedFormula, format_extra, parse_extra
from model.values.formats import formatted


class Field(NamedTuple):
    """One column, or with `pairs` the columns of several moves, which count as one field."""

    title: str
    pairs: tuple[tuple[str, str], ...] = ()

    def value_in(self, card: Row) -> Any:
        if not self.pairs:
            return card.cells.get(self.title)
        moves = (tuple(map(card.cells.get, pair)) for pair in self.pairs)
        return tuple(move for move in moves if move != (None, None))

    def agrees(self, first: Any, second: Any) -> bool:
        """Whether two of its values are no difference."""
        if isinstance(first, UncalculatedFormula) or isinstance(second, UncalculatedFormula):
            return True
        return bool(first == second) or (not self.pairs and comparable(first) == comparable(second))

    def text(self, value: Any, formats: Mapping[str, str]) -> str:
        """One of its values as it is shown."""
        if self.pairs:
            return ", ".join(" ".join(map(format_extra, move)).strip() for move in value)
        if self.title == STANDARD_ROLES.finish and value in (0, 1):
            return "Yes" if value else "No"
        return formatted(value, formats.get(self.title))


MOVES = Field("Moves", STANDARD_ROLES.moves)
_BY_SHARED_MOVES = [
    [
        *map(Field, STANDARD_HEADINGS[: 4 + 2 * shared]),
        *([Field("Further moves", rest) if shared else MOVES] if rest else []),
    ]
    for shared in range(MAX_MOVES + 1)
    for rest in [STANDARD_ROLES.moves[shared:]]
]


def fields_of(first: Row, *others: Row, own: Iterable[Field]) -> Iterable[Field]:
    """The fields in which these cards may differ. Moves that have shifted count as one field."""
    fixed = first.roles.fixed_columns
    values = list(map(first.cells.get, fixed))
    if all(list(map(card.cells.get, fixed)) == values for card in others):
        return own
    if not first.roles.is_standard:
        return [*map(Field, fixed), *own]
    cards = first, *others
    shared = min(len(card.moves) for card in cards)
    names = {tuple(card.cells.get(name) for name, _ in MOVES.pairs[:shared]) for card in cards}
    have_shifted = len(names) > 1 and any(len(card.moves) > shared for card in cards)
    has_gaps = any(None in each for each in names)
    return [*_BY_SHARED_MOVES[0 if have_shifted or has_gaps else shared], *own]


def differing(first: Row, second: Row, own: Iterable[Field]) -> list[Field]:
    """The fixed fields, and those of `own`, in which two cards differ."""
    return [
        field
        for field in fields_of(first, second, own=own)
        if not field.agrees(field.value_in(first), field.value_in(second))
    ]


def with_values(card: Row, values: Mapping[Field, Any]) -> Row:
    """The card with these values in place of its own."""
    cells = dict(card.cells)
    for (title, pairs), value in values.items():
        for pair, move in zip_longest(pairs, value if pairs else (), fillvalue=(None, None)):
            cells.update(zip(pair, move, strict=True))  # type: ignore[arg-type]
        if not pairs:
            cells[title] = value
    filled: dict[str, CellValue] = {name: cell for name, cell in cells.items() if cell is not None}
    return card.with_cells(filled) if values else card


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
