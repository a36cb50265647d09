"""A saved game of which each open window has its own."""

import os
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import TypeVar

from app.lock import try_lock
from app.storage import Json, Store

T = TypeVar("T")

_MOST_WINDOWS = 16


class OwnStore:
    """One of the files `name`, `name-2` and so on, which no other window uses until `close`."""

    def __init__(self, open_store: Callable[[str, int], Store], name: str, version: int) -> None:
        names = (name, *(f"{name}-{number}" for number in range(2, _MOST_WINDOWS + 1)))
        self._stores = [open_store(each, version) for each in names]
        self._lock = ExitStack()
        self.store = self._stores[0]

    def claim(self, parse: Callable[[Json], T], is_under_way: Callable[[T], bool]) -> T | None:
        """Take a free file with a half-played game, or else the first; return what it holds."""
        games: dict[Store, T | None] = {}
        for store in self._stores:
            if os.path.exists(store.path) and self._take(store):
                game = games[store] = store.load(parse)
                if game is not None and is_under_way(game):
                    return game
        return games.get(next(filter(self._take, self._stores), self._stores[-1]))

    def close(self) -> None:
        """Leave the file to the next window that opens."""
        self._lock.close()

    def _take(self, store: Store) -> bool:
        """Make this the window's file, and say whether it was free."""
        self._lock.close()
        self.store = store
        with suppress(OSError):  # Then saving will fail too, and report it.
            store.path.parent.mkdir(parents=True, exist_ok=True)
            return try_lock(self._lock.enter_context(store.path.with_suffix(".lock").open("ab")))
        return True
