"""Which of a card's fields show a formula's new result, and which were typed.

A single cell may hold a formula in a column that is otherwise typed in. Its new result differs from
the file's, and a save must not take that for an edit, which would replace the formula.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any

from model.trading import Card
from model.trading.row import Row

Field = int | str
"""A place among the standard columns, or the name of one of the owner's."""


class CalculatedFields:
    """Results go by a card's key, through all its edits. Typing goes by entry, so undo ends it."""

    def __init__(self) -> None:
        self._calculated: dict[int, set[Field]] = {}
        self._typed: dict[int, set[Field]] = {}

    @property
    def is_empty(self) -> bool:
        return not (self._calculated or self._typed)

    def calculated(self, key: int, entry: int) -> set[Field]:
        return self._calculated.get(key, set()).difference(self._typed.get(entry, ()))

    def typed(self, entry: int) -> set[Field]:
        return self._typed.get(entry, set())

    def note_edit(self, old_entry: int | None, entry: int, fields: set[Field]) -> None:
        if fields := fields.union(self._typed.get(-1 if old_entry is None else old_entry, ())):
            self._typed[entry] = fields

    def note_results(self, key: int, entry: int, fields: set[Field]) -> None:
        if fields:
            self._calculated.setdefault(key, set()).update(fields)
            self._typed.get(entry, set()).difference_update(fields)

    def note_saved(self, entry_of: Mapping[int, int]) -> None:
        """What was typed over, or deleted, no longer has a formula in the file."""
        self._calculated = {
            key: self.calculated(key, entry)
            for key, entry in entry_of.items()
            if key in self._calculated
        }
        for entry in entry_of.values():
            self._typed.pop(entry, None)

    def rename(self, names: Mapping[str, str]) -> None:
        for fields in (*self._calculated.values(), *self._typed.values()):
            if old := names.keys() & fields:
                fields -= old
                fields.update(names[name] for name in old)


def differing_fields(first: Row, second: Row) -> set[Field]:
    ours, theirs = first.extras, second.extras
    fields: set[Field] = {k for k in ours.keys() | theirs.keys() if ours.get(k) != theirs.get(k)}
    if first != second:
        pairs = zip(first.leading_values(), second.leading_values(), strict=True)
        fields.update(at for at, (a, b) in enumerate(pairs) if a != b)
    return fields


def with_fields_of(card: Row, source: Row | None, fields: Collection[Field]) -> Row:
    """The card with these fields as `source` has them. Without one, its own columns are emptied."""
    extras = {name: value for name, value in card.extras.items() if name not in fields}
    if source is None:
        return card.replace(extras=extras)
    extras |= {name: value for name, value in source.extras.items() if name in fields}
    values: list[Any] = card.leading_values()
    for at, value in enumerate(source.leading_values()):
        if at in fields and value is not None and values[at] is not None:
            values[at] = value
    if not isinstance(card, Card):
        return card.replace(name=values[0], extras=extras)
    name, kind, hp, shiny, *moves = values
    return card.replace(name=name, type=kind, hp=hp, shiny=shiny, moves=moves, extras=extras)
