"""The Excel tables on the cards' sheet, and Excel's rules for them."""

from xml.etree.ElementTree import Element, SubElement

from model.spreadsheet.plan import CannotKeep
from model.spreadsheet.xlsx import tree
from model.spreadsheet.xlsx.following import Follower
from model.spreadsheet.xlsx.formulas.names import tables_in
from model.spreadsheet.xlsx.package import Package
from model.spreadsheet.xlsx.ranges import follow_ranges
from model.spreadsheet.xlsx.references import Area, parse_area
from model.spreadsheet.xlsx.styles import number_in
from model.words import shortened

_LONGEST_NAME = 255


def fit_headings(package: Package, follower: Follower) -> None:
    """Change the new headings that Excel would refuse in the cards' table."""
    plan = follower.plan
    for table in tables_in(package) if plan.headings else ():
        area, corner = table.area, (plan.placement.key_column, plan.placement.heading_rows[0])
        if table.sheet != follower.sheet or not area.holds(*corner):
            continue
        taken = {
            name
            for at, name in enumerate(table.columns, area.left)
            if at not in plan.headings and at not in plan.columns.deleted
        }
        for at, wanted in plan.headings.items():
            if area.left <= at <= area.right or plan.is_new_column(at):
                plan.headings[at] = heading = _unused(wanted, taken)
                taken.add(heading.casefold())
                if heading != wanted:
                    follower.remarks.append(
                        f"The column “{shortened(wanted)}” is headed “{shortened(heading)}”: in an "
                        f"Excel table, headings differ in more than case and have at most "
                        f"{_LONGEST_NAME} characters."
                    )


def follow_table(package: Package, table: Element, follower: Follower) -> None:
    """Give a table its new rows and columns, and tell `follower` of those that are renamed."""
    plan, name = follower.plan, table.get("displayName")
    old = parse_area(table.attrib["ref"])
    new, (listing,) = follower.table_area(old), table.findall("tableColumns")
    columns = dict(enumerate(listing, old.left))
    if old.holds(plan.placement.key_column, plan.placement.heading_rows[0]):
        follower.table_names = {table.get(key, "").casefold() for key in ("name", "displayName")}
        follower.table_cells = old
        _follow_slicers(package, table, columns, follower)
        _take_new_headings(old, columns, listing, follower)
        if plan.card_rows:
            table.attrib.pop("insertRow", None)  # It says that the table's one row is no data.
    listing[:] = [column for at, column in columns.items() if at not in plan.columns.deleted]
    listing.set("count", str(len(listing)))
    framing = number_in(table.get("headerRowCount"), 1) + number_in(table.get("totalsRowCount"))
    if new is None or new.right - new.left + 1 != len(listing) or new.bottom - new.top < framing:
        raise CannotKeep(f"the Excel table “{name}”")
    if table.get("tableType", "worksheet") != "worksheet" and (plan.headings or plan.columns):
        plan.refuse(f"the link from “{name}” to its source")
    table.set("ref", str(new))
    formulas = tree.named(table, "calculatedColumnFormula", "totalsRowFormula")
    for formula in formulas if follower.has_work else ():
        text = formula.text or ""
        if formula.tag == "calculatedColumnFormula" and follower.is_in_table(old):
            formula.text = follower.copied_formula(text, old.left, old.top + 1, new.top + 1)
        else:
            formula.text = follower.formula(text, follower.sheet, old.left, old.top)
    follow_ranges(table, follower.sheet, follower, tuple(formulas))


def _take_new_headings(
    area: Area, columns: dict[int, Element], listing: Element, follower: Follower
) -> None:
    plan = follower.plan
    follower.table_columns = {
        tree.decode_text(column.attrib["name"]).casefold(): plan.headings.get(at)
        for at, column in columns.items()
        if at in plan.headings or at in plan.columns.deleted
    }
    last_id = max(number_in(column.get("id")) for column in listing)
    for at, heading in sorted(plan.headings.items()):
        if plan.is_new_column(at) and area.right + 1 == plan.edges.span.stop:
            last_id += 1
            columns[at] = SubElement(listing, "tableColumn", id=str(last_id))
        if at in columns:
            columns[at].set("name", tree.encode_text(heading, in_attribute=True))


def _follow_slicers(
    package: Package, table: Element, columns: dict[int, Element], follower: Follower
) -> None:
    plan, places = follower.plan, {column.get("id"): at for at, column in columns.items()}
    for cache in map(package.edit, package.related(package.workbook, "slicerCache")):
        for link in tree.named(cache, "tableSlicerCache"):
            at = places.get(link.get("column")) if link.get("tableId") == table.get("id") else None
            if at in plan.columns.deleted:
                plan.refuse(f"the slicer of the deleted column “{cache.get('sourceName')}”")
            elif at is not None and at in plan.headings:
                cache.set("sourceName", tree.encode_text(plan.headings[at], in_attribute=True))


def _unused(heading: str, taken: set[str]) -> str:
    ending, number = "", 1
    while True:
        # Excel counts in UTF-16, where an emoji takes two.
        start = heading.encode("utf-16-le")[: 2 * (_LONGEST_NAME - len(ending))]
        candidate = start.decode("utf-16-le", "ignore").rstrip() + ending
        if candidate.casefold() not in taken:
            return candidate
        number += 1
        ending = f" ({number})"
