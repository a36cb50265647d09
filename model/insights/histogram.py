"""Groups whole numbers into bins with round edges."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from itertools import accumulate, count
from typing import NamedTuple

_BULK = 0.9  # of the values; the rest may share the last bin
_FAR = 3  # times the bulk's span


class Bin(NamedTuple):
    """The `cards` whose value lies from `low` to `high`, both included."""

    low: float
    high: float
    cards: int


def histogram(counts: Mapping[int, int], most: int, finest: int = 1) -> list[Bin]:
    """At most `most` (from 2 up) adjoining bins, from the least value counted to the greatest.

    Bins are 1, 2, 2.5 or 5 times a power of ten wide, and at least `finest`. Values far above the
    rest share the last bin, so that one giant doesn't squeeze all the others into the first.
    """
    if not counts:
        return []
    values = sorted(counts)
    below = [0, *accumulate(map(counts.__getitem__, values))]
    least, greatest = values[0], values[-1]
    bulk = values[bisect_left(below, int(below[-1] * _BULK), lo=1) - 1]
    has_giants = most > 2 and greatest - least > _FAR * (bulk - least) > 0
    top, spare = (bulk, 1) if has_giants else (greatest, 0)
    step = _round_step(least, top, most - spare, finest)
    inner = range((least // step + 1) * step, min(top + spare * step, greatest) + 1, step)
    edges = [least, *inner, greatest + 1]
    ranks = [below[bisect_left(values, edge)] for edge in edges]
    return [Bin(edges[i], edges[i + 1] - 1, ranks[i + 1] - ranks[i]) for i in range(len(edges) - 1)]


def _round_step(least: int, greatest: int, most: int, finest: int) -> int:
    steps: Iterator[int] = (
        tenths * 10**power // 10 for power in count() for tenths in (10, 20, 25, 50)
    )
    return next(
        step for step in steps if step % finest == 0 and greatest // step - least // step < most
    )
