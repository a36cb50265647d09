"""One row as one card, or as the list of what is wrong with it."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from model.trading import typed
from model.trading.card import Card, assemble
from model.trading.errors import Problem
from model.trading.fields import MAX_MOVES, Move
from model.trading.files.layout import NO_COLUMN, Layout
from model.trading.files.read.own_columns import OwnColumns
from model.trading.files.read.strays import find_strays
from model.trading.files.rows import Cell, SheetRow, Unreadable, cell_name, show_cell
from model.values.cells import CellError

_ZERO_PADDED = re.compile("0{2,20}")
# What people put in both cells of a move that they don't use.
PLACEHOLDERS = frozenset([None, "-", "–", "—", "n/a", "N/A", "NA"])


class CardParser:
    """Reads the rows of one table."""

    def __init__(self, layout: Layout, own: OwnColumns, decimal_mark: str) -> None:
        self._layout = layout
        self._own = own
        self._problems: list[Problem] = []
        # Collections repeat their values, so remembering them saves both time and memory.
        remembered = lru_cache(maxsize=8192, typed=True)
        self._name = remembered(typed.parse_name)
        self._type = remembered(typed.parse_type)
        self._shiny = remembered(typed.parse_shiny)
        self._move_name = remembered(typed.parse_move_name)
        self._hp = remembered(partial(typed.parse_hp, decimal_mark=decimal_mark))
        self._damage = remembered(partial(typed.parse_damage, decimal_mark=decimal_mark))

    def parse(self, row: SheetRow) -> Card | list[Problem]:
        """The row's card, or all of its problems."""
        layout = self._layout
        self._problems = []
        if row.formats:
            self._apply_formats(row)
        name = self._value(row, layout.name, self._name)
        kind = self._value(row, layout.type, self._type)
        hp = self._value(row, layout.hp, self._hp)
        shiny = self._value(row, layout.shiny, self._shiny)
        moves = self._moves(row)
        extras = None
        if not row.cells.keys() <= layout.standard:
            for column, fix in find_strays(row.cells, layout):
                self._complain(row, column, fix)
            extras = self._own.values_in(row, layout, partial(self._complain, row))
        return self._problems or assemble(name, kind, hp, moves, shiny, extras or None)

    def _value(self, row: SheetRow, column: int, parse: Callable[[Cell], object]) -> Any:
        value = row.cells.get(column)
        try:
            return parse(value)
        except CellError as error:
            self._complain(row, column, value.fix if isinstance(value, Unreadable) else str(error))
            return None

    def _moves(self, row: SheetRow) -> tuple[Move, ...]:
        cells = row.cells
        moves = []
        used = False
        for slot, (name_at, damage_at) in enumerate(self._layout.moves):
            if name_at not in cells and damage_at not in cells:
                continue
            name, damage = cells.get(name_at), cells.get(damage_at)
            if name in PLACEHOLDERS and damage in PLACEHOLDERS:
                continue
            used = True
            if slot < MAX_MOVES and name is not None and damage is not None:
                moves.append(
                    (
                        self._value(row, name_at, self._move_name),
                        self._value(row, damage_at, self._damage),
                    )
                )
            else:
                self._refuse_move(row, slot, name_at, damage_at)
        if not used:
            first = next((at for pair in self._layout.moves for at in pair if at != NO_COLUMN), 0)
            self._complain(row, first, "A card needs at least one move. Type its name and damage.")
        return tuple(moves)

    def _refuse_move(self, row: SheetRow, slot: int, name_at: int, damage_at: int) -> None:
        filled = name_at if name_at in row.cells else damage_at
        value = row.cells[filled]
        if slot >= MAX_MOVES:
            column = filled
            fix = (
                f"A card has at most {MAX_MOVES} moves, so there is no sixth move. Delete it, or "
                "put it among the first five."
            )
        elif isinstance(value, Unreadable):
            column, fix = filled, value.fix
        elif NO_COLUMN in (name_at, damage_at):
            lacking = "Damage" if damage_at == NO_COLUMN else "Move Name"
            column, fix = filled, f"No {lacking} column goes with this one. Check the headings."
        elif filled == name_at:
            column = damage_at
            fix = f"The move {show_cell(value)} has no damage. Type a whole number, 0 for none."
        else:
            column = name_at
            fix = (
                f"The damage {show_cell(value)} in {cell_name(damage_at, row.number)} has no "
                "move. Type the move's name, or clear the damage."
            )
        self._complain(row, column, fix)

    def _apply_formats(self, row: SheetRow) -> None:
        """The number 7 in the format 000 is the name 007, and 100% is not a damage of 1."""
        for column in row.formats.keys() & self._layout.standard:
            value, pattern = row.cells.get(column), row.formats[column]
            if type(value) is not int or column == self._layout.shiny:
                continue
            if _ZERO_PADDED.fullmatch(pattern):
                row.cells[column] = str(value).zfill(len(pattern))
            elif value and pattern.endswith("0%"):
                row.cells[column] = f"{value}00%"

    def _complain(self, row: SheetRow, column: int, fix: str) -> None:
        value = show_cell(row.cells.get(column))
        self._problems.append(Problem(cell_name(column, row.number), value, fix))
