"""What floats over a sheet: pictures, charts, controls, and the boxes of comments."""

import re
from xml.etree.ElementTree import Element

from model.spreadsheet.rows import cell_name
from model.spreadsheet.xlsx import tree
from model.spreadsheet.xlsx.following import Follower
from model.spreadsheet.xlsx.references import parse_area
from model.spreadsheet.xlsx.row_pictures import cell_under

_SHAPE = re.compile(r"<((?:\w+:)?shape)\s.*?</\1>", re.DOTALL)
_ROW, _COLUMN, _ANCHOR, _LINK = (
    re.compile(rf"(<(?:\w+:)?{tag}>)([^<]*)")
    for tag in ("Row", "Column", "Anchor", "Fmla(?:Link|Range)")
)


def follow_anchors(root: Element, follower: Follower) -> None:
    """Move each thing on the cards' sheet with its first cell. It keeps its size."""
    for parent, anchor in tree.with_parents(root):
        corners = [
            [*tree.named(corner, "col"), *tree.named(corner, "row")]
            for corner in anchor
            if tree.local_name(corner) in ("from", "to")
        ]
        if not corners:
            continue
        column, row = (int(number.text or 0) for number in corners[0])
        fits_a_card = int(corners[-1][1].text or 0) - row < 2
        cell = cell_under(anchor) if tree.named(anchor, "pic") else None
        if cell and _is_on_a_card(column, cell[0], follower):
            row, fits_a_card = cell[0] - 1, True
        elif anchor.get("editAs") == "absolute":
            continue
        if (step := _step(column, row + 1, fits_a_card, follower)) is not None:
            for corner in corners:
                for number, by in zip(corner, step, strict=True):
                    number.text = str(max(0, int(number.text or 0) + by))
        elif tree.named(anchor, "pic"):
            parent.remove(anchor)
            follower.remarks.append(
                f"The picture on {cell_name(column, row + 1)} went with its card."
            )


def followed_shapes(vml: bytes, sheet: str, follower: Follower) -> bytes:
    """Comments' boxes and form controls. VML is often not well-formed, so it stays text."""

    def follow_link(link: re.Match[str]) -> str:
        return link[1] + tree.escape(follower.formula(tree.unescape(link[2]), sheet))

    text = _LINK.sub(follow_link, vml.decode(errors="surrogateescape"))
    if sheet == follower.sheet:
        text = _SHAPE.sub(lambda shape: _moved_shape(shape[0], follower), text)
    return text.encode(errors="surrogateescape")


def _moved_shape(shape: str, follower: Follower) -> str:
    row, column, anchor = (field.search(shape) for field in (_ROW, _COLUMN, _ANCHOR))
    box = [int(number) for number in anchor[2].split(",")] if anchor else []
    if row and column:  # It is a comment's, on that cell.
        old = parse_area(cell_name(int(column[2]), int(row[2]) + 1))
        if (new := follower.area(old)) is None:
            return ""
        across, down = new.left - old.left, new.top - old.top
        shape = _COLUMN.sub(rf"\g<1>{new.left}", _ROW.sub(rf"\g<1>{new.top - 1}", shape))
    else:
        across, down = (box and _step(box[0], box[2] + 1, False, follower)) or (0, 0)
    if not (across or down):
        return shape
    moved = (max(0, at + by) for at, by in zip(box, (across, 0, down, 0) * 2, strict=False))
    return _ANCHOR.sub(rf"\g<1>{', '.join(map(str, moved))}", shape)


def _is_on_a_card(column: int, row: int, follower: Follower) -> bool:
    plan = follower.plan
    return plan.rows.first <= row <= plan.rows.last and plan.edges.is_near(column)


def _step(column: int, row: int, fits_a_card: bool, follower: Follower) -> tuple[int, int] | None:
    """How far something that lies on a cell moves. None if it lay on a card that has gone."""
    plan = follower.plan
    rows, edges = plan.rows, plan.edges
    across = plan.columns.between(column, column)[0] - column
    if fits_a_card and _is_on_a_card(column, row, follower):
        return None if (new := rows.at(row)) is None else (across, new - row)
    if edges.holds(column) or (row > rows.last and edges.moves(column)):
        return across, rows.between(row, row, grows=False)[0] - row
    return across, 0
