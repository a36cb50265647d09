"""Cells that are merged, or form an array or a table, and so cannot be edited or parted singly."""

from collections.abc import Iterable, Mapping
from xml.etree.ElementTree import Element

from model.spreadsheet.plan import Edits
from model.spreadsheet.xlsx.following import Follower
from model.spreadsheet.xlsx.formulas.cells import FormulaCell
from model.spreadsheet.xlsx.landmarks import structures_on
from model.spreadsheet.xlsx.package import Package
from model.spreadsheet.xlsx.references import Area, parse_area


def check_blocks(
    package: Package,
    frame: Element,
    formulas: Iterable[FormulaCell],
    edits: Mapping[int, Edits],
    follower: Follower,
) -> None:
    """Refuse the plan if the `edits`, by row, or the moving of cells would harm a block."""
    plan = follower.plan
    for merge in frame.findall("mergeCells/mergeCell"):
        area = parse_area(merge.attrib["ref"])
        # Its value stands in its first cell, and speaks for every row that it spans.
        hidden = area if area.top < area.bottom else area._replace(left=area.left + 1)
        growth = _growth(area, follower)
        loses_value = growth < 0 and plan.rows.at(area.top) is None
        if _is_edited(hidden, edits) or growth > 0 or loses_value or _is_parted(area, follower):
            plan.refuse(f"the merged cells in {area}")
    for area in (cell.area for cell in formulas if cell.is_array):
        is_harmed = _is_edited(area, edits) or _growth(area, follower) or _is_parted(area, follower)
        if area.size > 1 and is_harmed:
            plan.refuse(f"the array formula in {area}")
    for kind, area in structures_on(package, plan.placement.sheet) if follower.has_work else ():
        if not area.holds(plan.placement.key_column, plan.placement.heading_rows[0]):
            is_cut = plan.columns.changes(area.left, area.right)
            if is_cut or _is_parted(area, follower):
                plan.refuse(f"the {kind} in {area}")


def _is_edited(area: Area, edits: Mapping[int, Edits]) -> bool:
    rows = (row for row in range(area.top, area.bottom + 1) if row in edits)
    return any(area.holds(column, row) for row in rows for column in edits[row])


def _growth(area: Area, follower: Follower) -> int:
    """How many rows a block gains, unless it goes altogether."""
    new = follower.area(area, grows=False)
    return 0 if new is None else (new.bottom - new.top) - (area.bottom - area.top)


def _is_parted(area: Area, follower: Follower) -> bool:
    """Whether it lies partly in the table, which moves, and partly beside it, which stays."""
    edges, new = follower.plan.edges, follower.area(area, grows=False)
    is_within = all(map(edges.moves, range(area.left, area.right + 1)))
    return not is_within and new is not None and new.top != area.top
