"""Pasted rows as cards, with their cells read by the kinds of the columns they go into."""

from functools import cache
from typing import NamedTuple

from model.cardlist.clipboard import read_rows
from model.cardlist.quantity import quantity_column
from model.cardlist.row import Row
from model.collection.collection import Collection
from model.collection.columns.kinds import TEXT
from model.collection.columns.typing_in import CellInput
from model.progress import Progress, no_progress
from model.values.cells import CellError, CellValue
from model.values.text import fold
from model.words import shortened


class Pasted(NamedTuple):
    """`misfits` has a sentence for each cell that its column's kind refuses. Those stay text."""

    cards: list[Row]
    misfits: list[str]


def read_pasted(collection: Collection, text: str, progress: Progress = no_progress) -> Pasted:
    """Raises `WorkbookError`, which lists the bad cells, unless every row is a card."""
    cards, written = read_rows(text, collection.columns, collection.roles, progress)
    titles = {fold(title): title for title in collection.own_columns}
    pasted = Pasted([], [])

    @cache
    def field_for(heading: str) -> CellInput | None:
        title = collection.roles.quantity if quantity_column([heading]) else None
        title = title or titles.get(fold(heading))
        if title is None or title in collection.read_only or collection.kind_of(title) is TEXT:
            return None
        return CellInput.of(collection, title)

    @cache
    def read(heading: str, cell: str) -> CellValue | CellError:
        try:
            return (field_for(heading) or CellInput(heading)).value(cell)
        except CellError as error:
            return error

    for row, (card, cells) in enumerate(zip(cards, written, strict=True)):
        progress(1.0)
        extras = dict(card.cells)
        for heading in filter(field_for, cells):
            value = read(heading, cells[heading])
            if isinstance(value, CellError):
                where = f"Row {row + 1:,}, {shortened(card.name)}, {shortened(heading)}"
                pasted.misfits.append(f"{where}: {value}")
                value = cells[heading]
            extras[heading] = value
        filled: dict[str, CellValue] = {
            name: value for name, value in extras.items() if value is not None
        }
        pasted.cards.append(card.with_cells(filled))
    return pasted
