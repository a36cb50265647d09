"""The sparklines in the cards' rows. Each is for one cell, and behaves as a formula there does."""

from copy import deepcopy
from typing import NamedTuple
from xml.etree.ElementTree import Element

from model.trading.files.rows import cell_name
from model.trading.files.xlsx import tree
from model.trading.files.xlsx.following import Follower
from model.trading.files.xlsx.neighbours import filled_down, neighbour_rows
from model.trading.files.xlsx.references import parse_area


class _Sparkline(NamedTuple):
    """`text` names the cells that it draws, and `group` lists those that look alike."""

    row: int
    column: int
    text: str
    element: Element
    group: Element


def follow_sparklines(frame: Element, follower: Follower) -> tuple[Element, ...]:
    """Move them with their cards, and fill them down. Returns the elements that are done."""
    plan, done = follower.plan, list[Element]()
    found = _in_cards_rows(frame, follower) if follower.has_work else []

    def place(sparkline: _Sparkline, column: int, row: int, is_copy: bool) -> None:
        element = deepcopy(sparkline.element)
        source, cell = element
        source.text = follower.card_formula(sparkline.text, sparkline.row, row, is_copy)
        cell.text = cell_name(column, row)
        sparkline.group.append(element)
        done.extend(element.iter())

    for each in found:
        each.group.remove(each.element)
        column, row = plan.columns.at(each.column), plan.rows.at(each.row)
        if column is not None and row is not None:
            place(each, column, row, is_copy=False)
    for each in filled_down(found, neighbour_rows(plan)).values():
        if (column := plan.columns.at(each.column)) is not None:
            for new in plan.new_rows:
                if not new.source:
                    place(each, column, new.number, is_copy=True)
    return tuple(done)


def _in_cards_rows(frame: Element, follower: Follower) -> list[_Sparkline]:
    placement, found = follower.plan.placement, []
    rows = follower.plan.old_rows
    for group in tree.named(frame, "sparklines"):
        for element in group:
            if len(element) == 2:  # One without cells to draw has only its place.
                source, cell = element
                column, row, *_ = parse_area(cell.text or "")
                if row in rows and (column in placement.span or not placement.beside):
                    found.append(_Sparkline(row, column, source.text or "", element, group))
    return found
