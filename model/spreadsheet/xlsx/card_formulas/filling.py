"""The formula that a new card gets in one column."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import islice, pairwise
from operator import attrgetter

from model.spreadsheet.xlsx.card_formulas.column import Column
from model.spreadsheet.xlsx.card_formulas.running_totals import RunningTotals
from model.spreadsheet.xlsx.formulas.cells import FormulaCell
from model.spreadsheet.xlsx.formulas.patterns import OWN_ROW, relative_rows, shape_of, with_rows
from model.spreadsheet.xlsx.neighbours import neighbour_rows
from model.spreadsheet.xlsx.references import (
    BY_POSITION,
    Area,
    areas_in,
    functions_in,
    with_areas,
)


def formula_to_fill_down(column: Column, totals: RunningTotals) -> tuple[FormulaCell | None, str]:
    """The last formula that half of the neighbours have alike, and the pattern of its copies."""
    near, alike = sorted(neighbour_rows(column.plan)), defaultdict(list)
    for row in near:
        if cell := column.cells.get(row):
            alike["" if row in totals.heads else shape_of(cell.text)].append(cell)
    cells = max(reversed(alike.values()), key=len, default=[])
    if not cells or 2 * len(cells) < len(near):
        return None, ""
    model = cells[-1]
    if totals.heads.get(model.row) == model.row:  # Its links are deleted with this save.
        return model, totals.link_of(model.row)
    is_in_total = model.row in totals.heads or totals.begin_at(model.row)
    pattern = totals.link_of(model.row) if is_in_total else column.patterns[model.row]
    # Those that are deleted with this save still show what varies from card to card.
    examples = cells if len(cells) > 1 else [*islice(column.cells.values(), 3), model]
    same = {cell for cell in examples if shape_of(cell.text) == shape_of(model.text)}
    copies = _pattern_for_copies(column, pattern, model, sorted(same, key=attrgetter("row")))
    return (model, copies) if copies else (None, "")


def anchored_elsewhere(pattern: str, column: Column) -> str:
    """The pattern with a `$` on each row of another sheet that all the cards read alike."""

    def anchor(area: Area, token: re.Match[str]) -> Area:
        if column.is_on_sheet(token) or not column.is_read_by_all(area.top):
            return area
        left, _, right, bottom = area.marks
        return area._replace(marks=(left, "$", right, None if bottom is None else "$"))

    return with_areas(pattern, anchor)


def _pattern_for_copies(
    column: Column, pattern: str, model: FormulaCell, cells: Sequence[FormulaCell]
) -> str | None:
    """None if the references of these `cells` were picked by hand, or they have none."""
    plan, place = column.plan, cells.index(model)
    histories = zip(*(relative_rows(cell.text) for cell in cells), strict=True)
    is_by_hand = False

    def change(number: int, area: Area, token: re.Match[str]) -> int:
        nonlocal is_by_hand
        rows: Sequence[int] = next(histories)
        is_same = rows[-1] == rows[-2] if len(rows) > 1 else rows[0] < plan.rows.first
        if column.is_on_sheet(token):
            is_by_hand |= area.is_cell and number in plan.old_rows and not is_same
            return number
        is_by_hand |= not is_same and any(a >= b for a, b in pairwise(rows))
        return rows[place] if is_same else rows[place] - model.row + OWN_ROW

    pattern = with_rows(pattern, change)
    reads_cells = any(areas_in(pattern)) or "[" in pattern or BY_POSITION & functions_in(pattern)
    return pattern if reads_cells and not is_by_hand else None
