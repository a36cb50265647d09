"""What a new card's row looks like: like most of those around it, and not like a marked one."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple, Protocol, TypeVar

from model.trading.files.limits import MAX_ROWS
from model.trading.files.plan import Plan
from model.trading.files.xlsx.grid import XmlCell, XmlRow
from model.trading.files.xlsx.references import BY_POSITION, TOKEN, copied, with_areas
from model.trading.files.xlsx.staleness import FormulaCell

_NEIGHBOURS = 12


class _InCell(Protocol):
    """A formula and its place."""

    @property
    def row(self) -> int: ...
    @property
    def column(self) -> int: ...
    @property
    def text(self) -> str: ...


_Formula = TypeVar("_Formula", bound=_InCell)


class RowLook(NamedTuple):
    """A row's attributes, and by column its styles and the formulas to fill down."""

    attributes: dict[str, str]
    styles: dict[int, int]
    formulas: dict[int, FormulaCell]


def neighbour_rows(plan: Plan) -> set[int]:
    """The rows that new cards take after."""
    return set(sorted(plan.old_rows)[-_NEIGHBOURS:] if plan.new_rows else ())


def look_of(
    rows: Mapping[int, XmlRow], formulas: Iterable[FormulaCell], name_column: int
) -> RowLook:
    """What these rows, by number, have in common."""
    if not rows:
        return RowLook({}, {}, {})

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
        filled_down(formulas, rows),
    )


def filled_down(formulas: Iterable[_Formula], rows: Collection[int]) -> dict[int, _Formula]:
    """By column, the last of the formulas that at least half of these rows have alike."""
    alike: dict[tuple[int, str], list[_Formula]] = {}
    for cell in formulas:
        if cell.row in rows and _reads_cells(cell.text):
            alike.setdefault((cell.column, _on_one_row(cell)), []).append(cell)
    return {
        column: cells[-1] for (column, _), cells in alike.items() if 2 * len(cells) >= len(rows)
    }


def _reads_cells(formula: str) -> bool:
    return any(
        token["area"] or token["items"] or (token["name"] or "").upper() in BY_POSITION
        for token in TOKEN.finditer(formula)
    )


def _on_one_row(cell: _InCell) -> str:
    """Formulas that were filled down read the same once they are copied to the same row."""
    return with_areas(cell.text, lambda area, _: copied(area, 0, MAX_ROWS - cell.row))


def _commonest(styles: Iterable[int]) -> int:
    """Of styles that are as common, the earlier is likelier to be the plain one."""
    counts = Counter(styles)
    return min(counts, key=lambda style: (-counts[style], style))
