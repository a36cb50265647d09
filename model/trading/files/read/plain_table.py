"""Find any list of cards among a sheet's rows. Only a column of names is needed."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Sequence
from itertools import islice

from model.trading.errors import Problem
from model.trading.fields import check_name
from model.trading.files.headings import understand
from model.trading.files.layout import NO_COLUMN, Layout, own_column_names
from model.trading.files.read import other_rows
from model.trading.files.read.table import Table
from model.trading.files.rows import Cells, SheetRow, Structure, Unreadable, cell_name, show_cell
from model.trading.roles import Roles, doubt_as_name, role_of
from model.trading.row import Row
from model.values.cells import CellError, format_extra
from model.values.formats import formatted
from model.values.numbers import number_in
from model.values.text import tidy

_ROWS_SEARCHED = 100
_TOTAL = re.compile(r"\b(?:sub-?)?totals?\b|\bsumme\b|\bgesamt", re.IGNORECASE)
_NO_ROLES = Roles()


def find_headings(rows: Iterable[SheetRow]) -> SheetRow | None:
    """Among the first rows, the one that most clearly heads a list with a column of names."""
    best, best_score = None, (0, False)
    for row in islice(rows, _ROWS_SEARCHED):
        if (score := (heading_score(row.cells), len(row.cells) > 1)) > best_score and score[0]:
            best, best_score = row, score
    return best


def heading_score(cells: Cells) -> int:
    """How many of a row's cells are headings that we know; 0 unless one of them heads names."""
    if name_column(cells) == NO_COLUMN:
        return 0
    texts = [value for value in cells.values() if isinstance(value, str)]
    known = sum(doubt_as_name(t) is not None or bool(role_of(t) or understand(t)) for t in texts)
    figures = sum(not other_rows.is_text(value) for value in cells.values())
    return known if known > figures or known > 1 else 0  # A card's type may be Creature.


def name_column(cells: Cells) -> int:
    """The column that is most plainly headed as names, or `NO_COLUMN`."""
    doubts = ((doubt_as_name(value), at) for at, value in cells.items())
    return min(((d, at) for d, at in doubts if d is not None), default=(0, NO_COLUMN))[1]


class PlainTable(Table):
    """Each row under the headings ends as a card, or as a skipped title, total or note."""

    def __init__(
        self,
        headings: SheetRow,
        decimal_mark: str = ".",
        banner_rows: Container[int] = (),
        structures: Sequence[Structure] = (),
        has_sections: bool = True,
    ) -> None:
        super().__init__(decimal_mark, banner_rows, structures)
        self._heading_cells, self._name = headings.cells, name_column(headings.cells)
        self._first_row = headings.number
        self._last_row = headings.number
        self._held: SheetRow | None = None
        """A row with only a name, which the next one may show to be a section's title."""
        self._fuller_rows = 0
        self._has_sections = has_sections
        self.name_heading = tidy(format_extra(str(headings.cells[self._name])))
        own = own_column_names(headings.cells)
        del own[self._name]
        standard = frozenset({self._name})
        self.layout = Layout(
            self._name, NO_COLUMN, NO_COLUMN, NO_COLUMN, (), standard, own, (), False
        )
        self.heading_row = headings.number
        self.survey.note_headings(headings.cells, headings.number, self.layout)
        self.own.add_headings(own.values())
        self._note_structures(headings.number)

    def add(self, row: SheetRow) -> None:
        assert self.layout is not None
        if row.number <= self._first_row:
            self._rows_above += row.number < self._first_row
            return
        typed = row.cells.keys() - row.formulas.keys() - {self._name}
        follows_gap, self._last_row = row.number > self._last_row + 1, row.number
        is_card = self._is_card(row)
        if held := self._held:
            self._held = None
            self._skip(held) if is_card and typed else self._add_card(held)
        if other_rows.is_blank(row, self.layout):
            self.survey.note_other(row)
            self._last_row = row.number - 1 if self._name not in row.cells else row.number
        elif not is_card:
            self._skip(row)
        elif typed:
            self._fuller_rows += 1
            self._add_card(row)
        elif self._is_note(row, follows_gap):
            self._skip(row)
        elif self._has_sections and (follows_gap or row.number == self._first_row + 1):
            self._held = row
        else:
            self._add_card(row)

    def finish(self) -> None:
        if held := self._held:
            self._held = None
            self._add_card(held)
        super().finish()

    def _is_card(self, row: SheetRow) -> bool:
        name = row.cells.get(self._name)
        if name is None or other_rows.is_rule(name):
            return False
        if (
            name == self._heading_cells[self._name]
            and row.cells.items() <= self._heading_cells.items()
        ):
            return len(row.cells) == 1  # Else the headings once more.
        if any(row.number in rows for rows in self._outside):
            return len(row.cells) > 2 and not self._is_total(row) and not self._is_in_a_table(row)
        return not self._is_total(row)

    def _is_in_a_table(self, row: SheetRow) -> bool:
        return any(row.number in t.rows and self._name in t.columns for t in self._structures)

    def _is_total(self, row: SheetRow) -> bool:
        """A label such as Total, with nothing but figures beside it."""
        label = row.cells[self._name]
        if not isinstance(label, str) or not self.cards:
            return False
        is_label = other_rows.says_total(label)
        if not (is_label or _TOTAL.search(label)):
            return False
        others = [value for at, value in row.cells.items() if at != self._name]
        numbers = [number_in(v, ".") for v in others if not isinstance(v, Unreadable)]
        words = [v for v in others if isinstance(v, str) and number_in(v, ".") is None]
        if not all(other_rows.is_label(word) or other_rows.is_rule(word) for word in words):
            return False
        is_sure = other_rows.surely_says_total(label) or bool(
            _TOTAL.fullmatch(label.split()[-1].rstrip(":"))
        )
        return row.has_sum or (is_sure and any(number and number > 1 for number in numbers))

    def _is_note(self, row: SheetRow, follows_gap: bool) -> bool:
        """Whether a row with only a name is a banner, or a remark apart from fuller rows."""
        if row.number in self._banner_rows:
            return True
        is_text = other_rows.is_text(row.cells[self._name])
        is_apart = follows_gap and self._fuller_rows > 0
        return is_apart and is_text and other_rows.reads_as_note(row, apart=True)

    def _skip(self, row: SheetRow) -> None:
        self.survey.note_other(row)
        self.skipped_rows.append(row.number)

    def _add_card(self, row: SheetRow) -> None:
        assert self.layout is not None
        self._count_entry(row)

        def complain(column: int, fix: str) -> None:
            self._report(
                [Problem(cell_name(column, row.number), show_cell(row.cells[column]), fix)]
            )

        cell = row.cells[self._name]
        shown = row.formats.get(self._name)
        if isinstance(cell, Unreadable):
            text = cell.text
        elif type(cell) is int and shown and not shown.strip("0"):
            text = str(cell).zfill(len(shown))
        else:
            text = formatted(cell, shown)
        try:
            name = check_name(text)
        except CellError as error:
            complain(self._name, str(error))
            return
        card = Row(name, self.own.values_in(row, self.layout, complain), _NO_ROLES)
        self.cards.append(card)
        self.survey.note_card(row, card)
