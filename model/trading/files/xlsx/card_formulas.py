"""The formulas in the cards' rows, once cards have been deleted, moved and added.

References follow as in a spreadsheet, with two exceptions. A running total keeps reading the card
above, whichever that now is. And a new card gets the formulas that its neighbours have alike.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise

from model.trading.files.xlsx.following import Follower
from model.trading.files.xlsx.formulas.cells import FormulaCell
from model.trading.files.xlsx.formulas.patterns import (
    OWN_ROW,
    is_moving,
    on_row,
    relative_rows,
    row_from,
    shape_of,
    template_of,
    with_rows,
)
from model.trading.files.xlsx.neighbours import neighbour_rows
from model.trading.files.xlsx.references import (
    BY_POSITION,
    Area,
    areas_in,
    functions_in,
    sheet_of,
)

_CARD_ABOVE = OWN_ROW - 1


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
        for column, in_column in by_column.items():
            if column not in plan.columns.deleted:
                _Column(in_column, follower).write_to(self)


class _Column:
    """A running total is a *head*, the formula of its first card, and *links* to the card above."""

    def __init__(self, cells: Sequence[FormulaCell], follower: Follower) -> None:
        self._follower, self._plan, self._column = follower, follower.plan, cells[0].column
        self._cells = {cell.row: cell for cell in cells}
        self._rows_named = cache(self._find_rows_named)
        self._followed = cache(lambda pattern: follower.pattern(pattern, self._column))
        self._above = {below: above for above, below in pairwise(self._plan.placement.rows)}
        self._patterns = _settled_patterns(cells)
        self._links = self._find_links()
        self._heads: dict[int, int] = {}
        self._first_links: dict[int | None, str] = {}  # By their head.
        for row, link in self._links.items():
            self._heads[row] = self._heads.setdefault(self._above[row], self._above[row])
            self._first_links.setdefault(self._heads[row], link)

    def write_to(self, formulas: CardFormulas) -> None:
        plan = self._plan
        model, fill = self._formula_to_fill_down()
        # The last card so far that has a formula: its new row, its old one, and its head's row.
        above, old_above, head = 0, None, None
        for row, old in plan.sources:
            cell, stays = self._cells.get(old or 0), old is not None and old not in plan.rows.moved
            if cell is None and (old is not None or model is None):
                above, old_above, head = row, old, self._heads.get(old or 0) if stays else None
                continue
            if cell is not None:
                own_head, source = self._heads.get(cell.row), cell.row
                pattern = self._anchored(cell.row)
                link = self._links.get(cell.row) or self._first_links.get(own_head, "")
            else:
                assert model is not None
                own_head, source = self._heads.get(model.row), self._source_row(model, row)
                pattern, link = fill, fill
            if own_head is not None and not stays:
                own_head = head if head is not None and above == row - 1 else self._head_at(row)
            is_link = own_head is not None and own_head == head
            if own_head is not None:
                pattern = link if is_link else self._start(own_head, cell, pattern)
            text = self._text(pattern, row, above if is_link else row - 1, source)
            if cell is not None:
                formulas.texts[cell] = text
                was_link = cell.row in self._links
                if was_link != is_link or (is_link and old_above != self._above[cell.row]):
                    formulas.relinked.append(cell)
            elif model is not None:
                formulas.added[row][self._column] = model, text
            above, old_above, head = row, old, own_head

    def _find_links(self) -> dict[int, str]:
        """By row, the formulas that read the card above as most do, or add their own card to it."""
        patterns = {row: self._anchored(row, self._above.get(row)) for row in self._cells}
        counts = Counter(patterns.values())
        most = max(2, len(self._above) / 2)
        linking = {
            pattern
            for pattern, count in counts.items()
            if _CARD_ABOVE in self._rows_named(pattern)
            and (count >= most or self._accumulates(pattern))
        }
        return {row: pattern for row, pattern in patterns.items() if pattern in linking}

    def _accumulates(self, pattern: str) -> bool:
        return OWN_ROW in self._rows_named(pattern) and any(
            area.is_cell and area[:2] == (self._column, _CARD_ABOVE) and self._is_ours(area, token)
            for area, token in areas_in(pattern)
        )

    def _head_at(self, row: int) -> int | None:
        """The head of the running total that a card begins, by being put in this row."""
        rows = self._plan.rows
        later = (old for old in self._plan.placement.rows if rows.between(old, old)[1] >= row)
        return self._heads.get(next(later, 0))

    def _start(self, head: int, cell: FormulaCell | None, own: str) -> str:
        """The pattern of a running total's first card. A typed start cannot be handed on."""
        if head not in self._cells or (cell and cell.row == head):
            return own
        pattern = self._anchored(head)
        is_about_one_card = any(
            area.is_relative(1) and not self._is_ours(area, token) and area.is_cell
            for area, token in areas_in(pattern)
        )
        return own if is_about_one_card and cell else pattern

    def _anchored(self, row: int, above: int | None = None) -> str:
        """A card's pattern, in which of the cards' rows only its own and the one `above` move."""
        pattern = self._patterns[row]
        named = self._rows_named(pattern)
        free = (OWN_ROW, _CARD_ABOVE) if above == row - 1 else (OWN_ROW,)
        if above not in named and all(each in free or 0 < each < OWN_ROW // 2 for each in named):
            return pattern

        def change(number: int, area: Area, token: re.Match[str]) -> int:
            if sheet_of(token, self._follower.sheet) != self._follower.sheet:
                return number
            actual = row_from(number, row)
            if not self._is_ours(area, token):
                return actual
            if actual == above and (area.is_cell or is_moving(number)):
                return _CARD_ABOVE
            return number if number == OWN_ROW else actual

        return with_rows(pattern, change)

    def _find_rows_named(self, pattern: str) -> frozenset[int]:
        """A pattern's relative rows on the cards' sheet. One that moves beside the cards is 0."""
        named = set()

        def note(number: int, area: Area, token: re.Match[str]) -> int:
            if self._is_ours(area, token):
                named.add(number)
            elif (
                is_moving(number) and sheet_of(token, self._follower.sheet) == self._follower.sheet
            ):
                named.add(0)
            return number

        with_rows(pattern, note)
        return frozenset(named)

    def _is_ours(self, area: Area, token: re.Match[str]) -> bool:
        sheet = self._follower.sheet
        return sheet_of(token, sheet) == sheet and self._plan.edges.meets(area.left, area.right)

    def _text(self, pattern: str, row: int, above: int, source: int) -> str:
        """A pattern's formula in a new `row`. On other sheets it reads what it did in `source`."""
        text, slots = template_of(self._followed(pattern))
        ours = ("", self._follower.sheet)
        return text.format(
            *[
                max(1, (above if by == -1 else row + by) if sheet in ours else source + by)
                for by, sheet in slots
            ]
        )

    def _source_row(self, model: FormulaCell, row: int) -> int:
        """The row that a copy of `model` would have had before the save."""
        now = self._plan.rows.at(model.row)
        return row if now is None else model.row + row - now

    def _formula_to_fill_down(self) -> tuple[FormulaCell | None, str]:
        """The last of the formulas that at least half of the neighbours have alike."""
        near = sorted(neighbour_rows(self._plan))
        alike = defaultdict(list)
        for row in near:
            if cell := self._cells.get(row):
                alike["" if row in self._heads else shape_of(cell.text)].append(cell)
        cells = max(reversed(alike.values()), key=len, default=[])
        if not cells or 2 * len(cells) < len(near):
            return None, ""
        model = cells[-1]
        if model.row in self._heads:
            return model, self._links.get(model.row) or self._first_links[model.row]
        if self._accumulates(link := self._anchored(model.row, model.row - 1)):
            self._heads[model.row] = model.row  # It has no link yet, and starts above the cards.
            self._first_links[model.row] = link
            return model, link
        pattern = self._pattern_for_copies(cells)
        return (model, pattern) if pattern else (None, "")

    def _pattern_for_copies(self, cells: Sequence[FormulaCell]) -> str | None:
        """None if their references were picked by hand, or they have none."""
        model, sheet = cells[-1], self._follower.sheet
        histories = iter(zip(*(relative_rows(cell.text) for cell in cells), strict=True))
        is_by_hand = False

        def change(number: int, area: Area, token: re.Match[str]) -> int:
            nonlocal is_by_hand
            rows: Sequence[int] = next(histories)
            is_same = len(rows) > 1 and rows[-1] == rows[-2]
            if sheet_of(token, sheet) == sheet:
                is_other_card = area.is_cell and number in self._plan.old_rows
                is_by_hand |= is_other_card and not is_same
                return number
            is_by_hand |= not is_same and any(a >= b for a, b in pairwise(rows))
            return rows[-1] if is_same else rows[-1] - model.row + OWN_ROW

        pattern = with_rows(self._patterns[model.row], change)
        reads_cells = (
            any(areas_in(pattern)) or "[" in pattern or BY_POSITION & functions_in(pattern)
        )
        return pattern if reads_cells and not is_by_hand else None


def _settled_patterns(cells: Sequence[FormulaCell]) -> dict[int, str]:
    """By row. The first of a run was guessed alone, and takes the next one's pattern if it fits."""
    patterns, below = {}, cells[-1].pattern
    for cell in reversed(cells):
        if cell.pattern != below and on_row(below, cell.row) != cell.text:
            below = cell.pattern
        patterns[cell.row] = below
    return dict(reversed(patterns.items()))
