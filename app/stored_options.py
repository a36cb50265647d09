"""Choices that are kept between runs."""

from collections.abc import Callable
from typing import get_type_hints

from msgspec import convert, to_builtins

from app.storage import Json, Store


class StoredOptions:
    """A subclass names each option as a class attribute, with its type and its default.

    Read the attributes; change them with `set`. An option that the file lacks keeps its default.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._listeners: list[Callable[[], None]] = []
        vars(self).update(store.load(self._parse) or {})

    def set(self, **changes: object) -> None:
        """Change options and tell the listeners. Another window's other options are kept."""
        changes = {name: value for name, value in changes.items() if getattr(self, name) != value}
        if not changes:
            return
        vars(self).update(self._parse(changes))
        with self._store.locked():
            self._store.save(to_builtins({**(self._store.load(self._parse) or {}), **changes}))
        for listener in self._listeners:
            listener()

    def subscribe(self, listener: Callable[[], None]) -> None:
        self._listeners.append(listener)

    @classmethod
    def _parse(cls, data: Json) -> Json:
        types = get_type_hints(cls, include_extras=True)
        return {name: convert(data[name], types[name]) for name in types if name in data}
