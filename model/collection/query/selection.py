"""Which rows are selected, by the rules that every file manager follows."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import takewhile


class Selection:
    """Selected versions among the rows on view, and the row that the keyboard is on."""

    def __init__(self) -> None:
        self._rows: Sequence[int] = ()
        self._selected: set[int] = set()
        self._anchor = 0
        self.cursor = 0

    def __len__(self) -> int:
        return len(self._selected)

    def __contains__(self, version_id: int) -> bool:
        return version_id in self._selected

    @property
    def version_ids(self) -> list[int]:
        """The selected versions, in the order of the rows."""
        if len(self._selected) <= 1:
            return list(self._selected)
        return [version_id for version_id in self._rows if version_id in self._selected]

    @property
    def current(self) -> int | None:
        """The one version that stands for the selection: the cursor's, if that is selected."""
        if not self._selected:
            return None
        at_cursor = self._rows[self.cursor]
        return at_cursor if at_cursor in self._selected else min(self._selected)

    def end_of_run(self, most: int) -> int:
        """The last of at most `most` selected rows that follow the cursor without a gap."""
        following = self._rows[self.cursor + 1 : self.cursor + 1 + most]
        return self.cursor + len(list(takewhile(self._selected.__contains__, following)))

    def show(
        self, rows: Sequence[int], wanted: Iterable[int], fallback: int, current: int | None = None
    ) -> None:
        """Move to new rows and select those of `wanted` that are among them.

        A hidden card is never selected, so no command can change what the collector cannot see.
        The cursor goes to `current` if that is selected, else to the first that is. If none is
        left, the row nearest to `fallback` is selected.
        """
        self._rows = rows
        self._selected = set(wanted).intersection(rows)
        if current in self._selected:
            self._anchor = self.cursor = rows.index(current)
        elif self._selected:
            first = next(filter(self._selected.__contains__, rows))
            self._anchor = self.cursor = rows.index(first)
        else:
            self.select(fallback)

    def move(self, row: int) -> None:
        """Put the cursor on the nearest row there is, and leave the selection as it is."""
        self.cursor = max(0, min(row, len(self._rows) - 1))

    def select(self, row: int) -> None:
        """Select this row alone, as a click does."""
        self.move(row)
        self._anchor = self.cursor
        self._selected = set(self._rows[self.cursor : self.cursor + 1])

    def toggle(self, row: int) -> None:
        """Add or drop this row, as Ctrl+click does."""
        self.move(row)
        self._anchor = self.cursor
        self._selected.symmetric_difference_update(self._rows[self.cursor : self.cursor + 1])

    def extend(self, row: int) -> None:
        """Select from the last clicked row to this one, as Shift+click does."""
        self.move(row)
        first, last = sorted((self._anchor, self.cursor))
        self._selected = set(self._rows[first : last + 1])

    def select_all(self) -> None:
        """Select every row."""
        self._selected = set(self._rows)
