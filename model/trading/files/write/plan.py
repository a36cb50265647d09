"""What saving in place has to do to a table, whatever the file's format."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from model.trading.files.layout import NO_COLUMN, headings_to_write, unused_name
from model.trading.files.limits import MAX_COLUMNS
from model.trading.files.placement import Placement
from model.trading.files.read.card_rows import PLACEHOLDERS
from model.trading.files.records import Contents
from model.trading.files.rows import Cells, Unreadable, cell_name
from model.trading.files.write.shifts import Shift, runs_of
from model.trading.row import Row, is_alike
from model.values.answers import spelled_like
from model.values.cells import CellValue, UncalculatedFormula
from model.words import listed_briefly

Edits = dict[int, CellValue]
"""New values by column, counted as before the save. New columns count on from `MAX_COLUMNS`."""


class CannotKeep(Exception):
    """Saving in place might harm the thing that this names."""


class NewRow(NamedTuple):
    """`card` is None in the row that an emptied section keeps. `source` is a moved card's row."""

    number: int
    card: Row | None
    source: int | None = None


class Plan:
    """Compares a collection with its file. Raises `CannotKeep`.

    `edited` has the card before and after by its old row, and `card_rows` each card's new row.
    `saved_cards` are the cards, each as the placement's own object unless it was edited. A plan
    that `is_trial` is carried out only for the results of its formulas.
    """

    def __init__(self, placement: Placement, contents: Contents, is_trial: bool = False) -> None:
        if contents.keys is None:
            raise CannotKeep("the cards' places, which are not known for recovered work")
        if placement.layout is None:
            raise CannotKeep("several tables whose columns differ")
        self.placement, self.contents, self.layout = placement, contents, placement.layout
        self.edges, self._is_trial = placement.edges, is_trial
        self.edited: dict[int, tuple[Row, Row]] = {}
        self.new_rows: list[NewRow] = []
        self.card_rows: list[int] = []
        self._typed_over: dict[int, Collection[int | str]] = {}
        self._kept_rows: list[int | None] = []
        self.saved_cards: list[Row] = []
        self.rows = self._plan_rows(contents.keys)

        self.headings: dict[int, str] = {}
        self.own = dict(placement.own_columns)
        self.renamed: dict[str, str] = {}
        self.moves = [pair for pair in self.layout.moves if NO_COLUMN not in pair]
        self.added_columns = 0
        self.columns = self._plan_columns()

    @property
    def is_empty(self) -> bool:
        return not (self.edited or self.rows or self.columns or self.headings)

    @cached_property
    def old_rows(self) -> set[int]:
        """The cards' rows before the save, or else the free row that new cards replace."""
        return self._placed_rows or set(self.rows.deleted)

    @property
    def new_span(self) -> range:
        left, right = self.columns.between(self.edges.span[0], self.edges.span[-1])
        return range(left, right + 1 + self.added_columns)

    @property
    def new_columns(self) -> range:
        return range(self.new_span.stop - self.added_columns, self.new_span.stop)

    def place_of(self, column: int) -> int:
        """Where a column of `Edits` ends up."""
        if self.is_new_column(column):
            return self.new_columns[column - MAX_COLUMNS]
        return self.columns.between(column, column)[0]

    def old_place_of(self, column: int) -> int:
        """The column of the file as it was that a column of `Edits` is written to, or -1."""
        if not self.is_new_column(column):
            return column
        return -1 if self.columns.inserted else self.edges.span.stop + column - MAX_COLUMNS

    def is_new_column(self, column: int) -> bool:
        return column >= MAX_COLUMNS

    @cached_property
    def sources(self) -> list[tuple[int, int | None]]:
        """Each card's new row and its old one. An emptied table's blank row counts as a card."""
        if not self.card_rows:
            return [(row.number, None) for row in self.new_rows[:1]]
        return list(zip(self.card_rows, self._kept_rows, strict=True))

    def refuse(self, thing: str) -> None:
        """Raise `CannotKeep`, unless nothing is going to be saved."""
        if not self._is_trial:
            raise CannotKeep(thing)

    def edits(self, before: Row | None, card: Row, cells: Cells) -> Edits:
        """The cells to write so that a row, which holds `before` in `cells`, holds `card`."""
        layout, edits = self.layout, Edits()
        for field, column in (("name", layout.name), ("type", layout.type), ("hp", layout.hp)):
            if column != NO_COLUMN and (
                before is None or getattr(before, field) != getattr(card, field)
            ):
                edits[column] = getattr(card, field)
        if layout.shiny != NO_COLUMN and (before is None or before.shiny != card.shiny):
            edits[layout.shiny] = self._spelled(card.shiny)
        if layout.moves and (before is None or before.moves != card.moves):
            edits.update(self._move_edits(before, card, cells))
        for name, column in self.own.items():
            value = card.extras.get(name)
            old = before.extras.get(self.renamed.get(name, name)) if before else None
            if value == old or isinstance(value, UncalculatedFormula):
                continue
            if name not in self.placement.columns_beside:
                edits[column] = value
            elif before is not None:
                self.refuse(f"the cells beside the table, of which “{name}” was edited")
        return edits

    def typed_cells(self, row: int) -> Edits:
        """The cells of an edited row that were typed in, whether or not their value has changed."""
        layout, card = self.layout, self.edited[row][1]
        standard: dict[int | str, tuple[int, CellValue]] = {
            0: (layout.name, card.name),
            1: (layout.type, card.type),
            2: (layout.hp, card.hp),
        }
        own = ((name, (at, card.extras.get(name))) for name, at in self.own.items())
        cells = standard | dict(own)
        return dict(
            cells[each]
            for each in self._typed_over.get(row, ())
            if each in cells and cells[each][0] != NO_COLUMN
        )

    def remarks(self) -> list[str]:
        """What the owner should check afterwards, with a backup at hand."""
        guesses = [block for block in self.edges.blocks if block.is_guess]
        shifted = [*self.rows.deleted[:1], *(row + 1 for row in self.rows.inserted[:1])]
        stranded = [
            cell for block in guesses for cell in block.cells if shifted and cell[0] >= min(shifted)
        ]
        remarks = []
        if deleted := self._deleted_cells([at for b in guesses if b.moves for at in b.columns]):
            remarks.append(
                f"The cells beside the table ({_named(deleted)}) were taken for the cards' own, "
                "and were deleted with them."
            )
        if stranded:
            remarks.append(
                f"Rows moved, and the cells beside the table ({_named(sorted(stranded))}) stayed "
                "where they were. If they are notes on cards, check that they still match."
            )
        return remarks

    def _deleted_cells(self, columns: Sequence[int]) -> list[tuple[int, int]]:
        """The filled cells of these columns in the rows of deleted cards."""
        placement = self.placement
        names = {at: name for name, at in placement.own_columns.items() if at in columns}
        gone = set(self.rows.deleted).difference(self.rows.moved) if names else ()
        return [
            (row, at)
            for row, card in zip(placement.rows, placement.cards, strict=True)
            if row in gone
            for at, name in names.items()
            if name in card.extras
        ]

    def _plan_rows(self, keys: Sequence[int]) -> Shift:
        placement = self.placement
        old_rows = placement.rows
        if not old_rows:  # Its free row is replaced, so that what refers to it follows.
            old_rows = [placement.heading_rows[-1] + 1] * placement.has_free_first_row
        first, last = (old_rows[0], old_rows[-1]) if old_rows else (0, -1)
        self._compare_cards(keys)
        if not keys and not placement.rows:
            return Shift(first=first, last=last)
        # Each new row, after the old row that it follows.
        added: list[tuple[int, Row | None, int | None]] = []
        waiting: list[tuple[Row, int | None]] = []
        kept: set[int] = set()
        previous = 0
        for card, row in zip(self.saved_cards, self._kept_rows, strict=True):
            if row is None or row < previous:
                waiting.append((card, row))
                continue
            if waiting:
                added += ((row - 1, *each) for each in waiting)
                waiting.clear()
            kept.add(previous := row)
        starts = {first, *(after + 1 for after, *_ in added if after not in self._placed_rows)}
        deleted = sorted(set(old_rows) - kept)
        sections = runs_of(old_rows) if deleted else []
        end = previous or (sections[0][-1] if sections else placement.heading_rows[-1])
        added += ((end, *each) for each in waiting)
        # A section's subtotal needs a row to refer to, and so does all that refers to a table.
        emptied = {
            rows[-1]
            for rows in sections
            if kept.isdisjoint(rows) and (rows.stop in placement.subtotal_rows or rows[-1] == end)
        }
        added += ((row, None, None) for row in emptied.difference(after for after, *_ in added))
        added.sort(key=itemgetter(0))
        moved: dict[int, int] = {}
        ends = {end, *emptied} if old_rows else set()
        shift = Shift(deleted, [after for after, *_ in added], first, last, moved, starts, ends)
        for number, (_, new, source) in enumerate(added):
            self.new_rows.append(NewRow(shift.place_of_inserted(number), new, source))
        moved |= {row.source: row.number for row in self.new_rows if row.source}
        numbers = (row.number for row in self.new_rows if row.card)
        self.card_rows = [
            (shift.at(row) or 0 if shift else row) if row and row in kept else next(numbers)
            for row in self._kept_rows
        ]
        return shift

    @cached_property
    def _placed_rows(self) -> set[int]:
        return set(self.placement.rows)

    def _compare_cards(self, keys: Sequence[int]) -> None:
        placement, typed_over = self.placement, self.contents.typed_over
        place_of = {key: place for place, key in enumerate(placement.keys)}
        for key, card in zip(keys, self.contents.cards, strict=True):
            row = None
            if (place := place_of.pop(key, None)) is not None:
                row, old = placement.rows[place], placement.cards[place]
                if key in typed_over:
                    self._typed_over[row] = typed_over[key]
                if old is not card and self._formula_columns:
                    card = self._with_old_results(card, old)
                if key in typed_over or not is_alike(old, card):
                    self.edited[row] = old, card
                else:
                    card = old
            self.saved_cards.append(card)
            self._kept_rows.append(row)

    @cached_property
    def _formula_columns(self) -> dict[str, str]:
        """The name in the file of each column that only its formulas set, by its present name."""
        in_file = {now: name for name, now in self.contents.renamed.items()}
        names = self.contents.formulas.keys() & self.contents.columns
        return {name: in_file.get(name, name) for name in names}

    def _with_old_results(self, card: Row, old: Row) -> Row:
        extras = {k: v for k, v in card.extras.items() if k not in self._formula_columns}
        for name, in_file in self._formula_columns.items():
            if in_file in old.extras:
                extras[name] = old.extras[in_file]
        if extras == card.extras:
            return card
        return old if extras == old.extras and card == old else card.with_extras(extras)

    def _plan_columns(self) -> Shift:
        placement, wanted = self.placement, self.contents.columns
        gone = [name for name in self.own if name not in wanted]
        new = [name for name in wanted if name not in self.own]
        if beside := [name for name in gone if name in placement.columns_beside]:
            raise CannotKeep(f"the cells beside the table, of which “{beside[0]}” was changed")
        # An own heading must not read as a standard one.
        standard = [str(placement.headings.get(at)) for at in sorted(self.layout.standard)]
        spelling = dict(
            zip(wanted, headings_to_write(wanted, standard)[len(standard) :], strict=True)
        )
        for name in new[:]:
            if old := next((old for old in gone if self._is_renamed(old, name)), None):
                new.remove(name)
                gone.remove(old)
                self.renamed[name], self.own[name] = old, self.own.pop(old)
                self.headings[self.own[name]] = spelling[name]
        most_moves = max((len(card.moves) for card in self._written_cards()), default=0)
        while self.layout.moves and len(self.moves) < most_moves:
            name_heading, damage_heading = self._next_move_headings()
            self.moves.append((self._add_column(name_heading), self._add_column(damage_heading)))
        for name in new:
            self.own[name] = self._add_column(spelling[name])
        deleted = sorted(self.own.pop(name) for name in gone)
        # An empty column has to stay between the table and whatever is beside it.
        stop = self.edges.span.stop
        is_in_the_way = any(
            stop <= block.columns.start <= stop + self.added_columns
            for block in self.edges.blocks
            if block.is_read or not block.moves
        )
        return Shift(deleted, [stop - 1] * self.added_columns if is_in_the_way else ())

    def _written_cards(self) -> Iterator[Row]:
        yield from (card for _, card in self.edited.values())
        yield from (row.card for row in self.new_rows if row.card)

    def _is_renamed(self, old: str, new: str) -> bool:
        """A renamed column has its values still, where a new one in its place has others."""
        if old in self.contents.renamed:
            return self.contents.renamed[old] == new
        pairs = [(a.extras.get(old), b.extras.get(new)) for a, b in self.edited.values()]
        filled = [
            was == now or isinstance(now, UncalculatedFormula)
            for was, now in pairs
            if was is not None
        ]
        if filled:
            return 2 * sum(filled) > len(filled)
        return list(self.placement.own_columns).index(old) == self.contents.columns.index(new)

    def _add_column(self, heading: str) -> int:
        column = MAX_COLUMNS + self.added_columns
        ours = (text for at, text in self.placement.headings.items() if self.edges.holds(at))
        taken = {*map(str, ours), *self.headings.values()}
        self.headings[column] = unused_name(heading, taken - self.placement.own_columns.keys())
        self.added_columns += 1
        return column

    def _next_move_headings(self) -> tuple[str, str]:
        """Like those of the last move, with the next number."""
        headings = {**self.placement.headings, **self.headings}
        name, damage = (str(headings.get(at)) for pair in self.moves[-1:] for at in pair)
        if (found := re.findall("[0-9]", name)) and found == re.findall("[0-9]", damage):
            following = str(int(found[0]) + 1)
            return name.replace(found[0], following), damage.replace(found[0], following)
        return f"Move Name {len(self.moves) + 1}", f"Damage {len(self.moves) + 1}"

    def _move_edits(self, before: Row | None, card: Row, cells: Cells) -> Edits:
        """The moves stay in their pairs of columns as far as they can, gaps and all."""
        used = [p for p in self.moves if any(cells.get(at) not in PLACEHOLDERS for at in p)]
        old = dict(zip(used, before.moves if before else (), strict=False))
        pairs = used + self.moves[self.moves.index(used[-1]) + 1 :] if used else []
        if len(pairs) < len(card.moves):
            pairs = self.moves
        new = dict(zip(pairs, card.moves, strict=False))
        return {
            column: value
            for pair in dict.fromkeys([*old, *new])
            for column, was, value in zip(
                pair, old.get(pair, _NO_MOVE), new.get(pair, _NO_MOVE), strict=True
            )
            if was != value
        }

    def _spelled(self, shiny: bool) -> CellValue:
        spellings = self.placement.shiny_spellings
        if shiny not in spellings:
            return spelled_like(spellings.get(not shiny, 0), shiny)
        spelling = spellings[shiny]
        return int(shiny) if isinstance(spelling, Unreadable) else spelling


_NO_MOVE = (None, None)


def _named(cells: Sequence[tuple[int, int]]) -> str:
    return listed_briefly([cell_name(column, row) for row, column in cells])
