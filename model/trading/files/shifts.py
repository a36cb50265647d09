"""Where rows or columns end up once some are deleted and others inserted."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Shift:
    """`deleted` is sorted, and so is `inserted`, which has the line that each new one follows.

    A range that reaches the `first` or `last` line of the table takes in what is added at that end.
    `moved` gives the new place of a line that is deleted only to be inserted elsewhere.

    >>> shift = Shift(deleted=[4], inserted=[10, 10], first=4, last=10)
    >>> shift.at(4), shift.at(11), shift.between(4, 10)
    (None, 12, (4, 11))
    """

    deleted: Sequence[int] = ()
    inserted: Sequence[int] = ()
    first: int = 0
    last: int = -1
    moved: Mapping[int, int] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.deleted or self.inserted)

    def at(self, line: int) -> int | None:
        """The new place of one line, or None if it has gone."""
        before = bisect_left(self.deleted, line)
        if before < len(self.deleted) and self.deleted[before] == line:
            return self.moved.get(line)
        return line - before + bisect_left(self.inserted, line)

    def between(self, start: int, end: int, grows: bool = True) -> tuple[int, int]:
        """The new ends of a range. They have crossed if nothing is left of it."""
        grows = grows and self.first <= self.last
        added_before = bisect_left(self.inserted, start - (grows and start == self.first))
        added_up_to = bisect_left(self.inserted, end + (grows and end == self.last))
        return (
            start - bisect_left(self.deleted, start) + added_before,
            end - bisect_right(self.deleted, end) + added_up_to,
        )

    def place_of_inserted(self, number: int) -> int:
        """Where the line that `inserted[number]` stands for ends up."""
        after = self.inserted[number]
        return after - bisect_right(self.deleted, after) + number + 1
