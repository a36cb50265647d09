"""The file in which one window keeps its game."""

import os
from collections.abc import Callable
from contextlib import ExitStack, suppress

from app.lock import try_lock
from app.storage import Store
from model.war.contest import Contest

_NAMES = ("war-game", *(f"war-game-{number}" for number in range(2, 17)))


class GameFile:
    """Each open window holds a lock on a file of its own."""

    def __init__(self, open_store: Callable[[str, int], Store]) -> None:
        self._stores = [open_store(name, 2) for name in _NAMES]
        self._store = self._stores[0]
        self._lock = ExitStack()

    def claim(self) -> Contest | None:
        """Of the files that no window has, take one that is half played, or else the first."""
        saved: dict[Store, Contest | None] = {}
        for store in self._stores:
            if os.path.exists(store.path) and self._try(store):
                contest = saved[store] = store.load(Contest.from_data)
                if contest is not None and contest.is_under_way:
                    return contest
        return saved.get(next(filter(self._try, self._stores), self._stores[-1]))

    def save(self, contest: Contest) -> None:
        self._store.save(contest.to_data())

    def close(self) -> None:
        """Leave the file to the next window that opens."""
        self._lock.close()

    def _try(self, store: Store) -> bool:
        """Make this the window's file, and say whether it was free."""
        self._lock.close()
        self._store = store
        with suppress(OSError):  # Then saving will fail too, and report it.
            store.path.parent.mkdir(parents=True, exist_ok=True)
            return try_lock(self._lock.enter_context(store.path.with_suffix(".lock").open("ab")))
        return True
