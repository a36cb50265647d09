"""Cells that are merged, or filled by one formula, and so cannot be edited or parted singly."""

from collections.abc import Iterable, Mapping
from xml.etree.ElementTree import Element

from model.trading.files.plan import CannotKeep, Edits
from model.trading.files.xlsx.following import Follower
from model.trading.files.xlsx.references import Area, parse_area
from model.trading.files.xlsx.staleness import FormulaCell


def check_blocks(
    frame: Element, formulas: Iterable[FormulaCell], edits: Mapping[int, Edits], follower: Follower
) -> None:
    """Raise `CannotKeep` if the `edits`, by row, or the moving of rows would harm a block."""
    for merge in frame.findall("mergeCells/mergeCell"):
        area = parse_area(merge.attrib["ref"])
        # Its value stands in its first cell, and speaks for every row that it spans.
        hidden = area if area.top < area.bottom else area._replace(left=area.left + 1)
        growth = _growth(area, follower)
        loses_value = growth < 0 and follower.plan.rows.at(area.top) is None
        if _is_edited(hidden, edits) or growth > 0 or loses_value or _is_parted(area, follower):
            raise CannotKeep(f"the merged cells in {area}")
    for area in (cell.area for cell in formulas if "ref=" in cell.attributes):
        is_harmed = _is_edited(area, edits) or _growth(area, follower) or _is_parted(area, follower)
        if area.size > 1 and is_harmed:
            raise CannotKeep(f"the array formula in {area}")


def _is_edited(area: Area, edits: Mapping[int, Edits]) -> bool:
    rows = edits.keys() & range(area.top, area.bottom + 1)
    return any(area.holds(column, row) for row in rows for column in edits[row])


def _growth(area: Area, follower: Follower) -> int:
    """How many rows a block gains, unless it goes altogether."""
    new = follower.area(area, grows=False)
    return 0 if new is None else (new.bottom - new.top) - (area.bottom - area.top)


def _is_parted(area: Area, follower: Follower) -> bool:
    """Whether it lies partly in the table, which moves, and partly beside it, which stays."""
    placement, new = follower.plan.placement, follower.area(area, grows=False)
    is_within = area.left in placement.span and area.right in placement.span
    return bool(placement.beside) and not is_within and new is not None and new.top != area.top
