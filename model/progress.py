"""How long work says how far it has come, and is cancelled."""

from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

Progress = Callable[[float], None]
"""Is told the share of the work that is done. It cancels the work by raising."""

_Item = TypeVar("_Item")
_MOST_REPORTS = 500


def no_progress(_fraction: float) -> None:
    """For callers that show none."""


def stage(progress: Progress, start: float, end: float) -> Progress:
    """The progress of one stage of the work, which fills the bar from `start` to `end`.

    >>> stage(print, 0.5, 1)(0.5)
    0.75
    """
    return lambda share: progress(start + (end - start) * share)


def reporting(items: Collection[_Item], progress: Progress) -> Iterator[_Item]:
    """The items, with a report before each, or among very many before every few.

    >>> list(reporting("ab", print))
    0.0
    0.5
    ['a', 'b']
    """
    count = len(items)
    stride = count // _MOST_REPORTS + 1
    for done, item in enumerate(items):
        if not done % stride:
            progress(done / count)
        yield item
