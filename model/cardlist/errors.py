"""What can be wrong with a card or with a file of cards."""

from collections.abc import Iterable
from typing import NamedTuple

from model.values.cells import CellError


class CardError(CellError):
    """A value that no card can have. Its text names the field."""


class Problem(NamedTuple):
    """One bad cell: where it is, what it holds, and how to mend it."""

    cell: str
    value: str
    fix: str

    def __str__(self) -> str:
        return f"{self.cell} ({self.value}): {self.fix}"


class WorkbookError(ValueError):
    """A file that cannot be read or written as a collection. Its text lists every problem."""

    def __init__(self, summary: str, problems: Iterable[Problem] = ()) -> None:
        self.summary = summary
        self.problems = tuple(problems)
        super().__init__(summary, self.problems)

    def __str__(self) -> str:
        return "\n  ".join([self.summary, *map(str, self.problems)])


class SheetChoiceError(WorkbookError):
    """Several sheets hold cards, and the caller has to pick one of `sheets`."""

    def __init__(self, summary: str, sheets: Iterable[str]) -> None:
        super().__init__(summary)
        self.sheets = tuple(sheets)
        self.args = (summary, self.sheets)
