"""One row as one card, or as the list of what is wrong with it."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from model.cardlist import typed
from model.cardlist.errors import Problem
from model.cardlist.fields import MAX_MOVES
from model.cardlist.read.layout import NO_COLUMN, Layout
from model.cardlist.read.own_columns import OwnColumns, own_value
from model.cardlist.read.strays import find_strays
from model.spreadsheet.rows import Cell, SheetRow, Unreadable, cell_name, show_cell
from model.values.cells import CellError, CellValue, check_extra

_ZERO_PADDED = re.compile("0{2,20}")
# What people put in both cells of a move that they don't use.
PLACEHOLDERS = frozenset([None, "-", "–", "—", "n/a", "N/A", "NA"])


class CardParser:
    """Reads the rows of one table."""

    def __init__(self, layout: Layout, own: OwnColumns, decimal_mark: str) -> None:
        self._layout = layout
        self._own = own
        self._names = {at: name for name, at in layout.fixed.items()}
        self.has_lost_cells = False
        """Whether any cell with a problem is missing from its row."""
        self._problems: list[Problem] = []
        # Collections repeat their values, so remembering them saves both time and memory.
        remembered = lru_cache(maxsize=8192, typed=True)
        self._name = remembered(typed.parse_name)
        self._type = remembered(typed.parse_type)
        self._shiny = remembered(lambda cell: int(typed.parse_shiny(cell)))
        self._move_name = remembered(typed.parse_move_name)
        self._hp = remembered(partial(typed.parse_hp, decimal_mark=decimal_mark))
        self._damage = remembered(partial(typed.parse_damage, decimal_mark=decimal_mark))

    def parse(self, row: SheetRow) -> tuple[dict[str, CellValue], list[Problem]]:
        """The row's cells by column, and its problems. A cell that does not fit stays as it is."""
        layout = self._layout
        self._problems = []
        if row.formats:
            self._apply_formats(row)
        cells = {
            "Name": self._value(row, layout.name, self._name),
            "Type": self._value(row, layout.type, self._type),
            "HP": self._value(row, layout.hp, self._hp),
            "Shiny": self._value(row, layout.shiny, self._shiny),
        }
        self._add_moves(row, cells)
        if self._problems:
            cells = {column: cell for column, cell in cells.items() if cell is not None}
        if not row.cells.keys() <= layout.standard:
            for column, fix in find_strays(row.cells, layout):
                self._complain(row, column, fix)
            self._own.add_values(cells, row, layout, partial(self._lose, row))
        return cells, self._problems

    def _value(self, row: SheetRow, column: int, parse: Callable[[Cell], object]) -> Any:
        value = row.cells.get(column)
        try:
            return parse(value)
        except CellError as error:
            self._complain(row, column, value.fix if isinstance(value, Unreadable) else str(error))
            return self._as_written(row, column)

    def _as_written(self, row: SheetRow, column: int) -> CellValue:
        try:
            return check_extra(own_value(row.cells.get(column)))
        except CellError:
            self.has_lost_cells = True
            return None

    def _lose(self, row: SheetRow, column: int, fix: str) -> None:
        self.has_lost_cells = True
        self._complain(row, column, fix)

    def _add_moves(self, row: SheetRow, found: dict[str, CellValue]) -> None:
        cells = row.cells
        used = False
        for slot, (name_at, damage_at) in enumerate(self._layout.moves):
            if name_at not in cells and damage_at not in cells:
                continue
            name, damage = cells.get(name_at), cells.get(damage_at)
            if name in PLACEHOLDERS and damage in PLACEHOLDERS:
                continue
            used = True
            if slot < MAX_MOVES and name is not None and damage is not None:
                found[self._names[name_at]] = self._value(row, name_at, self._move_name)
                found[self._names[damage_at]] = self._value(row, damage_at, self._damage)
                continue
            self._refuse_move(row, slot, name_at, damage_at)
            for at in cells.keys() & {name_at, damage_at}:
                self.has_lost_cells |= at not in self._names
                found[self._names.get(at, "")] = self._as_written(row, at)
        if not used:
            first = next((at for pair in self._layout.moves for at in pair if at != NO_COLUMN), 0)
            self._complain(row, first, "A card needs at least one move. Type its name and damage.")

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
