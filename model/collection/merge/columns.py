"""Which of the owner's columns in one list of cards is which in another."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from model.cardlist.records import Contents
from model.cardlist.roles import Roles, infer_roles
from model.cardlist.row import Row, adopted, columns_in, evidence_of
from model.collection.collection import Collection
from model.collection.editing.new_cards import renamed_cells
from model.collection.merge.fields import comparable
from model.spreadsheet.rows import unused_name
from model.values.cells import CellValue
from model.values.text import fold

ColumnNames = Mapping[str, str | None]
"""A new name for each column, or None to leave it out."""

_MOST_RENAMES = 50  # Each column that has gone is compared with each that is new.


def rematch(names: ColumnNames, column: str, name: str | None, ours: Sequence[str]) -> ColumnNames:
    """The matches with `column` going into `name`. Another that went there becomes a new one."""
    matches = {**names, column: name}
    for other in names:
        if other != column and name is not None and names[other] == name:
            matches[other] = new_column_name(other, matches, ours)
    return matches


def new_column_name(column: str, names: ColumnNames, ours: Sequence[str]) -> str:
    """What one of their columns is called if it goes into none of ours."""
    return unused_name(
        column, {*ours, *(new for old, new in names.items() if new and old != column)}
    )


def follow_columns(before: Contents, after: Contents) -> dict[str, str]:
    """What each column that is still there is called now. A renamed one is known by its values."""
    old_names, new_names = set(before.own_columns), set(after.own_columns)
    found = {name: name for name in before.own_columns if name in new_names}
    gone = [name for name in before.own_columns if name not in new_names][:_MOST_RENAMES]
    new = [name for name in after.own_columns if name not in old_names][:_MOST_RENAMES]
    if not gone or not new:
        return found
    cards = {card.name for card in before.cards} & {card.name for card in after.cards}
    values = {name: _values(after, name, cards) for name in new}
    likely = []
    for old in gone:
        had = _values(before, old, cards)
        for name, has in values.items():
            is_in_place = before.own_columns.index(old) == after.own_columns.index(name)
            kept = (had & has).total() / (min(had.total(), has.total()) or 1)
            is_alike = kept > (0.2 if is_in_place else 0.4) or _is_same_purpose(
                before.roles, old, after.roles, name
            )
            if is_alike or (is_in_place and not had and not has):
                likely.append((kept / 2 + is_in_place / 4, old, name))
    for _, old, name in sorted(likely, reverse=True):
        if old not in found and values.pop(name, None) is not None:
            found[old] = name
    return found


def renamed(contents: Contents, names: ColumnNames) -> Contents:
    """The same with its columns under other names, and without those whose name is None."""
    if all(old == new for old, new in names.items()):
        return contents
    roles = contents.roles.renamed(names)
    return replace(
        contents,
        cards=[
            Row(renamed_cells(card, names), roles, placed=card.placed) for card in contents.cards
        ],
        roles=roles,
        columns=tuple(new for old in contents.columns if (new := names.get(old, old))),
        formats={new: v for old, v in contents.formats.items() if (new := names.get(old, old))},
        formulas={new: v for old, v in contents.formulas.items() if (new := names.get(old, old))},
    )


def under_fixed_columns(contents: Contents, roles: Roles) -> Contents:
    """The same with its names, and any parts of creatures, in the fixed columns of other roles."""
    theirs = contents.roles
    if theirs.fixed_columns == roles.fixed_columns:
        return contents
    moved = {k: v for k, v in theirs.counterparts(roles).items() if v in roles.fixed_columns}
    filled = columns_in(contents.cards) if theirs.is_standard else contents.columns
    own = [name for name in contents.columns if name not in moved and name in filled]
    known = roles._replace(chosen=(("quantity", theirs.quantity),))
    columns = tuple(dict.fromkeys([*roles.fixed_columns, *own]))
    found = infer_roles(columns, evidence_of(contents.cards, contents.formats, {}), known)
    cards = adopted(contents.cards, found, columns)
    return replace(contents, cards=cards, columns=columns, roles=found)


def in_own_currencies(contents: Contents) -> Contents:
    """The same with amounts that keep their currencies under any heading and number format."""
    table = Collection.of(contents)
    return replace(contents, cards=table.with_own_currencies(contents.cards))


def _is_same_purpose(before: Roles, old: str, after: Roles, new: str) -> bool:
    """Whether two columns have one role, or headings that differ only in case and punctuation."""
    role = before.role_of(old)
    if role and role == after.role_of(new):
        return (old in before.totals) == (new in after.totals)
    return [*filter(str.isalnum, fold(old))] == [*filter(str.isalnum, fold(new))] != []


def _values(contents: Contents, column: str, names: set[str]) -> Counter[tuple[str, CellValue]]:
    filled = (card for card in contents.cards if column in card.cells and card.name in names)
    return Counter((card.name, comparable(card.cells[column])) for card in filled)
