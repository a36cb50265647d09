"""The record of one edit, which is all that undo and redo need."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from model.cardlist.roles import Roles

Columns = Mapping[str, str | None]
"""The columns in order, each with its number format in the workbook if it has one."""


class ListChange(NamedTuple):
    """The list that an edit is about, by its name before and after; None where it is not there."""

    old: str | None
    new: str | None


@dataclass(frozen=True, eq=False)
class Change:
    """Versions taken out of a collection and put in, each by its row id, and the columns.

    `renamed` has columns' new names by their old. One that only brings results is no edit.
    """

    label: str
    removed: Mapping[int, int]
    added: Mapping[int, int]
    columns_before: Columns
    columns_after: Columns
    renamed: Mapping[str, str] = field(default_factory=dict)
    is_edit: bool = True
    list_change: ListChange | None = None
    roles: tuple[Roles, Roles] | None = None
    """Those before and after, if they differ."""

    @property
    def is_about_a_column(self) -> bool:
        """Whether its cards were replaced only because a column was renamed or deleted."""
        is_general = self.columns_before != self.columns_after or self.roles is not None
        return is_general and len(self.removed) > 1

    def inverse(self) -> Change:
        """The change that takes this one back."""
        columns = self.columns_after, self.columns_before
        renamed = {new: old for old, new in self.renamed.items()}
        back = self.list_change and ListChange(*reversed(self.list_change))
        roles = self.roles and (self.roles[1], self.roles[0])
        return Change(
            self.label, self.added, self.removed, *columns, renamed, list_change=back, roles=roles
        )
