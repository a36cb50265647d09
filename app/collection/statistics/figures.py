"""Numbers and names, short enough for a chart or a table."""

from fractions import Fraction
from math import isinf

from app.art.trading.lettering import short_number
from model.collection.statistics.histogram import Bin

_LONGEST_IN_FULL = 10_000


def damage_text(damage: float) -> str:
    """An average damage that is cut to tenths already."""
    return f"{damage:,.1f}" if damage < 10**6 else short_number(int(damage), 10**6)


def bin_label(bin: Bin) -> str:
    """The whole numbers that a bin spans, such as 20–39 or 200+."""
    low = short_number(int(bin.low), _LONGEST_IN_FULL)
    if isinf(bin.high):
        return f"{low}+"
    high = short_number(int(bin.high), _LONGEST_IN_FULL)
    return low if low == high else f"{low}–{high}"


def percent(share: Fraction) -> str:
    """A whole percentage that says 0 and 100 only when they are exact."""
    rounded = round(share * 100)
    if share and rounded == 0:
        return "<1%"
    return ">99%" if share < 1 and rounded == 100 else f"{rounded}%"
