"""The record of one edit, which is all that undo and redo need."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Change:
    """Entries taken out of a collection and put in, each by its place, and the columns."""

    label: str
    removed: Mapping[int, int]
    added: Mapping[int, int]
    columns_before: tuple[str, ...]
    columns_after: tuple[str, ...]

    def inverse(self) -> Change:
        """The change that takes this one back."""
        return Change(self.label, self.added, self.removed, self.columns_after, self.columns_before)
