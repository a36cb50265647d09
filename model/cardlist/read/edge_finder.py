"""Finds where the cards' table ends, and which blocks of cells beside it are the cards'."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from model.cardlist.headings import understand
from model.cardlist.roles import has_role
from model.spreadsheet.edges import Block, Choices, Edges, overlap
from model.spreadsheet.formulas import Formula
from model.spreadsheet.rows import Cell, Cells, Lookup, Structure, column_letters
from model.spreadsheet.shifts import runs_of

_ABOUT_A_CARD = re.compile(
    r"(?:total|line|line total|total value|rarity|language|finish|picture|bought|date|location)"
)
_TOTAL = re.compile("total|sum|all")


@dataclass(frozen=True)
class EdgeFinder:
    """What is known of a sheet's cells from the headings down.

    `in_cards` has the columns that cards fill, each with a function that gives those cells by row.
    `in_others` has the cells of all other rows, and `typed` the rows of those that are no formula.
    `formulas` has each column's usual one among the cards.
    """

    headings: Cells
    heading_row: int
    standard: Collection[int]
    card_rows: Sequence[int]
    in_cards: Mapping[int, Callable[[], Mapping[int, Cell]]]
    in_others: Mapping[int, Mapping[int, Cell]]
    typed: Mapping[int, Collection[int]]
    sum_rows: Collection[int]
    formulas: Mapping[int, Formula]
    structures: Sequence[Structure]
    lookups: Callable[[], Sequence[Lookup]]

    def edges(self, choices: Choices) -> Edges:
        level = {*self.headings, *self.in_cards}
        level.update(at for at, rows in self.in_others.items() if min(rows) <= self._last_row)
        level.update(at for other in self._others for at in other.columns)
        level.difference_update(self._span)
        beside = [self._block(run, choices) for run in runs_of(level, self._structure_at)]
        return Edges(self._span, [*beside, *self._blocks_below(level)])

    @cached_property
    def _last_row(self) -> int:
        return self.card_rows[-1] if self.card_rows else self.heading_row + 1

    @cached_property
    def _own_table(self) -> Structure | None:
        """The Excel table that holds the cards."""
        level = (each for each in self.structures if self.heading_row in each.rows)
        return next((each for each in level if min(self.standard) in each.columns), None)

    @cached_property
    def _others(self) -> list[Structure]:
        """The other tables and pivots that are level with the cards."""
        rows = range(self.heading_row, self._last_row + 1)
        return [s for s in self.structures if s is not self._own_table and overlap(s.rows, rows)]

    def _structure_at(self, column: int) -> Structure | None:
        return next((each for each in self._others if column in each.columns), None)

    @cached_property
    def _span(self) -> range:
        left, right = min(self.standard), max(self.standard)
        if table := self._own_table:
            return range(min(left, table.columns.start), max(right + 1, table.columns.stop))

        def is_filled(column: int) -> bool:
            is_level = min(self.in_others.get(column, ()), default=self._last_row + 1)
            is_used = column in self.headings or column in self.in_cards
            return (is_used or is_level <= self._last_row) and not self._structure_at(column)

        while is_filled(left - 1):
            left -= 1
        while is_filled(right + 1):
            right += 1
        before = self._summary_among(range(min(self.standard) - 1, left - 1, -1))
        after = self._summary_among(range(max(self.standard) + 1, right + 1))
        return range(left + before, right + 1 - after)

    def _summary_among(self, outwards: range) -> int:
        """How many of these columns, at their far end, hold totals level with the first cards."""
        if not any(map(self._sums_other_columns, outwards)):
            return 0
        sparse = list(takewhile(self._is_sparse, reversed(outwards)))
        sums = [at for at in sparse if self._sums_other_columns(at)]
        if not sums:
            return 0
        labels = {each for at in sums for each in self.formulas[at].inputs}
        further = sparse[sparse.index(sums[-1]) + 1 :]
        with_labels = takewhile(lambda at: at in labels or at not in self.headings, further)
        return len(sparse) - len(further) + len(list(with_labels))

    def _sums_other_columns(self, column: int) -> bool:
        formula = self.formulas.get(column)
        if formula is None or not any(each.start != column for each in formula.ranges):
            return False
        return all(isinstance(at, int) and self._is_sparse(at) for at in formula.inputs)

    def _is_sparse(self, column: int) -> bool:
        """Whether no more than half of the cards fill a column that is headed as none of theirs."""
        if column in self.standard or has_role(str(self.headings.get(column))):
            return False
        filled = len(self.in_cards[column]()) if column in self.in_cards else 0
        return filled < len(self.card_rows) and 2 * filled <= len(self.card_rows) + 1

    @cached_property
    def _table_rows(self) -> set[int]:
        """The rows that are no cards and have a cell in the table's columns."""
        return {row for at in self._span for row in self.in_others.get(at, ())}

    @cached_property
    def _lookups(self) -> Sequence[Lookup]:
        return self.lookups()

    def _block(self, columns: range, choices: Choices) -> Block:
        if self._structure_at(columns.start):
            return Block(columns, moves=False)
        cells = {(self.heading_row, at): self.headings[at] for at in columns if at in self.headings}
        headings = [str(heading) for heading in cells.values()]
        for at in columns:
            in_cards = self.in_cards[at]() if at in self.in_cards else {}
            in_column = {**in_cards, **self.in_others.get(at, {})}
            cells |= {(row, at): value for row, value in in_column.items()}
        label = ", ".join(headings) or f"no heading in {column_letters(columns.start)}"
        is_known = any(map(_is_about_a_card, headings))
        block = Block(columns, False, label, has_known_heading=is_known)
        if label in choices:
            return replace(block, moves=choices[label], is_read=choices[label])
        # A list of its own begins with what it lists, such as Item or Shop.
        has_own_key = not _is_about_a_card(str(self.headings.get(columns.start)))
        if self._is_list(columns, has_own_key):
            return block
        if self._runs_past(columns, is_known, cells):
            return block if has_own_key else replace(block, is_guess=True, cells=sorted(cells))
        is_summary = self._is_summary(columns)
        is_cards = (is_known or self._follows_cards(columns)) and not is_summary
        if is_cards and not self._own_table:
            return replace(block, moves=True, is_read=True, is_guess=True)
        is_next = self._span.stop == columns.start or columns.stop == self._span.start
        is_guess = not self._own_table or is_cards or is_next
        # A summary's Count is not the cards' quantity.
        is_read = not (is_summary and is_known)
        return replace(block, is_read=is_read, is_guess=is_guess, cells=sorted(cells) * is_guess)

    def _is_list(self, columns: range, has_own_key: bool) -> bool:
        """Whether a lookup or a drop-down reads it, and none of the cards' columns with it."""
        return any(
            (has_own_key or is_for_cards)
            and keys.isdisjoint(columns)
            and any(each.start in columns and each[-1] in columns for each in ranges)
            and not any(overlap(each, self._span) for each in ranges)
            for ranges, keys, is_for_cards in self._lookups
        )

    def _runs_past(
        self, columns: range, is_known: bool, cells: Mapping[tuple[int, int], Cell]
    ) -> bool:
        """Totals, and formulas and zeros that are ready for further cards, don't count."""
        below = {
            row
            for at in columns
            for row in self.typed.get(at, ())
            if row > self._last_row and row not in self.sum_rows and str(cells[row, at]) != "0"
        }
        if not is_known:
            return bool(below)
        first_free = self._last_row + 1
        while first_free in self._table_rows:
            first_free += 1
        texts = (str(cells.get((first_free, at), "")).casefold() for at in columns)
        has_item = any(re.search("[a-z]", text) and not _TOTAL.search(text) for text in texts)
        is_total = below == {first_free} and not has_item
        return first_free in below and not is_total

    def _is_summary(self, columns: range) -> bool:
        """Whether it has a Name or Type of its own, or sums up columns outside it."""
        meanings = (understand(self.headings.get(at)) for at in columns)
        if any(each and each.role in ("name", "type") and each.doubt < 2 for each in meanings):
            return True
        return any(
            all(at in columns for at in formula.inputs)
            and any(each.start not in columns for each in formula.ranges)
            for at, formula in self.formulas.items()
            if at in columns
        )

    def _follows_cards(self, columns: range) -> bool:
        """Whether it has a formula for every card that reads that card."""
        return any(
            any(at in self._span for at in formula.inputs)
            and len(self.in_cards[column]()) == len(self.card_rows) > 1
            for column, formula in self.formulas.items()
            if column in columns and column in self.in_cards
        )

    def _blocks_below(self, level: Collection[int]) -> list[Block]:
        """Columns filled only under the cards move if they belong to something under the table."""
        below = [each.columns for each in self.structures if each.rows.start > self._last_row]
        blocks = []
        for run in runs_of(set(self.in_others).union(*below).difference(level, self._span)):
            rows = {row for at in run for row in self.in_others.get(at, ())}
            if self._span.stop == run.start or run.stop == self._span.start:
                is_joined = not rows.isdisjoint(self._table_rows) or any(
                    overlap(each, run) and overlap(each, self._span) for each in below
                )
            else:
                is_joined = bool(rows) and rows <= self._table_rows
            blocks.append(Block(run, moves=is_joined))
        return blocks


def _is_about_a_card(heading: str) -> bool:
    plain = re.sub(r"\s*\(.*\)|:$", "", heading).strip()
    return has_role(plain) or bool(_ABOUT_A_CARD.fullmatch(plain.casefold()))
