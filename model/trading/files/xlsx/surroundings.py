"""The walk through every part of a workbook that may name the cards' rows."""

from collections.abc import Callable
from xml.etree.ElementTree import Element

from model.trading.files.xlsx import tree
from model.trading.files.xlsx.drawings import follow_anchors, followed_shapes
from model.trading.files.xlsx.following import Follower
from model.trading.files.xlsx.package import Package
from model.trading.files.xlsx.ranges import follow_lines, follow_ranges
from model.trading.files.xlsx.references import parse_area
from model.trading.files.xlsx.sparklines import follow_sparklines
from model.trading.files.xlsx.tables import follow_table

IsStale = Callable[[str], bool]
"""Whether a formula reads a cell that has changed."""

_WITH_RANGES = ("drawing", "comments", "threadedComment", "ctrlProp", "pivotTable")
_CHART_CACHES = ("numCache", "strCache", "multiLvlStrCache")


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
    sheets = {name.casefold(): each.part for name, each in package.sheets.items() if each.part}
    # These come first, since the rest has to hear of their renamed columns.
    for table in package.related(sheets[follower.sheet], "table"):
        follow_table(package.edit(table), follower)
    for name in tree.named(package.edit(package.workbook), "definedName"):
        is_table = name.get("name") in ("_xlnm._FilterDatabase", "_xlnm.Print_Area")
        name.text = follower.formula(name.text or "", "", is_table)
    for cache in package.related(package.workbook, "pivotCacheDefinition"):
        _follow_pivot_source(package.edit(cache), follower, is_stale)
    shapes = {}
    for sheet, part in sheets.items():
        is_ours = sheet == follower.sheet
        for related in package.related(part, *_WITH_RANGES, *(() if is_ours else ("table",))):
            follow_ranges(package.edit(related), sheet, follower)
            if is_ours:
                follow_anchors(package.edit(related), follower)
            for chart in package.related(related, "chart", "chartEx"):
                _follow_chart(package.edit(chart), follower, is_stale)
        for vml in package.related(part, "vmlDrawing"):
            shapes[vml] = followed_shapes(package.read(vml), sheet, follower)
    return shapes


def _follow_chart(chart: Element, follower: Follower, is_stale: IsStale) -> None:
    for parent, element in tree.with_parents(chart):
        if tree.local_name(element) == "f" and element.text:
            if is_stale(element.text):  # A chart keeps a copy of its figures too.
                parent[:] = [each for each in parent if tree.local_name(each) not in _CHART_CACHES]
            element.text = follower.formula(element.text, "")


def _follow_pivot_source(cache: Element, follower: Follower, is_stale: IsStale) -> None:
    for source in tree.named(cache, "worksheetSource"):
        sheet, cells = source.get("sheet", ""), source.get("ref")
        quoted = sheet.replace("'", "''")
        if is_stale(f"'{quoted}'!{cells}" if cells else source.get("name", "")):
            cache.set("refreshOnLoad", "1")
        if cells and sheet.casefold() == follower.sheet:
            source.set("ref", str(follower.table_area(parse_area(cells)) or cells))
