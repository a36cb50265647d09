"""The little that a reader needs from a workbook's styles.

openpyxl's own loader rejects a whole workbook over a font or a fill that Excel accepts.
"""

from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format, is_timedelta_format

# The built-in formats that are dates in East Asian editions, and have no pattern of their own.
_LOCAL_DATES = dict.fromkeys([*range(27, 37), *range(50, 59)], "yyyy-mm-dd")


@dataclass
class Styles:
    """By the number of a cell's style. `formats` leaves out General and Text.

    `coloured` is of the fill, and `marked` of text that is struck out or in colour.
    """

    formats: dict[int, str] = field(default_factory=dict)
    dates: set[int] = field(default_factory=set)
    durations: set[int] = field(default_factory=set)
    coloured: set[int] = field(default_factory=set)
    marked: set[int] = field(default_factory=set)


def read_styles(xml: bytes) -> Styles:
    """The number formats, fills and fonts in a workbook's styles.xml."""
    root = fromstring(xml)
    patterns = _LOCAL_DATES | BUILTIN_FORMATS
    for custom in root.iterfind("{*}numFmts/{*}numFmt"):
        patterns[number_in(custom.get("numFmtId"), -1)] = custom.get("formatCode") or "General"
    fonts = root.iterfind("{*}fonts/{*}font")
    marked_fonts = {number for number, font in enumerate(fonts) if number and _is_marked(font)}
    styles = Styles()
    for number, style in enumerate(root.iterfind("{*}cellXfs/{*}xf")):
        pattern = patterns.get(number_in(style.get("numFmtId")), "General")
        if pattern.casefold() not in ("general", "@"):
            styles.formats[number] = pattern
        if is_date_format(pattern):
            styles.dates.add(number)
        if is_timedelta_format(pattern):
            styles.durations.add(number)
        if number_in(style.get("fillId")) > 1:  # The first two fills are reserved for "none".
            styles.coloured.add(number)
        if number_in(style.get("fontId")) in marked_fonts:
            styles.marked.add(number)
    return styles


def number_in(attribute: str | None, default: int = 0) -> int:
    """The number of a style or one of its parts. Spreadsheets pass over one that is no number."""
    return int(attribute) if attribute and attribute.isdecimal() else default


def _is_marked(font: Element) -> bool:
    strike, colour = font.find("{*}strike"), font.find("{*}color")
    if strike is not None and strike.get("val") not in ("0", "false"):
        return True
    if colour is None:
        return False
    # Theme colour 1 is the ordinary text; of the indexed ones, 8 is black and 64 automatic.
    return not (
        colour.get("rgb", "000000").endswith("000000")
        and colour.get("theme", "1") == "1"
        and colour.get("indexed", "8") in ("8", "64")
    )
