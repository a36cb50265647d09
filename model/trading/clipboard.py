"""Cards as the tab-separated rows that spreadsheets copy and paste."""

from collections.abc import Iterable, Sequence
from itertools import islice

from model.progress import Progress, no_progress
from model.trading.errors import WorkbookError
from model.trading.files.csv.sheet import TextSheet
from model.trading.files.csv.writer import card_lines, text_line
from model.trading.files.headings import STANDARD_HEADINGS
from model.trading.files.layout import headings_to_write
from model.trading.files.limits import Refusal
from model.trading.files.read.plain_table import PlainTable, find_headings
from model.trading.files.read.table import Table
from model.trading.files.rows import SheetRow
from model.trading.roles import Roles
from model.trading.row import Row
from model.values.cells import format_extra


def cards_to_text(
    cards: Iterable[Row],
    columns: Sequence[str] = (),
    *,
    headings: bool = False,
    leading: Sequence[str] = STANDARD_HEADINGS,
) -> str:
    """One row a card, in the standard layout followed by the owner's `columns`."""
    lines = [text_line(headings_to_write(columns, leading), "\t")] if headings else []
    lines += card_lines(cards, columns, {}, "\t")
    return "".join(f"{line}\n" for line in lines)


def read_rows(
    text: str,
    columns: Sequence[str],
    progress: Progress = no_progress,
    roles: Roles | None = None,
) -> tuple[list[Row], list[dict[str, str]]]:
    """The cards in pasted rows, and each card's own cells as they were written.

    The rows are laid out as `cards_to_text` does, unless headings come with them. Raises
    `WorkbookError`, which lists the bad cells.
    """
    roles = roles or Roles()
    headings = headings_to_write(columns, roles.leading_headings)
    try:
        sheet = TextSheet(text.encode("utf-8-sig", "replace"), "\t" if "\t" in text else None)
        place = roles.name_place
        in_file = [*headings[1 : place + 1], headings[0], *headings[place + 1 :]]
        ours = SheetRow(0, dict(enumerate(in_file)))
        if roles.is_plain_list:
            table: Table = PlainTable(
                find_headings(islice(sheet.rows(), 1)) or ours, has_sections=False
            )
        else:
            table = Table()
            table.use_headings(ours.cells, 0)
        for row in sheet.rows():
            table.add(row)
            progress(sheet.fraction_read)
    except Refusal as refusal:
        raise WorkbookError(f"The pasted text {refusal}") from None
    table.finish()
    if roles.is_plain_list and table.skipped_rows:
        raise WorkbookError(f"Row {table.skipped_rows[0]} of the pasted rows has no card's name.")
    if table.problems:
        raise WorkbookError("The pasted rows are not all cards:", table.problems)
    # An own column that reads like a standard one, such as Power, travels under another heading.
    own_names = dict(zip(reversed(headings), reversed(columns), strict=False))
    written = [
        {own_names.get(key, key): format_extra(value) for key, value in card.extras.items()}
        for card in table.cards
    ]
    table.own.infer_types(sheet.decimal_mark)
    if all(heading == name for heading, name in own_names.items()):
        return table.cards, written
    return [
        card.replace(extras={own_names.get(key, key): value for key, value in card.extras.items()})
        for card in table.cards
    ], written
