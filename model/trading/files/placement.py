"""Where a file's cards stand in it, which saving in place needs to know."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from model.trading.card import Card
from model.trading.files.layout import Layout
from model.trading.files.rows import Cell, Cells
from model.trading.formulas import Formulas


@dataclass(frozen=True, eq=False, repr=False)
class Placement:
    """A file's content as it was last read or saved, and the row of each card.

    `keys`, `rows` and `cards` run side by side. A key stands for a card through all its edits.
    `span` is the table's columns, and `beside` the rows in which each column outside it is filled.
    `layout` is None if the sheet has several tables whose columns differ.
    """

    data: bytes
    sheet: str
    heading_rows: Sequence[int]
    headings: Cells
    layout: Layout | None
    own_columns: Mapping[str, int]
    span: range
    beside: Mapping[int, Sequence[int]]
    has_free_first_row: bool
    shiny_spellings: Mapping[bool, Cell]
    keys: Sequence[int]
    rows: Sequence[int]
    cards: Sequence[Card]
    formulas: Formulas = field(default_factory=dict)
    strings: list[str] | None = None

    @property
    def columns_beside(self) -> list[str]:
        """Those of the owner's columns that lie outside the table, and so don't move with it."""
        return [name for name, column in self.own_columns.items() if column not in self.span]
