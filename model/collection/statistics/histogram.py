"""Groups whole numbers into bins with round edges."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from itertools import accumulate, count, pairwise
from math import inf
from typing import NamedTuple

from model.collection.query.filter import Range

_BULK = 0.9  # of the values; the rest may share the last bin
_FAR = 3  # times the bulk's span


class Bin(NamedTuple):
    """The `cards` whose value lies from `low` to `high`, both included.

    `within` is the same span without what lies beyond all values: a filter on it can only narrow.
    """

    low: float
    high: float
    cards: int
    within: Range


def histogram(counts: Mapping[int, int], most: int, unit: int = 1) -> list[Bin]:
    """At most `most` (from 2 up) adjoining bins that take in every value counted.

    The values are counted in parts of which `unit` make one, and bins are a whole 1, 2, 2.5 or 5
    times a power of ten wide. Values far above the rest share an open-ended last bin, so that
    one giant doesn't squeeze all the others into the first.
    """
    if not counts:
        return []
    values = sorted(counts)
    below = [0, *accumulate(map(counts.__getitem__, values))]
    least, greatest = values[0], values[-1]
    bulk = values[bisect_left(below, int(below[-1] * _BULK), lo=1) - 1]
    has_giants = most > 2 and greatest - least > _FAR * (bulk - least) > 0
    top, spare = (bulk, 1) if has_giants else (greatest, 0)
    step = _round_step(least, top, most - spare, unit)
    starts = range(least // step * step, min(top + spare * step, greatest) + 1, step)
    edges = [*starts, max(starts[-1] + step, greatest + 1)]
    return [
        Bin(
            start / unit,
            (end - 1) / unit if end - start == step else inf,
            below[bisect_left(values, end)] - below[bisect_left(values, start)],
            Range(max(start, least) / unit, min(end - 1, greatest) / unit),
        )
        for start, end in pairwise(edges)
    ]


def _round_step(least: int, greatest: int, most: int, unit: int) -> int:
    steps: Iterator[int] = (
        tenths * 10**power // 10 for power in count() for tenths in (10, 20, 25, 50)
    )
    return next(
        step for step in steps if step % unit == 0 and greatest // step - least // step < most
    )
