"""The app's own small files: versioned JSON in the user's data folder."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

from app import NAME
from app.lock import try_lock
from model.atomic import replacing
from model.held_files import rename, retrying
from model.stored import DAMAGE

T = TypeVar("T")
Json = dict[str, Any]

_LOCK_PATIENCE_SECONDS = 2


def home() -> Path:
    """The folder for settings, saved games, recovery files and the log. It may not exist yet."""
    if chosen := os.environ.get("CARD_PARLOR_HOME"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path(NAME, appauthor=False)


class Store:
    """One JSON file in `home()`. Trouble with it is reported and never raised.

    Every window uses the same file. So that none undoes what another stored, a change is made
    within `locked`: load the file if it `has_changed`, change what it held, and save that.
    `SharedValue` does so.
    """

    def __init__(self, name: str, version: int, report: Callable[[str], None]) -> None:
        self.path = home() / f"{name}.json"
        self._version = version
        self._report = report
        self._last_seen: bytes | None = None
        self._failing = False
        self._must_not_overwrite = False

    def load(self, parse: Callable[[Json], T]) -> T | None:
        """What `parse` makes of the file, or None if there is none or it had to be set aside.

        `parse` sees the stored `"version"`, so it can migrate, and rejects by raising ValueError.
        """
        try:
            self._last_seen = retrying(self.path.read_bytes)
            data = json.loads(self._last_seen)
            if data["version"] <= self._version:
                return parse(data)
            self._set_aside(f"comes from a newer {NAME}")
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._set_aside(f"could not be read ({error.strerror})")
        except DAMAGE:
            self._set_aside("is damaged")
        return None

    def save(self, data: Mapping[str, Any]) -> None:
        """Replace the file atomically. A run of failures is reported once."""
        if self._must_not_overwrite:
            return
        content = json.dumps({**data, "version": self._version}).encode()
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(self.path) as file:
                file.write(content)
        except OSError as error:
            if not self._failing:
                self._report(f"{self.path} could not be saved: {error.strerror or error}.")
            self._failing = True
        else:
            self._last_seen, self._failing = content, False

    def has_changed(self) -> bool:
        """Whether another window has saved the file since this one last loaded or saved it."""
        try:
            return retrying(self.path.read_bytes) != self._last_seen
        except OSError:
            return False

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other windows from changing the file. Don't show a dialog meanwhile."""
        with ExitStack() as stack:
            with suppress(OSError):  # Then saving will fail too, and report it.
                self.path.parent.mkdir(parents=True, exist_ok=True)
                lock = stack.enter_context(self.path.with_suffix(".lock").open("ab"))
                deadline = time.monotonic() + _LOCK_PATIENCE_SECONDS
                while not try_lock(lock) and time.monotonic() < deadline:
                    time.sleep(0.002)
            yield

    def _set_aside(self, reason: str) -> None:
        names = (self.path.with_suffix(f".set-aside-{number}.json") for number in count(1))
        kept = next(name for name in names if not os.path.lexists(name))
        try:
            rename(self.path, kept)
        except OSError:
            self._must_not_overwrite = True
            self._report(f"{self.path.name} {reason}. It is left as it is and not used.")
        else:
            self._report(f"{self.path.name} {reason}. It was set aside as {kept.name}.")


class SharedValue(Generic[T]):
    """The `value` in a store that all windows share. A reload replaces it, so don't keep it."""

    def __init__(
        self, store: Store, parse: Callable[[Json], T], dump: Callable[[T], Json], default: T
    ) -> None:
        self._store, self._parse, self._dump = store, parse, dump
        self.value = default
        self._load()

    def reload(self) -> bool:
        """Take up what another window has saved. Returns whether there was anything."""
        return self._store.has_changed() and self._load()

    @contextmanager
    def changing(self) -> Iterator[T]:
        """The latest value, to change or replace. It is saved afterwards if it then differs.

        Don't show a dialog meanwhile: other windows wait.
        """
        with self._store.locked():
            self.reload()
            before = self._dump(self.value)
            yield self.value
            if (after := self._dump(self.value)) != before:
                self._store.save(after)

    def _load(self) -> bool:
        if loaded := self._store.load(lambda data: [self._parse(data)]):  # A value may be None.
            (self.value,) = loaded
        return loaded is not None
