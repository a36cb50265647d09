"""The formulas in the owner's columns."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from model.trading.row import Row
from model.values.cells import UncalculatedFormula
from model.words import counted, noun_for


@dataclass(frozen=True)
class Formula:
    """A cell's formula, and what it reads.

    `inputs` are the cells of its own row: as read from a sheet, by column or heading; in a
    collection, by the column's name. If it
    reads no other row, `wording` is its text with `{0}`, `{1}` and so on in their place.
    `last_row_read` is the lowest other row of the sheet that it may read, or 0, and `ranges` are
    the columns of its ranges over several rows.
    """

    text: str
    inputs: tuple[int | str, ...] = ()
    wording: str = ""
    last_row_read: int = 0
    ranges: tuple[range, ...] = ()


Formulas = Mapping[str, Formula]
"""The owner's columns that are worked out by a formula, by name."""
Inputs = Mapping[str, frozenset[str]]
"""For each of the owner's columns with any formula, those that it reads in its own row."""


def renamed_inputs(inputs: Inputs, names: Mapping[str, str]) -> Inputs:
    """`names` has columns' new names by their old."""
    return {
        names.get(column, column): frozenset(names.get(each, each) for each in read)
        for column, read in inputs.items()
    }


def waiting_columns(card: Row) -> list[str]:
    """The columns in which only a spreadsheet knows this card's result."""
    return [name for name, value in card.cells.items() if isinstance(value, UncalculatedFormula)]


def count_waiting(card: Row, *columns: str | None) -> int:
    """How many of the card's cells in these columns only a spreadsheet knows."""
    return [type(card.cells.get(name)) for name in columns if name].count(UncalculatedFormula)


def without_waiting(card: Row) -> Row:
    """The card for a file without formulas. A quantity becomes 0, as an empty one would be 1."""
    if not (waiting := waiting_columns(card)):
        return card
    extras = {name: value for name, value in card.cells.items() if name not in waiting}
    if card.roles.quantity in waiting:
        extras[card.roles.quantity] = 0
    return card.with_cells(extras)


def describe_waiting(cells: int) -> str:
    """As in `2 cells wait for the spreadsheet`."""
    return f"{counted(cells, 'cell')} {noun_for(cells, 'waits', 'wait')} for the spreadsheet"
