"""Finding the cells that do not fit their column's kind."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from model.cardlist.row import Row
from model.collection.columns.column import Column
from model.collection.query.index import Fact, Index


def misfit_counts(index: Index, columns: Iterable[Column]) -> Sequence[int]:
    """For every version, how many of its cells in these columns do not fit."""
    return index.values(_counter(tuple(each.misfit_fact for each in columns if each.can_misfit)))


@lru_cache(maxsize=16)  # The index knows a fact by its function.
def _counter(tests: tuple[Fact, ...]) -> Fact:
    def count(card: Row) -> int:
        misfits = 0
        for why_not in tests:
            if why_not(card):
                misfits += 1
        return misfits

    return count
