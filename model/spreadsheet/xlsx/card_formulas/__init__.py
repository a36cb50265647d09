"""The formulas in the cards' rows, once cards have been deleted, moved and added.

References follow as in a spreadsheet, with two exceptions. A running total keeps reading the card
above, whichever that now is. And a new card gets the formulas that its neighbours have alike.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from model.spreadsheet.xlsx.card_formulas.column import Column
from model.spreadsheet.xlsx.card_formulas.filling import anchored_elsewhere, formula_to_fill_down
from model.spreadsheet.xlsx.card_formulas.running_totals import Position, RunningTotals
from model.spreadsheet.xlsx.following import Follower
from model.spreadsheet.xlsx.formulas.cells import FormulaCell


class CardFormulas:
    """`texts` has each formula that stays, and `added` those of new rows, by row and column.

    An added one comes with the cell that it is a copy of. Those that are `relinked` read another
    card than before.
    """

    def __init__(self, cells: Iterable[FormulaCell], follower: Follower) -> None:
        self.texts: dict[FormulaCell, str] = {}
        self.added: dict[int, dict[int, tuple[FormulaCell, str]]] = defaultdict(dict)
        self.relinked: list[FormulaCell] = []
        plan, by_column = follower.plan, defaultdict(list)
        for cell in cells:
            if cell.row in plan.old_rows and plan.edges.moves(cell.column):
                by_column[cell.column].append(cell)
        for number, in_column in by_column.items():
            if number not in plan.columns.deleted:
                self._follow(Column(in_column, follower))

    def _follow(self, column: Column) -> None:
        plan, totals = column.plan, RunningTotals(column)
        model, fill = formula_to_fill_down(column, totals)
        # The last formula left has to show by itself how it is filled down, in a later save.
        is_last_left = len(plan.sources) == 1 < len(column.cells)
        above = Position(0, None, None)
        for row, old in plan.sources:
            cell = model if old is None else column.cells.get(old)
            card = totals.position_of(row, old, cell, above)
            if cell is not None:
                is_link = card.head is not None and card.head == above.head
                pattern = fill if old is None else column.anchored(cell.row)
                if card.head is not None:
                    link = fill if old is None else totals.link_of(cell.row)
                    pattern = link if is_link else totals.first_pattern(card, link, is_last_left)
                if is_last_left:
                    pattern = anchored_elsewhere(pattern, column)
                source = _source_row(column, cell, row) if old is None else old
                text = column.formula(pattern, row, above.row if is_link else row - 1, source)
                if old is None:
                    self.added[row][column.number] = cell, text
                else:
                    self.texts[cell] = text
                    if totals.row_read_by(old) != (above.old if is_link else 0):
                        self.relinked.append(cell)
            above = card


def _source_row(column: Column, model: FormulaCell, row: int) -> int:
    """The row that a copy of `model` in the new `row` would have had before the save."""
    now = column.plan.rows.at(model.row)
    return row if now is None else model.row + row - now
