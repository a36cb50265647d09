"""What saving in place has to do to a table, whatever the file's format."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from model.trading.card import Card
from model.trading.fields import CellValue, Waiting
from model.trading.files.card_rows import PLACEHOLDERS
from model.trading.files.layout import NO_COLUMN, headings_to_write, unused_name
from model.trading.files.placement import Placement
from model.trading.files.records import Contents
from model.trading.files.rows import Cells, Unreadable, cell_name
from model.trading.files.shifts import Shift
from model.trading.typed import spelled_like
from model.words import listed_briefly

Edits = dict[int, CellValue]
"""New values by column, counted as before the save; new columns follow the table's last."""


class CannotKeep(Exception):
    """Saving in place might harm the thing that this names."""


class NewRow(NamedTuple):
    """`card` is None for the row that an emptied table keeps. `source` is a moved card's row."""

    number: int
    card: Card | None
    source: int | None = None


class Plan:
    """Compares a collection with its file. Raises `CannotKeep`.

    `edited` has the card before and after by its old row, and `card_rows` each card's new row.
    `saved_cards` are the cards, each as the placement's own object unless it was edited.
    """

    def __init__(self, placement: Placement, contents: Contents) -> None:
        if contents.keys is None:
            raise CannotKeep("the cards' places, which are not known for recovered work")
        if placement.layout is None:
            raise CannotKeep("several tables whose columns differ")
        self.placement, self.contents, self.layout = placement, contents, placement.layout
        self.edited: dict[int, tuple[Card, Card]] = {}
        self.new_rows: list[NewRow] = []
        self.card_rows: list[int] = []
        self.saved_cards: list[Card] = []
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
        return set(self.placement.rows) or set(self.rows.deleted)

    @property
    def new_span(self) -> range:
        span = self.placement.span
        return range(span.start, span.stop - len(self.columns.deleted) + self.added_columns)

    @property
    def new_columns(self) -> range:
        return range(self.new_span.stop - self.added_columns, self.new_span.stop)

    def place_of(self, column: int) -> int:
        """Where a column of `Edits` ends up."""
        return column - sum(gone < column for gone in self.columns.deleted)

    def edits(self, before: Card | None, card: Card, cells: Cells) -> Edits:
        """The cells to write so that a row, which holds `before` in `cells`, holds `card`."""
        layout, edits = self.layout, Edits()
        for field, column in (("name", layout.name), ("type", layout.type), ("hp", layout.hp)):
            if before is None or getattr(before, field) != getattr(card, field):
                edits[column] = getattr(card, field)
        if before is None or before.shiny != card.shiny:
            edits[layout.shiny] = self._spelled(card.shiny)
        if before is None or before.moves != card.moves:
            edits.update(self._move_edits(before, card, cells))
        for name, column in self.own.items():
            value = card.extras.get(name)
            old = before.extras.get(self.renamed.get(name, name)) if before else None
            if value == old or isinstance(value, Waiting):
                continue
            if name not in self.placement.columns_beside:
                edits[column] = value
            elif before is not None:
                raise CannotKeep(f"the cells beside the table, of which “{name}” was edited")
        return edits

    def remarks(self) -> list[str]:
        """What the owner should check afterwards, with a backup at hand."""
        first_moved = min(
            [*self.rows.deleted[:1], *(row + 1 for row in self.rows.inserted[:1])], default=0
        )
        beside = self.placement.beside
        cells = sorted((row, at) for at, rows in beside.items() for row in rows)
        if self.columns and any(self.columns.at(at) != at for _, at in cells):
            return [f"The cells beside the table ({_named(cells)}) moved with its columns."]
        if self.rows and (cells := [cell for cell in cells if cell[0] >= first_moved]):
            return [
                f"Rows moved, and the cells beside the table ({_named(cells)}) stayed where they "
                "were. If they are notes on cards, check that they still match."
            ]
        return []

    def _plan_rows(self, keys: Sequence[int]) -> Shift:
        placement = self.placement
        old_rows = placement.rows
        if not old_rows:  # Its free row is replaced, so that what refers to it follows.
            old_rows = [placement.heading_rows[-1] + 1] * placement.has_free_first_row
        first, last = (old_rows[0], old_rows[-1]) if old_rows else (0, -1)
        place_of = {key: place for place, key in enumerate(placement.keys)}
        kept: list[int | None] = []
        added: list[tuple[Card | None, int | None]] = []
        inserted: list[int] = []
        previous = 0
        for key, card in zip(keys, self.contents.cards, strict=True):
            row = None
            if (place := place_of.pop(key, None)) is not None:
                row, old = old_rows[place], placement.cards[place]
                if old is not card and (old != card or old.extras != card.extras):
                    self.edited[row] = old, card
                else:
                    card = old
            self.saved_cards.append(card)
            if row is None or row < previous:
                added.append((card, row))
                kept.append(None)
                continue
            inserted += [row - 1] * (len(added) - len(inserted))
            kept.append(previous := row)
        if not keys and not placement.rows:
            return Shift(first=first, last=last)
        if not keys:
            added.append((None, None))
        inserted += [max(last, placement.heading_rows[-1])] * (len(added) - len(inserted))
        moved: dict[int, int] = {}
        shift = Shift(sorted(set(old_rows).difference(kept)), inserted, first, last, moved)
        for number, (new, source) in enumerate(added):
            self.new_rows.append(NewRow(shift.place_of_inserted(number), new, source))
        moved |= {row.source: row.number for row in self.new_rows if row.source}
        numbers = (row.number for row in self.new_rows)
        self.card_rows = [
            (shift.at(row) or 0 if shift else row) if row else next(numbers) for row in kept
        ]
        return shift

    def _plan_columns(self) -> Shift:
        placement, wanted = self.placement, self.contents.columns
        gone = [name for name in self.own if name not in wanted]
        new = [name for name in wanted if name not in self.own]
        if beside := [name for name in gone if name in placement.columns_beside]:
            raise CannotKeep(f"the cells beside the table, of which “{beside[0]}” was changed")
        # An own heading must not read as a standard one.
        spelling = dict(zip(wanted, headings_to_write(wanted)[-len(wanted) :], strict=False))
        for name in new[:]:
            if old := next((old for old in gone if self._is_renamed(old, name)), None):
                new.remove(name)
                gone.remove(old)
                self.renamed[name], self.own[name] = old, self.own.pop(old)
                self.headings[self.own[name]] = spelling[name]
        most_moves = max((len(card.moves) for card in self._written_cards()), default=0)
        while len(self.moves) < most_moves:
            name_heading, damage_heading = self._next_move_headings()
            self.moves.append((self._add_column(name_heading), self._add_column(damage_heading)))
        for name in new:
            self.own[name] = self._add_column(spelling[name])
        deleted = sorted(self.own.pop(name) for name in gone)
        # An empty column has to stay between the table and whatever is beside it.
        stop = placement.span.stop
        is_in_the_way = any(stop <= at <= stop + self.added_columns for at in placement.beside)
        return Shift(deleted, [stop - 1] * self.added_columns * is_in_the_way)

    def _written_cards(self) -> Iterator[Card]:
        yield from (card for _, card in self.edited.values())
        yield from (row.card for row in self.new_rows if row.card)

    def _is_renamed(self, old: str, new: str) -> bool:
        """A renamed column has its values still, where a new one in its place has others."""
        if old in self.contents.renamed:
            return self.contents.renamed[old] == new
        pairs = [(a.extras.get(old), b.extras.get(new)) for a, b in self.edited.values()]
        filled = [was == now or isinstance(now, Waiting) for was, now in pairs if was is not None]
        if filled:
            return 2 * sum(filled) > len(filled)
        return list(self.placement.own_columns).index(old) == self.contents.columns.index(new)

    def _add_column(self, heading: str) -> int:
        column = self.placement.span.stop + self.added_columns
        taken = {*map(str, self.placement.headings.values()), *self.headings.values()}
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

    def _move_edits(self, before: Card | None, card: Card, cells: Cells) -> Edits:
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
