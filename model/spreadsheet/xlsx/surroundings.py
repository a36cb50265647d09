"""The walk through every part of a workbook that may name the cards' rows."""

from collections.abc import Callable
from xml.etree.ElementTree import Element

from model.spreadsheet.xlsx import charts, tree
from model.spreadsheet.xlsx.drawings import follow_anchors, followed_shapes
from model.spreadsheet.xlsx.following import Follower
from model.spreadsheet.xlsx.package import Package
from model.spreadsheet.xlsx.ranges import follow_lines, follow_ranges
from model.spreadsheet.xlsx.references import parse_area, sheet_prefix
from model.spreadsheet.xlsx.sparklines import follow_sparklines
from model.spreadsheet.xlsx.tables import follow_table

IsStale = Callable[[str], bool]
"""Whether a formula reads a cell that has changed."""

_WITH_RANGES = ("drawing", "comments", "threadedComment", "ctrlProp", "pivotTable")


def follow_tables(package: Package, follower: Follower) -> None:
    """The Excel tables on the cards' sheet, their own first."""
    plan = follower.plan
    parts = package.related(package.sheets[plan.placement.sheet].part or "", "table")
    corner = plan.placement.key_column, plan.placement.heading_rows[0]
    tables = map(package.edit, parts)
    for table in sorted(tables, key=lambda each: not parse_area(each.attrib["ref"]).holds(*corner)):
        follow_table(package, table, follower)


def follow_frame(frame: Element, sheet: str, follower: Follower) -> None:
    """What surrounds a sheet's rows in its own part."""
    done: tuple[Element, ...] = ()
    if sheet == follower.sheet:
        follow_lines(frame, follower.plan)
        follow_anchors(frame, follower)
        done = follow_sparklines(frame, follower)
    follow_ranges(frame, sheet, follower, done)


def follow_parts(package: Package, follower: Follower, is_stale: IsStale) -> dict[str, bytes]:
    """All the other parts. Returns the new content of those that are not XML."""
    for name in tree.named(package.edit(package.workbook), "definedName"):
        if name.get("name") in ("_xlnm._FilterDatabase", "_xlnm.Print_Area"):
            name.text = follower.table_formula(name.text or "")
        else:
            name.text = follower.formula(name.text or "", "")
    for cache in package.related(package.workbook, "pivotCacheDefinition"):
        _follow_pivot_source(package.edit(cache), follower, is_stale)
    if not follower.has_work:
        return {}
    for _, formula in charts.sources_in(package):
        formula.text = follower.formula(formula.text or "", "")
    shapes = {}
    for title, (_, _, part) in package.sheets.items():
        sheet = title.casefold()
        is_ours = sheet == follower.sheet
        for related in package.related(part or "", *_WITH_RANGES, *(() if is_ours else ("table",))):
            follow_ranges(package.edit(related), sheet, follower)
            if is_ours:
                follow_anchors(package.edit(related), follower)
        for vml in package.related(part or "", "vmlDrawing"):
            shapes[vml] = followed_shapes(package.read(vml), sheet, follower)
    return shapes


def _follow_pivot_source(cache: Element, follower: Follower, is_stale: IsStale) -> None:
    for source in tree.named(cache, "worksheetSource"):
        sheet, cells = source.get("sheet", ""), source.get("ref")
        name = source.get("name", "")
        is_renamed = name.casefold() in follower.table_names and bool(follower.plan.headings)
        if is_renamed or is_stale(sheet_prefix(sheet) + cells if cells else name):
            cache.set("refreshOnLoad", "1")
        if cells and sheet.casefold() == follower.sheet:
            source.set("ref", str(follower.table_area(parse_area(cells)) or cells))
