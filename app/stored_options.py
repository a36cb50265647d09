"""Choices that are kept between runs."""

from collections.abc import Callable
from typing import Any

from app.storage import Json, Store


class StoredOptions:
    """A subclass names each option as a class attribute, with its type and its default.

    Read the attributes; change them with `set`. An option that the file lacks keeps its default.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._listeners: list[Callable[[], None]] = []
        vars(self).update(store.load(self._checked) or {})

    def set(self, **changes: object) -> None:
        """Change options, save them and tell the listeners."""
        changes = {name: value for name, value in changes.items() if getattr(self, name) != value}
        if not changes:
            return
        vars(self).update(self._checked(changes))
        self._store.update(changes, self._checked)
        for listener in self._listeners:
            listener()

    def subscribe(self, listener: Callable[[], None]) -> None:
        self._listeners.append(listener)

    @staticmethod
    def allows(name: str, value: Any) -> bool:
        """Whether an option can take a value, which is known to be of its type."""
        return True

    @classmethod
    def _checked(cls, data: Json) -> Json:
        values = {name: data[name] for name in cls.__annotations__ if name in data}
        for name, value in values.items():
            if type(value) is not type(getattr(cls, name)) or not cls.allows(name, value):
                raise ValueError(f"{value!r} is not a valid {name}")
        return values
