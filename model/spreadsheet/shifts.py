"""Where rows or columns end up once some are deleted and others inserted."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby


@dataclass(frozen=True)
class Shift:
    """`deleted` is sorted, and so is `inserted`, which has the line that each new one follows.

    The table runs from line `first` to `last`. A range that begins at one of `starts`, or stops at
    one of `ends`, takes in what is added there.
    `moved` gives the new place of a line that is deleted only to be inserted elsewhere.

    >>> shift = Shift(deleted=[4], inserted=[10, 10], ends={10})
    >>> shift.at(4), shift.at(11), shift.between(4, 10)
    (None, 12, (4, 11))
    """

    deleted: Sequence[int] = ()
    inserted: Sequence[int] = ()
    first: int = 0
    last: int = -1
    moved: Mapping[int, int] = field(default_factory=dict)
    starts: Container[int] = ()
    ends: Container[int] = ()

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
        added_before = bisect_left(self.inserted, start - (grows and start in self.starts))
        added_up_to = bisect_left(self.inserted, end + (grows and end in self.ends))
        return (
            start - bisect_left(self.deleted, start) + added_before,
            end - bisect_right(self.deleted, end) + added_up_to,
        )

    def changes(self, start: int, end: int) -> bool:
        """Whether a range loses or gains a line."""
        if bisect_left(self.deleted, start) != bisect_right(self.deleted, end):
            return True
        new_start, new_end = self.between(start, end)
        return new_end - new_start != end - start

    def place_of_inserted(self, number: int) -> int:
        """Where the line that `inserted[number]` stands for ends up."""
        after = self.inserted[number]
        return after - bisect_right(self.deleted, after) + number + 1


def runs_of(lines: Iterable[int], kind: Callable[[int], object] = lambda _: None) -> list[range]:
    """The stretches of adjacent rows or columns that are of one `kind`.

    >>> runs_of([2, 3, 7])
    [range(2, 4), range(7, 8)]
    """
    numbered = enumerate(sorted(lines))
    runs = (list(run) for _, run in groupby(numbered, lambda p: (p[1] - p[0], kind(p[1]))))
    return [range(run[0][1], run[-1][1] + 1) for run in runs]
