"""What is laid over a range of cells: merges, links, comments, formats, validations, filters."""

from xml.etree.ElementTree import Element, SubElement

from model.spreadsheet.limits import MAX_COLUMNS
from model.spreadsheet.plan import Plan
from model.spreadsheet.xlsx import tree
from model.spreadsheet.xlsx.following import Follower
from model.spreadsheet.xlsx.references import Area, copied, parse_area, with_areas
from model.spreadsheet.xlsx.styles import number_in

_FORMULA_TAGS = (
    *("formula", "formula1", "formula2", "f"),
    *("calculatedColumnFormula", "totalsRowFormula"),
)
_FORMULA_ATTRIBUTES = {"linkedCell", "listFillRange", "textlink", "fmlaLink", "fmlaRange"}
_LISTS = (
    *("mergeCells", "hyperlinks", "dataValidations", "ignoredErrors", "protectedRanges"),
    *("conditionalFormattings", "sparklines", "sparklineGroups", "rowBreaks"),
)


def follow_ranges(
    root: Element, sheet: str, follower: Follower, done: tuple[Element, ...] = ()
) -> None:
    """Make all in a part of `sheet` follow the cards, apart from the elements that are `done`."""
    followed = set(done)
    is_ours = sheet == follower.sheet
    for parent in [each for each in root.iter() if len(each)] if is_ours else ():
        parent[:] = [
            element
            for element in parent
            if element in followed
            or (_follow_range(element, follower) and _follow_ranges(element, follower, followed))
        ]
    for element in root.iter():
        if tree.local_name(element) in _FORMULA_TAGS and element.text and element not in followed:
            element.text = follower.formula(element.text, sheet)
        for attribute in _formula_attributes(element):
            element.set(attribute, follower.formula(element.attrib[attribute], sheet))
    if is_ours and follower.has_work:
        _drop_empty_lists(root)


def follow_lines(frame: Element, plan: Plan) -> None:
    """The page breaks and column widths of the cards' sheet. A new column fits its heading."""
    for breaks in frame.findall("rowBreaks"):
        for line in breaks:
            line.set("id", str(plan.rows.between(1, number_in(line.get("id")))[1]))
        breaks[:] = {line.get("id"): line for line in breaks}.values()
    if not (plan.columns or plan.added_columns):
        return
    widths: dict[range, dict[str, str]] = {}
    added = plan.new_columns
    for column in frame.findall("cols/col"):
        first, last = plan.columns.between(
            int(column.attrib["min"]) - 1, int(column.attrib["max"]) - 1
        )
        widths[range(first, min(last + 1, added.start))] = column.attrib
        widths[range(max(first, added.stop), min(last + 1, MAX_COLUMNS))] = column.attrib
    for at, heading in plan.headings.items():
        if (place := plan.place_of(at)) in added:
            widths[range(place, place + 1)] = {
                "width": str(min(len(heading) + 6, 45)),
                "customWidth": "1",
            }
    listing = Element("cols")
    for columns in sorted(filter(None, widths), key=lambda columns: columns.start):
        SubElement(
            listing, "col", widths[columns], min=str(columns.start + 1), max=str(columns.stop)
        )
    frame[:] = [part for part in frame if part.tag != "cols"]
    if len(listing):
        frame.insert([part.tag for part in frame].index("sheetData"), listing)


def _formula_attributes(element: Element) -> set[str]:
    found = _FORMULA_ATTRIBUTES & element.attrib.keys()
    leads_outside = any(name.endswith(":id") for name in element.attrib)
    if element.tag == "hyperlink" and not leads_outside:
        found |= {"location"} & element.attrib.keys()
    return found | ({"val"} & element.attrib.keys() if element.tag == "cfvo" else set())


def _follow_range(element: Element, follower: Follower) -> bool:
    """Move an element that is for one range. False if those cells have gone."""
    if "ref" not in element.attrib:
        return True
    kind, old = tree.local_name(element), parse_area(element.attrib["ref"])
    if kind in ("autoFilter", "dimension"):
        new = follower.table_area(old)
    else:
        new = follower.area(old, grows=kind.startswith("sort"))
    if kind == "location":  # A pivot table is damaged without one.
        new = new or old
    if new is None or (kind == "mergeCell" and new.size == 1 < old.size):
        return False
    element.set("ref", str(new))
    for column in element.findall("filterColumn"):
        if (at := follower.plan.columns.at(old.left + number_in(column.get("colId")))) is None:
            element.remove(column)
        else:
            column.set("colId", str(at - new.left))
    return True


def _follow_ranges(element: Element, follower: Follower, followed: set[Element]) -> bool:
    """The same for a list of ranges, which newer features keep in a child and not an attribute."""
    child = next((each for each in element if each.tag.endswith("sqref")), None)
    listed = element.get("sqref") if child is None else child.text
    if not listed or element.tag == "selection":
        return True
    if not (areas := follower.areas(listed)):
        return False
    text = " ".join(str(new) for _, new in areas)
    if child is None:
        element.set("sqref", text)
    else:
        child.text = text
    first, (old, new) = parse_area(listed.split()[0]), areas[0]

    def from_first_left(area: Area, _: object) -> Area:
        return copied(area, old.left - first.left, 0)

    # Its formulas are written for its first cell, which may be another one now.
    for formula in tree.named(element, *_FORMULA_TAGS) if follower.is_in_table(old) else ():
        if formula.text:
            text = with_areas(formula.text, from_first_left)
            formula.text = follower.copied_formula(text, old.left, first.top, new.top)
            followed.add(formula)
    return True


def _drop_empty_lists(root: Element) -> None:
    """Excel takes an empty list, or a wrong count, for damage."""
    for parent, element in reversed(list(tree.with_parents(root))):
        kind = tree.local_name(element)
        is_unused_group = kind == "sparklineGroup" and not tree.named(element, "sparkline")
        is_extension = element.tag == "extLst" or (kind == "ext" and "uri" in element.attrib)
        is_list = kind in _LISTS or is_extension
        if is_unused_group or (is_list and not len(element)):
            parent.remove(element)
        elif is_list:
            for count in {"count", "manualBreakCount"} & element.attrib.keys():
                element.set(count, str(len(element)))
