"""What the owner has said about how to read a file. It overrules whatever the file suggests."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from types import MappingProxyType
from typing import NamedTuple

from model.cardlist.read.layout import own_column_names
from model.cardlist.roles import doubt_as_name
from model.spreadsheet.edges import Choices
from model.spreadsheet.rows import Cells, Sheet, SheetRow, column_letters
from model.values.numbers import number_in
from model.values.text import fold

ROWS_SEARCHED, ROWS_SHOWN = 100, 30


@dataclass(frozen=True)
class TableChoices:
    """A choice that no longer fits the file is passed over.

    The row of `headings` is known by its texts, as rows may be added above it. A plain list has
    the heading of its `name`s; with no `headings`, that is one such as `Column A`.
    """

    sheet: str | None = None
    headings: tuple[str, ...] = ()
    name: str | None = None
    roles: Mapping[str, str | None] = field(default_factory=dict)
    """A column's heading, or None for no column, by role."""
    kinds: Mapping[str, str] = field(default_factory=dict)
    """The key of a kind, by column."""
    blocks: Choices = field(default_factory=dict)

    def overruled_by(self, roles: Mapping[str, str | None]) -> TableChoices:
        """With these roles, whose columns give up those that they had."""
        taken = {fold(column) for column in roles.values() if column}
        kept = {role: each for role, each in self.roles.items() if fold(each or "") not in taken}
        return replace(self, name=roles.get("name") or self.name, roles={**kept, **roles})

    def is_for_another_table(self, sheets: Sequence[Sheet]) -> bool:
        """Whether no row has even half of a plain list's headings, as the file was replaced."""
        known = set(self.headings)
        rows = (row for sheet in sheets for row in islice(sheet.rows(), ROWS_SEARCHED))
        return bool(self.name and known) and not any(
            2 * len(known.intersection(headings_in(row.cells))) >= len(known) for row in rows
        )

    def heading_row(self, rows: Iterable[SheetRow]) -> tuple[SheetRow, int] | None:
        """The chosen row of a plain list's headings, and its column of names."""
        if self.name is None:
            return None
        first, wanted = list(islice(rows, ROWS_SEARCHED)), fold(self.name)
        found = [
            (row, at)
            for row in (first if self.headings else [lettered_headings(first)])
            for at, heading in own_column_names(row.cells).items()
            if fold(heading) == wanted
        ]
        if not found and not self.headings:  # Only the name was given, as in the terminal.
            return TableChoices(headings=(self.name,), name=self.name).heading_row(first)
        known = set(self.headings)
        return max(
            found,
            key=lambda each: len(known.intersection(headings_in(each[0].cells))),
            default=None,
        )


class Remembered(NamedTuple):
    """The choices for one file, if there are any, and those for all files, the latest last."""

    own: TableChoices | None = None
    others: Sequence[TableChoices] = ()
    given: Mapping[str, str | None] = MappingProxyType({})
    """Roles for this reading alone, which overrule the others."""

    def for_sheets(self, sheets: Sequence[Sheet]) -> TableChoices | None:
        """The file's own, or else those for a table with the very same headings."""
        known = self._stored_for(sheets)
        return (known or TableChoices()).overruled_by(self.given) if self.given else known

    def _stored_for(self, sheets: Sequence[Sheet]) -> TableChoices | None:
        if self.own and not (self.others and self.own.is_for_another_table(sheets)):
            return self.own
        by_headings = {each.headings: each for each in self.others if each.headings}
        found = [
            replace(choices, sheet=sheet.name)
            for sheet in (sheets if by_headings else ())
            for row in islice(sheet.rows(), ROWS_SHOWN)
            if (choices := by_headings.get(headings_in(row.cells)))
        ]
        return found[0] if len({each.sheet for each in found}) == 1 else None


def headings_in(cells: Cells) -> tuple[str, ...]:
    """A row's texts, as columns are named after them."""
    return tuple(own_column_names(cells).values())


def lettered_headings(rows: Sequence[SheetRow]) -> SheetRow:
    """Headings for rows that have none."""
    columns = sorted({at for row in rows for at in row.cells})
    return SheetRow(0, {at: f"Column {column_letters(at)}" for at in columns})


def choices_under(heading_row: SheetRow | None, rows: Sequence[SheetRow]) -> TableChoices:
    """The choice of one of these rows, or of none, as headings. The names' column is guessed."""
    headings = heading_row or lettered_headings(rows)
    names = own_column_names(headings.cells)
    below = [row.cells for row in rows if row.number > headings.number]

    def likeness(at: int) -> tuple[int, int]:
        doubt, cells = doubt_as_name(names[at]), {each.get(at) for each in below}
        return 9 if doubt is None else doubt, -sum(map(_is_words, cells))

    name = names[min(names, key=likeness)] if names else None
    return TableChoices(headings=headings_in(heading_row.cells) if heading_row else (), name=name)


def guess_choices(rows: Sequence[SheetRow]) -> TableChoices:
    """For a table with no heading that we know. Its first full row heads it, if that is words."""
    widest = max((len(row.cells) for row in rows), default=0)
    first = next((row for row in rows if 2 * len(row.cells) > widest), None)
    is_headings = first and widest > 1 and all(map(_is_words, first.cells.values()))
    return choices_under(first if is_headings else None, rows)


def _is_words(cell: object) -> bool:
    return isinstance(cell, str) and number_in(cell, ".") is None
