"""Cells that are merged downwards, and so speak for several rows."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from model.cardlist.headings import understand
from model.spreadsheet.rows import Cell, SheetRow


class Merge(NamedTuple):
    """One cell that spans several rows."""

    column: int
    first_row: int
    last_row: int


def fill_merged_cells(rows: Iterable[SheetRow], merges: Iterable[Merge]) -> Iterator[SheetRow]:
    """Give each merged cell to every row that it spans.

    A merged name is left out: its rows would otherwise pass for separate cards.
    """
    starting_in = defaultdict(list)
    for merge in merges:
        starting_in[merge.first_row].append(merge)
    spans: dict[int, tuple[int, Cell]] = {}
    name_column, name_heading = None, None
    for row in rows:
        spans = {at: span for at, span in spans.items() if span[0] >= row.number}
        filled = {
            at: value
            for at, (_, value) in spans.items()
            if at != name_column or value == name_heading
        }
        for column, _, last_row in starting_in.get(row.number, ()):
            if column in row.cells:
                spans[column] = (last_row, row.cells[column])
        meanings = {h.role: at for at, v in reversed(row.cells.items()) if (h := understand(v))}
        if "name" in meanings and "hp" in meanings:
            name_column = meanings["name"]
            name_heading = row.cells[name_column]
        yield row._replace(cells=row.cells | filled)
