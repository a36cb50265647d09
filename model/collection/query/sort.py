"""The order of the rows."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from model.collection.columns.column import Column


@dataclass(frozen=True)
class Sort:
    """The column that orders the rows. Ties go by `then`, and else keep their order."""

    column: Column
    descending: bool = False
    then: Sort | None = None

    @classmethod
    def by(cls, sorts: Iterable[Sort]) -> Sort | None:
        """One sort by these, the first foremost."""
        chain = None
        for sort in reversed(list(sorts)):
            chain = cls(sort.column, sort.descending, chain)
        return chain

    @property
    def levels(self) -> list[Sort]:
        """Each column's own sort, the foremost first."""
        return [Sort(self.column, self.descending), *(self.then.levels if self.then else ())]

    @classmethod
    def first(cls, column: Column) -> Sort:
        """The order that people want first: the strongest or the shiny on top, else A to Z."""
        return cls(column, descending=column.kind.descends_first)

    @classmethod
    def after_click(cls, sort: Sort | None, column: Column) -> Sort | None:
        """Clicks on a heading go round: one way, the other way, the collection's own order."""
        first = cls.first(column)
        if sort is None or sort.column != column:
            return first
        return cls(column, not first.descending) if sort.descending == first.descending else None

    @classmethod
    def after_shift_click(cls, sort: Sort | None, column: Column) -> Sort | None:
        """The same for one level, which a new column adds at the end. The others stay."""
        levels: dict[Column, Sort | None] = {
            level.column: level for level in (sort.levels if sort else ())
        }
        levels[column] = cls.after_click(levels.get(column), column)
        return cls.by(filter(None, levels.values()))
