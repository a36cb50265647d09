"""The rows that can fight: those with HP and a move, of any type or of none."""

from collections.abc import Iterable, Mapping, Sequence

from model.cardlist import fields
from model.cardlist.fields import Move
from model.cardlist.headings import STANDARD_HEADINGS
from model.cardlist.roles import PICTURE_COLUMN, STANDARD_ROLES
from model.cardlist.row import Row
from model.trading.card import as_card, own_headings
from model.values.cells import CellValue


def can_fight(row: Row) -> bool:
    return bool(row.hp and row.moves)


def fighters(rows: Iterable[Row]) -> list[Row]:
    """Those that can fight, each under the standard headings so that all can share a table."""
    return [(row.has_portrait and as_card(row)) or _restated(row) for row in rows if can_fight(row)]


def fighter(
    name: str, type: str, hp: int, moves: Sequence[Move], shiny: bool, is_other_game: bool = False
) -> Row:
    """A row that can fight. All but its type is checked as for a `Card`."""
    checked = fields.check_name(name), type, fields.check_hp(hp), fields.check_moves(moves)
    row = Row(_cells(*checked, shiny), STANDARD_ROLES._replace(is_other_game=is_other_game))
    return (row.has_portrait and as_card(row)) or row


def _restated(row: Row) -> Row:
    roles = row.roles
    parts = roles.counterparts(STANDARD_ROLES)
    own = {column: cell for column, cell in row.cells.items() if column not in parts}
    cells = {
        **_cells(row.name, row.type, row.hp, row.moves, row.shiny),
        **dict(zip(own_headings(own), own.values(), strict=True)),
    }
    if row.picture:
        cells[PICTURE_COLUMN] = row.picture
    restated = STANDARD_ROLES._replace(quantity=roles.quantity, is_other_game=row.is_creature)
    return Row(cells, restated, placed=row.placed)


def _cells(
    name: str, type: str, hp: int, moves: Sequence[Move], shiny: bool
) -> Mapping[str, CellValue]:
    values: list[CellValue] = [name, type, hp, int(shiny)]
    values += (part for move in moves for part in move)
    cells = zip(STANDARD_HEADINGS, values, strict=False)
    return {column: cell for column, cell in cells if cell != ""}
