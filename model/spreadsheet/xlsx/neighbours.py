"""What a new card's row looks like: like most of those around it, and not like a marked one."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from model.spreadsheet.plan import Plan
from model.spreadsheet.xlsx.grid import XmlCell, XmlRow

_NEIGHBOURS = 12


class RowLook(NamedTuple):
    """A row's attributes, and its styles by column."""

    attributes: dict[str, str]
    styles: dict[int, int]


def neighbour_rows(plan: Plan) -> set[int]:
    """The rows that new cards take after: the last that stay, or else the last that were there."""
    if not plan.new_rows:
        return set()
    return set(sorted(plan.old_rows.difference(plan.rows.deleted) or plan.old_rows)[-_NEIGHBOURS:])


def look_of(rows: Mapping[int, XmlRow], name_column: int) -> RowLook:
    """What these rows, by number, have in common."""
    if not rows:
        return RowLook({}, {})

    def style_in(row: XmlRow, column: int) -> int:
        return row.cells.get(column, XmlCell()).style

    usual = _commonest(style_in(row, name_column) for row in rows.values())
    plain = [row for row in rows.values() if style_in(row, name_column) == usual]
    styles = {}
    for column in {column for row in plain for column in row.cells}:
        filled = [row for row in plain if row.cells.get(column, XmlCell()).body]
        # One filled cell among many may be marked, and its number format comes with the column.
        styles[column] = _commonest(
            style_in(row, column) for row in (filled if len(filled) > 1 else plain)
        )
    looks = Counter(tuple(row.attributes.items()) for row in plain)
    return RowLook(
        {
            name: value
            for name, value in looks.most_common(1)[0][0]
            if name not in ("hidden", "collapsed")
        },
        styles,
    )


def _commonest(styles: Iterable[int]) -> int:
    """Of styles that are as common, the earlier is likelier to be the plain one."""
    counts = Counter(styles)
    return min(counts, key=lambda style: (-counts[style], style))
