"""Where a table ends, and which blocks of cells beside it move with its rows."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from model.spreadsheet.rows import column_letters
from model.spreadsheet.shifts import Shift

Choices = Mapping[str, bool]
"""By its label, whether the owner has said that a block moves with the cards."""


@dataclass(frozen=True)
class Block:
    """Columns beside the table. `label` is its headings, or "" if the owner has no say in it.

    If it `is_read`, its cells are the cards' values. `cells` are the row and column of each of
    one that stays by a guess.
    """

    columns: range
    moves: bool
    label: str = ""
    is_read: bool = False
    is_guess: bool = False
    has_known_heading: bool = False
    cells: Sequence[tuple[int, int]] = ()

    def __str__(self) -> str:
        """As in `H:I (Shop, Spent)`."""
        ends = dict.fromkeys(map(column_letters, (self.columns[0], self.columns[-1])))
        return f"{':'.join(ends)} ({self.label})"


@dataclass(frozen=True)
class Edges:
    """`span` is the table's own columns. Whole rows move, unless a block has to stay."""

    span: range
    blocks: Sequence[Block] = ()

    @cached_property
    def has_staying_cells(self) -> bool:
        return not all(block.moves for block in self.blocks)

    def moves(self, column: int) -> bool:
        """Whether a column's cells move up and down with the cards."""
        return not self.has_staying_cells or column in self._moving

    def holds(self, column: int) -> bool:
        """Whether a column is one of the cards'."""
        return column in self.span or any(
            column in block.columns for block in self.blocks if block.moves and block.is_read
        )

    def is_near(self, column: int) -> bool:
        """Whether what floats over a column, in the table or next to it, moves with the cards."""
        return any(map(self.holds, (column - 1, column, column + 1))) and not self.stays(column)

    def stays(self, column: int) -> bool:
        """Whether a column is in a block that stays."""
        return self.is_parted(column, column)

    def meets(self, left: int, right: int) -> bool:
        """Whether any of these columns moves."""
        return not self.has_staying_cells or any(left <= at <= right for at in self._moving)

    def is_parted(self, left: int, right: int) -> bool:
        """Whether any of these columns is in a block that stays."""
        columns = range(left, right + 1)
        return any(overlap(block.columns, columns) for block in self.blocks if not block.moves)

    def after(self, span: range, columns: Shift) -> Edges:
        """The edges once columns have been deleted and inserted."""
        blocks = []
        for block in self.blocks:
            left, right = columns.between(block.columns[0], block.columns[-1])
            cells = [(row, new) for row, at in block.cells if (new := columns.at(at)) is not None]
            if left <= right:
                blocks.append(replace(block, columns=range(left, right + 1), cells=cells))
        return Edges(span, blocks)

    @cached_property
    def _moving(self) -> frozenset[int]:
        return frozenset(self.span).union(*(each.columns for each in self.blocks if each.moves))


def overlap(first: range, second: range) -> bool:
    return first.start < second.stop and second.start < first.stop
