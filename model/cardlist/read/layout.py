"""Which column of a table holds what, worked out from its row of headings."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from model.cardlist.errors import Problem
from model.cardlist.fields import MAX_MOVES, check_column
from model.cardlist.headings import STANDARD_HEADINGS, Heading, suggest_move, understand
from model.cardlist.roles import PICTURE_COLUMN, Roles, doubt_as_name
from model.spreadsheet.rows import Cell, Cells, Unreadable, cell_name, show_cell, unused_name
from model.values.cells import CellError, format_extra
from model.values.text import tidy

_SINGLE_ROLES = ("name", "type", "hp", "shiny")
_TITLES = dict(zip((*_SINGLE_ROLES, "move", "damage"), STANDARD_HEADINGS, strict=False))

_OWN = "Own "

NO_COLUMN = -1


@dataclass(frozen=True)
class Layout:
    """The columns of one table. A move's name or damage may have `NO_COLUMN`."""

    name: int
    type: int
    hp: int
    shiny: int
    moves: tuple[tuple[int, int], ...]
    standard: frozenset[int]
    own: dict[int, str]
    # Where a move may stand under no heading, or under one that we don't know.
    stray_moves: tuple[int, ...]
    has_side_table: bool

    @property
    def fixed(self) -> dict[str, int]:
        """The columns of the standard headings that it has, in the specification's layout."""
        moves = [at for pair in self.moves[:MAX_MOVES] if NO_COLUMN not in pair for at in pair]
        places = [self.name, self.type, self.hp, self.shiny, *moves]
        return dict(zip(STANDARD_HEADINGS, places, strict=False))


def roles_in(cells: Cells) -> set[str]:
    """The kinds of standard column that a row names."""
    return {heading.role for heading in _headings(cells).values()}


def missing_columns(cells: Cells) -> list[str]:
    """The standard columns that a row would need in order to head a table."""
    found = roles_in(cells)
    return [title for role, title in _TITLES.items() if role not in found]


def contradicts(cells: Cells, earlier: Cells) -> bool:
    """Whether a row names a standard column where the `earlier` headings have another."""
    known = _headings(earlier)
    return any(at not in known or known[at][:2] != h[:2] for at, h in _headings(cells).items())


def find_layout(cells: Cells, row: int) -> tuple[Layout, list[Problem]]:
    """The layout under a row with no missing column, and the headings that are ambiguous."""
    headings = _headings(cells)
    beside = _side_tables(cells, headings)
    headings = {at: heading for at, heading in headings.items() if at not in beside}
    problems: list[Problem] = []

    def surest(role: str, slot: int | None = None) -> int:
        rivals = sorted((h.doubt, at) for at, h in headings.items() if h[:2] == (role, slot))
        problems.extend(
            Problem(
                cell_name(column, row),
                show_cell(cells[column]),
                f"{cell_name(rivals[0][1], row)} heads the same column. Rename or delete one of "
                "them; if these are two tables, put one below the other.",
            )
            for doubt, column in rivals[1:]
            if doubt == rivals[0][0]
        )
        return rivals[0][1] if rivals else NO_COLUMN

    name, kind, hp, shiny = map(surest, _SINGLE_ROLES)
    slots = sorted({h.slot for h in headings.values() if h.slot is not None})
    numbered = {slot: (surest("move", slot), surest("damage", slot)) for slot in slots}
    # A lone "D20" or "Power 9" is the owner's, where a lone "Damage 3" has lost its move.
    numbered = {
        slot: pair
        for slot, pair in numbered.items()
        if NO_COLUMN not in pair or headings[max(pair)].doubt < 2
    }
    moves = _with_unnumbered_moves(numbered, headings)
    standard = frozenset({name, kind, hp, shiny}.union(*moves)) - {NO_COLUMN}
    others = {at: value for at, value in cells.items() if at not in standard}
    own = own_column_names(others, STANDARD_HEADINGS)
    taken = numbered.keys() if len(numbered) == len(moves) else range(1, len(moves) + 1)
    strays = _stray_moves(moves, set(taken), standard, own)
    layout = Layout(name, kind, hp, shiny, tuple(moves), standard, own, strays, bool(beside))
    return layout, problems


def headings_to_write(
    columns: Sequence[str], roles: Roles, fixed: Sequence[str] | None = None
) -> dict[str, str]:
    """Each column's heading, changed where it would be read as one of the fixed columns.

    `fixed` are the headings that those have in the file, if not their names.
    """
    fixed = roles.fixed_columns if fixed is None else fixed
    own = [column for column in columns if column not in roles.fixed_columns]
    headings = [*fixed, *map(check_column, own)]
    if roles.is_standard:
        layout, problems = find_layout(dict(enumerate(headings)), 1)
        ambiguous = {problem.cell for problem in problems}
        misread = {at for at in range(len(headings)) if cell_name(at, 1) in ambiguous}
        misread.update(layout.standard, layout.stray_moves)
    else:  # In a plain list only a heading that says Name more plainly would mislead.
        doubts = enumerate(map(doubt_as_name, headings))
        misread = {
            at
            for at, doubt in doubts
            if doubt is not None and doubt < (doubt_as_name(fixed[0]) or 0)
        }
    for at in sorted(misread.intersection(range(len(fixed), len(headings)))):
        headings[at] = unused_name(_OWN + headings[at], set(headings))
    written = dict(zip(own, headings[len(fixed) :], strict=True))
    return {column: written.get(column, column) for column in columns}


def _headings(cells: Cells) -> dict[int, Heading]:
    found = {at: heading for at, value in sorted(cells.items()) if (heading := understand(value))}
    names = [at for at, heading in found.items() if heading.role == "name"]
    # Under a banner such as "Move 1", a move's two columns are headed just Name and Damage.
    for at in names[1:]:
        after = found.get(at + 1)
        if found[at].doubt == 0 and after and after.role == "damage" and after.slot is None:
            found[at] = Heading("move", None, 1)
    return found


def _side_tables(cells: Cells, headings: dict[int, Heading]) -> set[int]:
    """The columns of a summary such as "Type, Count", which an empty column sets apart."""
    runs = groupby(enumerate(sorted(cells)), lambda numbered: numbered[1] - numbered[0])
    blocks = [{at for _, at in run} for _, run in runs]
    roles = [{headings[at].role for at in block if at in headings} for block in blocks]
    if len(_TITLES) not in map(len, roles):
        return set()
    return {
        at
        for block, named in zip(blocks, roles, strict=True)
        if 0 < len(named) < min(len(block), 4) and "move" not in named
        for at in block
    }


def _stray_moves(
    moves: Sequence[tuple[int, int]], slots: set[int], standard: frozenset[int], own: dict[int, str]
) -> tuple[int, ...]:
    """The first of each two columns beside a move that could be headed as one more."""
    free_slots = [[str(slot)] for slot in range(1, MAX_MOVES + 2) if slot not in slots]

    def is_numbered(column: int) -> bool:
        heading = own.get(column, "")
        return re.findall(r"\d+", heading) in free_slots and not heading.startswith(_OWN)

    def is_headed_as_move(column: int) -> bool:
        if is_numbered(column) and is_numbered(column + 1):
            return True
        return len(moves) < MAX_MOVES and suggest_move(own.get(column, ""), own.get(column + 1, ""))

    def is_open(column: int) -> bool:
        return is_numbered(column) if column in own else column not in standard

    before = {name - 2 for name, _ in moves if name != NO_COLUMN}
    after = {damage + 1 for _, damage in moves if damage != NO_COLUMN}
    return tuple(
        at
        for at in sorted(before | after)
        if is_headed_as_move(at) or (at in after and is_open(at) and is_open(at + 1))
    )


def _with_unnumbered_moves(
    numbered: dict[int, tuple[int, int]], headings: dict[int, Heading]
) -> list[tuple[int, int]]:
    """All the pairs of a move's and a damage's column, in the order of the moves."""
    names, damages = (
        [at for at, heading in headings.items() if heading[:2] == (role, None)]
        for role in ("move", "damage")
    )
    pairs = []
    for name, damage in numbered.values():  # "Move 1, Damage, Move 2, Damage"
        if damage == NO_COLUMN and name + 1 in damages:
            damage = name + 1
            damages.remove(damage)
        elif name == NO_COLUMN and damage - 1 in names:
            name = damage - 1
            names.remove(name)
        pairs.append((name, damage))
    if 1 not in numbered and len(names) == len(damages):
        unnumbered = list(zip(names, damages, strict=True))
    else:
        unnumbered = [(at, at + 1) for at in names if at + 1 in damages]
        if not numbered:
            unnumbered += [(at, NO_COLUMN) for at in names if at + 1 not in damages]
        else:  # Beside numbered moves, "Attack" and "Power" are the owner's.
            unnumbered = [p for p in unnumbered if all(headings[at].doubt < 2 for at in p)]
    return sorted(pairs + unnumbered, key=max) if unnumbered else pairs


def own_column_names(cells: Cells, fixed: Iterable[str] = ()) -> dict[int, str]:
    """A different name for each of these headings, and none of the `fixed` ones."""
    own: dict[int, str] = {}
    taken = set(fixed)
    for column, value in sorted(cells.items()):
        if name := _column_name(value):
            own[column] = unused_name(name, taken)
            taken.add(own[column])
    return own


def _column_name(value: Cell) -> str | None:
    text = tidy(value.text if isinstance(value, Unreadable) else format_extra(value))
    try:
        return PICTURE_COLUMN if text.casefold() == "picture" else check_column(text)
    except CellError:
        return None
