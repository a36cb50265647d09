"""The Excel tables on the cards' sheet."""

import re
from xml.etree.ElementTree import Element, SubElement

from model.trading.files.plan import CannotKeep
from model.trading.files.xlsx import tree
from model.trading.files.xlsx.following import Follower
from model.trading.files.xlsx.ranges import follow_ranges
from model.trading.files.xlsx.references import Area, parse_area
from model.trading.files.xlsx.sheet import unescape
from model.trading.files.xlsx.styles import number_in


def follow_table(table: Element, follower: Follower) -> None:
    """Give a table its new rows and columns, and tell `follower` of those that are renamed."""
    plan, name = follower.plan, table.get("displayName")
    old = parse_area(table.attrib["ref"])
    new, (listing,) = follower.table_area(old), table.findall("tableColumns")
    columns = dict(enumerate(listing, old.left))
    if old.holds(plan.layout.name, plan.placement.heading_rows[0]):
        follower.table_names = {table.get(key, "").casefold() for key in ("name", "displayName")}
        _take_new_headings(old, columns, listing, follower)
    listing[:] = [column for at, column in columns.items() if at not in plan.columns.deleted]
    listing.set("count", str(len(listing)))
    framing = number_in(table.get("headerRowCount"), 1) + number_in(table.get("totalsRowCount"))
    if new is None or new.right - new.left + 1 != len(listing) or new.bottom - new.top < framing:
        raise CannotKeep(f"the Excel table “{name}”")
    if table.get("tableType", "worksheet") != "worksheet" and (plan.headings or plan.columns):
        raise CannotKeep(f"the link from “{name}” to its source")
    table.set("ref", str(new))
    filled_down = tree.named(table, "calculatedColumnFormula")
    for formula in filled_down:
        formula.text = follower.card_formula(
            formula.text or "", old.top + 1, new.top + 1, is_copy=True
        )
    follow_ranges(table, follower.sheet, follower, tuple(filled_down))


def _take_new_headings(
    area: Area, columns: dict[int, Element], listing: Element, follower: Follower
) -> None:
    plan = follower.plan
    follower.table_columns = {
        unescape(column.attrib["name"]).casefold(): plan.headings.get(at)
        for at, column in columns.items()
        if at in plan.headings or at in plan.columns.deleted
    }
    last_id = max(number_in(column.get("id")) for column in listing)
    for at, heading in sorted(plan.headings.items()):
        if area.right + 1 == plan.placement.span.stop <= at:
            columns[at] = SubElement(listing, "tableColumn", id=str(last_id + at - area.right))
        if at in columns:
            columns[at].set("name", re.sub("[\n\t]", lambda c: f"_x{ord(c[0]):04x}_", heading))
