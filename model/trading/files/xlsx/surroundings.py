"""All that names the cards' rows apart from cells' formulas: each kind is made to follow them."""

from __future__ import annotations

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element, SubElement

from model.trading.files.limits import MAX_COLUMNS
from model.trading.files.plan import CannotKeep
from model.trading.files.xlsx import tree
from model.trading.files.xlsx.following import Follower
from model.trading.files.xlsx.package import Package
from model.trading.files.xlsx.references import copied, parse_area, with_areas
from model.trading.files.xlsx.styles import number_in

_FORMULA_TAGS = ("formula", "formula1", "formula2", "f")
_LISTS = (
    *("mergeCells", "hyperlinks", "dataValidations", "ignoredErrors", "protectedRanges"),
    *("conditionalFormattings", "sparklines", "sparklineGroups", "rowBreaks"),
)
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_CACHES = ("numCache", "strCache", "multiLvlStrCache")


def follow_frame(frame: Element, sheet: str, follower: Follower) -> None:
    """What surrounds a sheet's rows: merges, links, formats, validations, filters."""
    is_ours = sheet == follower.sheet
    followed: set[Element] = set()
    for parent, element in tree.with_parents(frame):
        if is_ours and not _follow_place(element, follower, followed):
            parent.remove(element)
        elif tree.local_name(element) in _FORMULA_TAGS and element.text and element not in followed:
            element.text = follower.formula(element.text, sheet)
        elif tree.local_name(element) == "cfvo" and "val" in element.attrib:
            element.set("val", follower.formula(element.attrib["val"], sheet))
        for attribute in {"location", "linkedCell", "listFillRange"} & element.attrib.keys():
            if not any(name.endswith(":id") for name in element.attrib) or attribute != "location":
                element.set(attribute, follower.formula(element.attrib[attribute], sheet))
    if is_ours:
        _follow_anchors(frame, follower)
        _follow_widths(frame, follower)
        _drop_empty_lists(frame)


def follow_tables(package: Package, part: str, follower: Follower) -> None:
    """The Excel tables on the cards' sheet. This comes first: it tells of renamed columns."""
    plan = follower.plan
    for table in map(package.edit, package.related(part, "table")):
        old = parse_area(table.attrib["ref"])
        new, (listing,) = follower.table_area(old), table.findall("tableColumns")
        columns = dict(enumerate(list(listing), old.left))
        if old.holds(plan.layout.name, plan.placement.heading_rows[0]):
            follower.table_names = {
                table.get(key, "").casefold() for key in ("name", "displayName")
            }
            follower.table_columns = {
                _ESCAPE.sub(_character, column.attrib["name"]).casefold(): plan.headings.get(at)
                for at, column in columns.items()
                if at in plan.headings or at in plan.columns.deleted
            }
            ids = max(number_in(column.get("id")) for column in listing)
            for at, heading in sorted(plan.headings.items()):
                if at not in columns and old.right + 1 == plan.placement.span.stop <= at:
                    columns[at] = SubElement(listing, "tableColumn", id=str(ids + at))
                if at in columns:
                    columns[at].set("name", re.sub("[\n\t]", _escaped, heading))
        listing[:] = [column for at, column in columns.items() if at not in plan.columns.deleted]
        listing.set("count", str(len(listing)))
        rows = number_in(table.get("headerRowCount"), 1) + number_in(table.get("totalsRowCount"))
        if new is None or new.right - new.left + 1 != len(listing) or new.bottom - new.top < rows:
            raise CannotKeep(f"the Excel table “{table.get('displayName')}”")
        if table.get("tableType", "worksheet") != "worksheet" and (plan.headings or plan.columns):
            raise CannotKeep(f"the link from “{table.get('displayName')}” to its source")
        table.set("ref", str(new))
        for parent, element in tree.with_parents(table):
            if element.tag == "calculatedColumnFormula" and element.text:
                element.text = follower.card_formula(element.text, old.top + 1, new.top + 1, True)
            elif element.tag == "totalsRowFormula" and element.text:
                element.text = follower.formula(element.text, follower.sheet)
            elif not _follow_place(element, follower, set()):
                parent.remove(element)
        _drop_empty_lists(table)


def follow_parts(
    package: Package, follower: Follower, is_stale: Callable[[str], bool]
) -> dict[str, bytes]:
    """Names, charts, drawings, comments and pivot tables. Returns the parts that are not XML."""
    for name in tree.named(package.edit(package.workbook), "definedName"):
        text = name.text or ""
        is_table = name.get("name") in ("_xlnm._FilterDatabase", "_xlnm.Print_Area")
        name.text = follower.formula(text, "", is_table)
    others = {}
    for sheet, (_, _, part) in package.sheets.items():
        for _, kind, related in package.relations(part) if part else ():
            if related and kind == "vmlDrawing":
                shapes = package.read(related).decode(errors="surrogateescape")
                others[related] = _followed_shapes(shapes, sheet.casefold(), follower).encode(
                    errors="surrogateescape"
                )
            elif related and kind in (
                "drawing",
                "comments",
                "threadedComment",
                "table",
                "ctrlProp",
                "pivotTable",
            ):
                _follow_part(package.edit(related), kind, sheet.casefold(), follower)
                for chart in package.related(related, "chart", "chartEx"):
                    _follow_chart(package.edit(chart), follower, is_stale)
    for cache in map(package.edit, package.related(package.workbook, "pivotCacheDefinition")):
        for source in tree.named(cache, "worksheetSource"):
            sheet, cells = source.get("sheet", ""), source.get("ref")
            quoted = sheet.replace("'", "''")
            if is_stale(f"'{quoted}'!{cells}" if cells else source.get("name", "")):
                cache.set("refreshOnLoad", "1")
            if cells and sheet.casefold() == follower.sheet:
                source.set("ref", str(follower.area(parse_area(cells)) or cells))
    return others


def _follow_part(root: Element, kind: str, sheet: str, follower: Follower) -> None:
    for parent, element in [(root, root), *tree.with_parents(root)]:
        for attribute in {"textlink", "fmlaLink", "fmlaRange"} & element.attrib.keys():
            element.set(attribute, follower.formula(element.attrib[attribute], sheet))
        if sheet != follower.sheet:
            if element.tag in ("calculatedColumnFormula", "totalsRowFormula"):
                element.text = follower.formula(element.text or "", sheet)
        elif kind != "table" and not _follow_place(element, follower, set()):
            parent.remove(element)
    if sheet == follower.sheet and kind == "drawing":
        _follow_anchors(root, follower)


def _follow_chart(chart: Element, follower: Follower, is_stale: Callable[[str], bool]) -> None:
    for parent, element in tree.with_parents(chart):
        if tree.local_name(element) == "f" and element.text:
            if is_stale(element.text):  # A chart keeps a copy of its figures too.
                parent[:] = [child for child in parent if tree.local_name(child) not in _CACHES]
            element.text = follower.formula(element.text, "")


def _follow_place(element: Element, follower: Follower, followed: set[Element]) -> bool:
    """Move an element of the cards' sheet with the cells that it is for. False if they are gone."""
    kind = tree.local_name(element)
    if "ref" in element.attrib:
        old = parse_area(element.attrib["ref"])
        if kind in ("autoFilter", "dimension"):
            new = follower.table_area(old)
        else:
            new = follower.area(old, grows=kind.startswith("sort"))
        if new is None or (kind == "mergeCell" and new[:2] == new[2:4] and old[:2] != old[2:4]):
            return kind == "dimension"
        element.set("ref", str(new))
        for column in element.findall("filterColumn"):
            at = follower.plan.columns.at(old.left + number_in(column.get("colId")))
            element.remove(column) if at is None else column.set("colId", str(at - new.left))
    listed = next((child for child in element if tree.local_name(child) == "sqref"), None)
    cells = element.get("sqref") if listed is None else listed.text
    if cells and kind != "selection":
        if not (areas := follower.areas(cells)):
            return False
        text = " ".join(str(new) for _, new in areas)
        element.set("sqref", text) if listed is None else setattr(listed, "text", text)
        if follower.is_in_table(areas[0][0]):
            # Its formulas are written for its first cell, which may be another one now.
            anchor, (old, new) = parse_area(cells.split()[0]), areas[0]
            for formula in filter(lambda each: each.text, tree.named(element, *_FORMULA_TAGS)):
                moved = with_areas(
                    formula.text or "", lambda a, _: copied(a, old.left - anchor.left, 0)
                )
                formula.text = follower.card_formula(moved, anchor.top, new.top, True)
                followed.add(formula)
    if kind == "rowBreaks":
        for line in element:
            line.set("id", str(follower.plan.rows.between(1, number_in(line.get("id")))[1]))
        element[:] = {line.get("id"): line for line in element}.values()
    return True


def _follow_anchors(root: Element, follower: Follower) -> None:
    """Pictures, charts and controls move with their first cell, and keep their size."""
    for parent, anchor in tree.with_parents(root):
        corners = [child for child in anchor if tree.local_name(child) in ("from", "to")]
        places = [[*tree.named(corner, "col"), *tree.named(corner, "row")] for corner in corners]
        if not places or anchor.get("editAs") == "absolute":
            continue
        (left, top), (_, bottom) = (
            [int(each.text or 0) for each in place] for place in (places[0], places[-1])
        )
        is_picture = bool(tree.named(anchor, "pic"))
        if (step := _step(left, top + 1, bottom - top < 2, follower)) is None and is_picture:
            parent.remove(anchor)  # The picture of a card that was deleted.
            continue
        for place in places:
            for number, by in zip(place, step or (0, 0), strict=True):
                number.text = str(max(0, int(number.text or 0) + by))


def _step(column: int, row: int, is_small: bool, follower: Follower) -> tuple[int, int] | None:
    """How far something that floats on a cell moves. None if it lay on a card that has gone."""
    rows, span = follower.plan.rows, follower.plan.placement.span
    across = follower.plan.columns.between(column, column)[0] - column
    if is_small and rows.first <= row <= rows.last and span.start - 1 <= column <= span.stop:
        return None if (new := rows.at(row)) is None else (across, new - row)
    if column in span or (row > rows.last and not follower.plan.placement.beside):
        return across, rows.between(row, row, grows=False)[0] - row
    return across, 0


def _followed_shapes(vml: str, sheet: str, follower: Follower) -> str:
    """The boxes of comments, and form controls. VML is often not well-formed, so it stays text."""

    def field(name: str) -> re.Pattern[str]:
        return re.compile(rf"(<(?:\w+:)?{name}>)([^<]*)")

    def follow(match: re.Match[str]) -> str:
        shape = field("Fmla(?:Link|Range)").sub(
            lambda m: m[1] + tree.escape(follower.formula(tree.unescape(m[2]), sheet)), match[0]
        )
        if sheet != follower.sheet:
            return shape
        row, column, anchor = (field(name).search(shape) for name in ("Row", "Column", "Anchor"))
        box = [int(number) for number in anchor[2].split(",")] if anchor else []
        if row and column:
            old = parse_area("A1")._replace(
                left=int(column[2]),
                right=int(column[2]),
                top=int(row[2]) + 1,
                bottom=int(row[2]) + 1,
            )
            if (new := follower.area(old)) is None:
                return ""
            across, down = new.left - old.left, new.top - old.top
            shape = field("Row").sub(rf"\g<1>{new.top - 1}", shape)
            shape = field("Column").sub(rf"\g<1>{new.left}", shape)
        else:
            across, down = (box and _step(box[0], box[2] + 1, False, follower)) or (0, 0)
        if not (across or down):
            return shape
        moved = [max(0, at + by) for at, by in zip(box, (across, 0, down, 0) * 2, strict=False)]
        return field("Anchor").sub(rf"\g<1>{', '.join(map(str, moved))}", shape)

    return re.sub(r"<((?:\w+:)?shape)\s.*?</\1>", follow, vml, flags=re.DOTALL)


def _follow_widths(frame: Element, follower: Follower) -> None:
    plan = follower.plan
    if not (plan.columns or plan.added_columns):
        return
    if (listing := frame.find("cols")) is None:
        frame.insert([each.tag for each in frame].index("sheetData"), listing := Element("cols"))
    added = range(plan.new_span.stop - plan.added_columns, plan.new_span.stop)
    widths: list[tuple[int, int, Element]] = []
    for column in listing:
        start, end = plan.columns.between(
            int(column.attrib["min"]) - 1, int(column.attrib["max"]) - 1
        )
        widths += (
            (start, min(end, added.start - 1), column),
            (max(start, added.stop), min(end, MAX_COLUMNS - 1), column),
        )
    for at, heading in plan.headings.items():
        if (place := plan.place_of(at)) in added:
            widths.append(
                (
                    place,
                    place,
                    Element("col", width=str(min(len(heading) + 6, 45)), customWidth="1"),
                )
            )
    listing.clear()
    for start, end, column in sorted((w for w in widths if w[0] <= w[1]), key=lambda w: w[0]):
        SubElement(listing, "col", {**column.attrib, "min": str(start + 1), "max": str(end + 1)})
    if not len(listing):
        frame.remove(listing)


def _drop_empty_lists(root: Element) -> None:
    """Excel takes an empty list, or a wrong count, for damage."""
    for parent, element in reversed(list(tree.with_parents(root))):
        kind = tree.local_name(element)
        is_unused_group = kind == "sparklineGroup" and not tree.named(element, "sparkline")
        if is_unused_group or (kind in (*_LISTS, "ext", "extLst") and not len(element)):
            parent.remove(element)
        elif kind in _LISTS:
            for count in {"count", "manualBreakCount"} & element.attrib.keys():
                element.set(count, str(len(element)))


def _character(match: re.Match[str]) -> str:
    return chr(int(match[1], 16))


def _escaped(match: re.Match[str]) -> str:
    return f"_x{ord(match[0]):04x}_"
