"""The little that a reader needs from a workbook's styles.

openpyxl's own loader rejects a whole workbook over a font or a fill that Excel accepts.
"""

from dataclasses import dataclass, field

from defusedxml.ElementTree import fromstring
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format, is_timedelta_format

# The built-in formats that are dates in East Asian editions, and have no pattern of their own.
_LOCAL_DATES = dict.fromkeys([*range(27, 37), *range(50, 59)], "yyyy-mm-dd")


@dataclass
class Styles:
    """By the number of a cell's style. `formats` leaves out General and Text."""

    formats: dict[int, str] = field(default_factory=dict)
    dates: set[int] = field(default_factory=set)
    durations: set[int] = field(default_factory=set)
    coloured: set[int] = field(default_factory=set)


def read_styles(xml: bytes) -> Styles:
    """The number formats and fills in a workbook's styles.xml."""
    root = fromstring(xml)
    patterns = _LOCAL_DATES | BUILTIN_FORMATS
    for custom in root.iterfind("{*}numFmts/{*}numFmt"):
        patterns[int(custom.attrib["numFmtId"])] = custom.get("formatCode") or "General"
    styles = Styles()
    for number, style in enumerate(root.iterfind("{*}cellXfs/{*}xf")):
        pattern = patterns.get(int(style.get("numFmtId", 0)), "General")
        if pattern.casefold() not in ("general", "@"):
            styles.formats[number] = pattern
        if is_date_format(pattern):
            styles.dates.add(number)
        if is_timedelta_format(pattern):
            styles.durations.add(number)
        if int(style.get("fillId", 0)) > 1:  # The first two fills are reserved for "none".
            styles.coloured.add(number)
    return styles
