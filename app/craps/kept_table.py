"""Keeps the table in sync with its file, which all windows share, and with the roster."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from app.shell.players.shared import Players
from app.storage import Json, SharedValue, Store
from model.craps import people, saving
from model.craps.table import Table


@dataclass
class _Stored:
    table: Table | None = None
    with_figures: bool = False


class KeptTable:
    """`on_change` is called when another window, or the roster, has changed the table."""

    def __init__(self, store: Store, players: Players, on_change: Callable[[], object]) -> None:
        self._shared = SharedValue(store, _parse, _dump, _Stored())
        self._players, self._on_change = players, on_change
        with self._shared.changing() as stored:
            if stored.table is None:
                with players.changing() as roster:
                    stored.table = people.new_table(roster)
            self.table: Table = stored.table
            self.with_figures = stored.with_figures
            self._match_roster()

    @contextmanager
    def changing(self) -> Iterator[Table]:
        """Yield the table as any window last saved it, and save it afterwards.

        It is saved before the change is shown, so that quitting cannot undo a roll.
        """
        with self._shared.changing() as stored:
            is_new = stored.table is not self.table
            self.table, self.with_figures = stored.table or self.table, stored.with_figures
            if self._match_roster() or is_new:
                self._on_change()
            yield self.table
            self._match_roster()
            stored.with_figures = self.with_figures

    def catch_up(self) -> None:
        """Apply changes saved by other windows, and changes to the roster."""
        with self.changing():
            pass

    def _match_roster(self) -> bool:
        """Returns whether the table had to change."""
        self._players.catch_up()
        if people.matches(self.table, self._players.roster):
            return False
        with self._players.changing() as roster:
            people.match_roster(self.table, roster)
        return True


def _parse(data: Json) -> _Stored:
    return _Stored(saving.table_from_data(data), data.get("with_figures") is True)


def _dump(stored: _Stored) -> Json:
    table = saving.table_to_data(stored.table) if stored.table else {}
    return {**table, "with_figures": stored.with_figures}
