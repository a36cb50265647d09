"""Cells that are merged downwards, and so speak for several rows."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from model.spreadsheet.rows import Cell, Cells, SheetRow

KeyFinder = Callable[[Cells], int | None]
"""Gives the column that names the records, if these cells are a table's headings."""


class Merge(NamedTuple):
    """One cell that spans several rows."""

    column: int
    first_row: int
    last_row: int


def fill_merged_cells(
    rows: Iterable[SheetRow], merges: Iterable[Merge], key_column_in: KeyFinder
) -> Iterator[SheetRow]:
    """Give each merged cell to every row that it spans.

    One in the key column is left out: its rows would otherwise pass for separate records.
    """
    starting_in = defaultdict(list)
    for merge in merges:
        starting_in[merge.first_row].append(merge)
    spans: dict[int, tuple[int, Cell]] = {}
    key_column, key_heading = None, None
    for row in rows:
        spans = {at: span for at, span in spans.items() if span[0] >= row.number}
        filled = {
            at: value
            for at, (_, value) in spans.items()
            if at != key_column or value == key_heading
        }
        for column, _, last_row in starting_in.get(row.number, ()):
            if column in row.cells:
                spans[column] = (last_row, row.cells[column])
        if (found := key_column_in(row.cells)) is not None:
            key_column, key_heading = found, row.cells[found]
        yield row._replace(cells=row.cells | filled)
