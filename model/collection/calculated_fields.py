"""Which of a card's fields show a formula's new result, and which were typed.

A single cell may hold a formula in a column that is otherwise typed in. Its new result differs from
the file's, and a save must not take that for an edit, which would replace the formula.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping

from model.cardlist.row import Row


class CalculatedFields:
    """Results go by row id, through all edits. Typing goes by version, so that undo ends it."""

    def __init__(self) -> None:
        self._calculated: dict[int, set[str]] = {}
        self._typed: dict[int, set[str]] = {}

    @property
    def is_empty(self) -> bool:
        return not (self._calculated or self._typed)

    def calculated(self, key: int, version_id: int) -> set[str]:
        return self._calculated.get(key, set()).difference(self._typed.get(version_id, ()))

    def typed(self, version_id: int) -> set[str]:
        return self._typed.get(version_id, set())

    def note_edit(self, old_version_id: int | None, version_id: int, fields: set[str]) -> None:
        if fields := fields.union(
            self._typed.get(-1 if old_version_id is None else old_version_id, ())
        ):
            self._typed[version_id] = fields

    def note_results(self, key: int, version_id: int, fields: set[str]) -> None:
        if fields:
            self._calculated.setdefault(key, set()).update(fields)
            self._typed.get(version_id, set()).difference_update(fields)

    def note_saved(self, version_of: Mapping[int, int]) -> None:
        """What was typed over, or deleted, no longer has a formula in the file."""
        self._calculated = {
            key: self.calculated(key, version_id)
            for key, version_id in version_of.items()
            if key in self._calculated
        }
        for version_id in version_of.values():
            self._typed.pop(version_id, None)

    def rename(self, names: Mapping[str, str]) -> None:
        for fields in (*self._calculated.values(), *self._typed.values()):
            if old := names.keys() & fields:
                fields -= old
                fields.update(names[name] for name in old)


def differing_fields(first: Row, second: Row) -> set[str]:
    ours, theirs = first.cells, second.cells
    return {name for name in ours.keys() | theirs.keys() if ours.get(name) != theirs.get(name)}


def with_fields_of(card: Row, source: Row | None, fields: Collection[str]) -> Row:
    """The card with these cells as `source` has them. Without one, its own columns are emptied."""
    fixed, theirs = card.roles.fixed_columns, source.cells if source else {}
    cells = {name: cell for name, cell in card.cells.items() if name not in fields or name in fixed}
    taken = (name for name in fields if name in theirs and (name not in fixed or name in cells))
    return card.with_cells(cells | {name: theirs[name] for name in taken})
