"""What their places tell about rows that their cells do not tell apart."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise


class RowOrder:
    """`anchors` has the later place, by the earlier one, of the rows that are known for sure."""

    def __init__(self, anchors: Mapping[int, int], lengths: tuple[int, int]) -> None:
        earlier = sorted(anchors)
        later = [anchors[place] for place in earlier]
        self.is_kept = all(first < second for first, second in pairwise(later))
        self._sides = [-1, *earlier, lengths[0]], [-1, *later, lengths[1]]

    def match(self, places: Sequence[int], others: Sequence[int]) -> dict[int, int]:
        """For as many earlier `places` as can have one, the likeliest of the later `others`."""
        found: dict[int, int] = {}
        places, others = sorted(places), sorted(others)
        # By the very spot between two anchors, then by the anchors alone, then by order alone.
        for parts in (3, 1, 0) if self.is_kept and len(places) != len(others) else (0,):
            taken = set(found.values())
            free = defaultdict(list)
            for other in reversed(others):
                if other not in taken:
                    free[self._spot(1, other)[:parts]].append(other)
            for place in places:
                if place not in found and (near := free.get(self._spot(0, place)[:parts])):
                    found[place] = near.pop()
        return found

    def _spot(self, side: int, place: int) -> tuple[int, ...]:
        """Which anchor follows a place, and how far it is from those on both sides."""
        if not self.is_kept:
            return ()
        anchors = self._sides[side]
        after = bisect_left(anchors, place)
        return after, place - anchors[after - 1], anchors[after] - place
