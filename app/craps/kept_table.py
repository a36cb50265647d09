"""Keeps the table alike with its file, which all windows share, and with the players."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from app.shell.players import Players
from app.storage import Json, Store
from model.craps import people, saving
from model.craps.table import Table


class KeptTable:
    """`on_change` is called when another window, or the roster, has changed the table."""

    def __init__(self, store: Store, players: Players, on_change: Callable[[], object]) -> None:
        self._store, self._players, self._on_change = store, players, on_change
        self.with_figures = False
        with store.locked():
            if not self._load():
                with players.changing() as roster:
                    self.table: Table = people.new_table(roster)
            elif self._match_roster():
                self._save()

    @contextmanager
    def changing(self) -> Iterator[Table]:
        """Give the table as any window last left it, and save it afterwards.

        It is saved before the change is shown, so that quitting cannot undo a roll.
        """
        with self._store.locked():
            self._catch_up()
            yield self.table
            self._match_roster()
            self._save()

    def catch_up(self) -> None:
        """Take over what other windows have saved, and what has changed in the roster."""
        with self._store.locked():
            self._catch_up()

    def _catch_up(self) -> None:
        is_new = self._store.has_changed() and self._load()
        if self._match_roster():
            self._save()
        elif not is_new:
            return
        self._on_change()

    def _load(self) -> bool:
        if stored := self._store.load(_parse):
            self.table, self.with_figures = stored
        return stored is not None

    def _save(self) -> None:
        self._store.save({**saving.table_to_data(self.table), "with_figures": self.with_figures})

    def _match_roster(self) -> bool:
        """Returns whether the table had to change."""
        self._players.catch_up()
        if people.matches(self.table, self._players.roster):
            return False
        with self._players.changing() as roster:
            people.match_roster(self.table, roster)
        return True


def _parse(data: Json) -> tuple[Table, bool]:
    return saving.table_from_data(data), data.get("with_figures") is True
