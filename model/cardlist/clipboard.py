"""Cards as the tab-separated rows that spreadsheets copy and paste."""

from collections.abc import Iterable, Sequence
from itertools import islice

from model.cardlist.choices import TableChoices, headings_in
from model.cardlist.errors import WorkbookError
from model.cardlist.read.layout import headings_to_write, missing_columns
from model.cardlist.read.plain_table import PlainTable, find_headings
from model.cardlist.read.table import Table
from model.cardlist.read.text_sheet import CardTextSheet
from model.cardlist.roles import Evidence, Roles, infer_roles
from model.cardlist.row import Row
from model.progress import Progress, no_progress
from model.spreadsheet.csv.sheet import TextSheet
from model.spreadsheet.csv.writer import card_lines, text_line
from model.spreadsheet.limits import Refusal
from model.spreadsheet.rows import SheetRow
from model.values.cells import format_extra


def cards_to_text(cards: Iterable[Row], columns: Sequence[str], roles: Roles) -> str:
    """A row of headings, and one for each card."""
    headings = text_line(headings_to_write(columns, roles).values(), "\t")
    return "".join(f"{line}\n" for line in [headings, *card_lines(cards, columns, {}, "\t")])


def read_rows(
    text: str, columns: Sequence[str], roles: Roles, progress: Progress = no_progress
) -> tuple[list[Row], list[dict[str, str]]]:
    """The cards in pasted rows, and each card's own cells as they were written.

    Rows that come without headings are taken to have these `columns`. Raises `WorkbookError`,
    which lists the bad cells.
    """
    headings = headings_to_write(columns, roles)
    try:
        sheet = CardTextSheet(text.encode("utf-8-sig", "replace"), "\t" if "\t" in text else None)
        table = _table_for(sheet, SheetRow(0, dict(enumerate(headings.values()))), roles)
        for row in sheet.rows():
            table.add(row)
            progress(sheet.fraction_read)
    except Refusal as refusal:
        raise WorkbookError(f"The pasted text {refusal}") from None
    table.finish()
    if table.skipped_rows and not table.is_strict:
        raise WorkbookError(f"Row {table.skipped_rows[0]} of the pasted rows has no card's name.")
    if table.problems:
        raise WorkbookError("The pasted rows are not all cards:", table.problems)
    # An own column that reads like a standard one, such as Power, travels under another heading.
    names = {heading: column for column, heading in headings.items()}
    fixed = table.roles.fixed_columns
    written = [
        {names.get(key, key): format_extra(cell) for key, cell in cells.items() if key not in fixed}
        for cells in table.records
    ]
    table.own.infer_types(sheet.decimal_mark)
    records = [{names.get(key, key): cell for key, cell in each.items()} for each in table.records]
    evidence = Evidence(lambda column: [cells.get(column) for cells in records])
    found = infer_roles((names.get(key, key) for key in table.own.names), evidence, table.roles)
    return [Row(cells, found) for cells in records], written


def _table_for(sheet: TextSheet, ours: SheetRow, roles: Roles) -> Table:
    first = list(islice(sheet.rows(), 1))
    if not roles.is_standard:
        choices = TableChoices(headings=headings_in(ours.cells), name=roles.name)
        found = choices.heading_row(first) or (find_headings(first), None)
        headings, names_at = found if found[0] else choices.heading_row([ours]) or (ours, None)
        return PlainTable(headings or ours, has_sections=False, names_at=names_at)
    if (theirs := find_headings(first)) and missing_columns(theirs.cells):
        return PlainTable(theirs, has_sections=False)
    table = Table(is_strict=theirs is None)  # Without headings, a misfit shows shifted columns.
    table.use_headings(ours.cells, 0)
    return table
