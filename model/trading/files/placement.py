"""Where a file's cards stand in it, which saving in place needs to know."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from model.trading.files.edges import Edges
from model.trading.files.layout import Layout
from model.trading.files.rows import Cell, Cells
from model.trading.formulas import Formulas, Inputs
from model.trading.roles import Roles
from model.trading.row import Row
from model.values.cells import CellValue


@dataclass(frozen=True, eq=False, repr=False)
class Placement:
    """A file's content as it was last read or saved, and the row of each card.

    `keys`, `rows` and `cards` run side by side. A key stands for a card through all its edits.
    `subtotal_rows` are those that sum up cards. `has_formulas` if a card's row has any, and
    `lacks_results` if the file stores no result for one of those.
    `layout` is None if the sheet has several tables whose columns differ.
    """

    data: bytes
    sheet: str
    heading_rows: Sequence[int]
    headings: Cells
    layout: Layout | None
    columns: Mapping[str, int]
    edges: Edges
    subtotal_rows: Sequence[int]
    has_free_first_row: bool
    shiny_spellings: Mapping[bool, Cell]
    keys: Sequence[int]
    rows: Sequence[int]
    cards: Sequence[Row]
    formulas: Formulas = field(default_factory=dict)
    inputs: Inputs = field(default_factory=dict)
    has_formulas: bool = False
    lacks_results: bool = False
    strings: list[str] | None = None
    roles: Roles = field(default_factory=Roles)

    def value_at(self, row: int, column: int) -> CellValue:
        """What the card in this row has in a column."""
        name = next((name for name, at in self.columns.items() if at == column), "")
        return self.cards[self.rows.index(row)].cells.get(name)

    @property
    def own_columns(self) -> tuple[str, ...]:
        """All but the fixed columns."""
        return tuple(name for name in self.columns if name not in self.roles.fixed_columns)

    @cached_property
    def columns_beside(self) -> list[str]:
        """Those of the owner's columns that lie outside the table, and so don't move with it."""
        return [name for name, column in self.columns.items() if not self.edges.holds(column)]
