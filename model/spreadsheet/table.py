"""A table: as it is wanted, and as it stands in a file."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

from model.spreadsheet.edges import Edges
from model.spreadsheet.formulas import Formulas, Inputs
from model.spreadsheet.rows import Cells
from model.values.cells import CellValue
from model.values.money import is_same_cell


class Record(Protocol):
    """One row of a table."""

    @property
    def cells(self) -> Mapping[str, CellValue]:
        """Its values by column, without the empty ones."""

    def with_cells(self, cells: dict[str, CellValue]) -> Record:
        """A copy with other values."""


def is_alike(first: Record, second: Record) -> bool:
    """Whether two rows have the same cells."""
    if first is second:
        return True
    ours, theirs = first.cells, second.cells
    return ours == theirs and all(is_same_cell(cell, theirs[name]) for name, cell in ours.items())


@dataclass(frozen=True)
class TableContents:
    """A table's rows, its columns and their number formats.

    `keys` tell which row each one is, through all its edits: its place in the file when that was
    read, or a number of its own. Without them a file cannot be saved in place. `renamed` has
    columns' present names by their names in the file; for any others the values decide.
    Values in the columns of `formulas` are no edits. Those that are `typed_over`, by key and by
    column, are edits even where they equal a result in the file.
    """

    cards: Sequence[Record] = ()
    columns: tuple[str, ...] = ()
    formats: Mapping[str, str] = field(default_factory=dict)
    formulas: Formulas = field(default_factory=dict)
    keys: Sequence[int] | None = field(default=None, compare=False)
    renamed: Mapping[str, str] = field(default_factory=dict, compare=False)
    typed_over: Mapping[int, Collection[str]] = field(default_factory=dict, compare=False)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class TablePlacement:
    """A file's content as it was last read or saved, and where its table stands in it.

    `keys`, `rows` and `cards` run side by side. `subtotal_rows` are those that sum up others.
    `has_formulas` if one of the `rows` has any, and `lacks_results` if the file stores no result
    for one of those.
    """

    data: bytes
    sheet: str
    heading_rows: Sequence[int]
    headings: Cells
    columns: Mapping[str, int]
    key_column: int
    """One that every row fills."""
    fixed_columns: frozenset[int]
    """Those in which a new row gets its own values, and never its neighbours' formulas."""
    plain_column: int
    """One whose cells are plain text, which a new column is to look like."""
    edges: Edges
    subtotal_rows: Sequence[int]
    has_free_first_row: bool
    keys: Sequence[int]
    rows: Sequence[int]
    cards: Sequence[Record]
    formulas: Formulas = field(default_factory=dict)
    inputs: Inputs = field(default_factory=dict)
    has_formulas: bool = False
    lacks_results: bool = False
    strings: list[str] | None = None

    def value_at(self, row: int, column: int) -> CellValue:
        """What one of the `rows` has in a column."""
        name = next((name for name, at in self.columns.items() if at == column), "")
        return self.cards[self.rows.index(row)].cells.get(name)

    @cached_property
    def columns_beside(self) -> list[str]:
        """The columns that lie outside the table, and so don't move with it."""
        return [name for name, column in self.columns.items() if not self.edges.holds(column)]
