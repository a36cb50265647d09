"""The app's own small files: versioned JSON in the user's data folder."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Mapping
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from app import NAME
from model.atomic import replacing

T = TypeVar("T")
Document = dict[str, Any]

# What parsing raises when JSON of the wrong shape is handed to it.
_DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)


def home() -> Path:
    """The folder for settings, saved games, recovery files and the log. It may not exist yet."""
    if chosen := os.environ.get("CARD_PARLOR_HOME"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path(NAME, appauthor=False)


class Store:
    """One JSON file in `home()`. Trouble with it is reported and never raised."""

    def __init__(self, name: str, version: int, report: Callable[[str], None]) -> None:
        self.path = home() / f"{name}.json"
        self._version = version
        self._report = report
        self._failing = False
        self._must_not_overwrite = False

    def load(self, parse: Callable[[Document], T]) -> T | None:
        """What `parse` makes of the file, or None if there is none or it had to be set aside.

        `parse` sees the stored `"version"`, so it can migrate, and rejects by raising ValueError.
        """
        try:
            document = json.loads(self.path.read_bytes())
            if document["version"] <= self._version:
                return parse(document)
            self._set_aside(f"comes from a newer {NAME}")
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._set_aside(f"could not be read ({error.strerror})")
        except _DAMAGE:
            self._set_aside("is damaged")
        return None

    def save(self, document: Mapping[str, Any]) -> None:
        """Replace the file atomically. A run of failures is reported once."""
        if self._must_not_overwrite:
            return
        content = json.dumps({**document, "version": self._version}).encode()
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(self.path) as file:
                file.write(content)
        except OSError as error:
            if not self._failing:
                self._report(f"{self.path} could not be saved: {error.strerror or error}.")
            self._failing = True
        else:
            self._failing = False

    def _set_aside(self, reason: str) -> None:
        names = (self.path.with_suffix(f".set-aside-{number}.json") for number in count(1))
        kept = next(name for name in names if not os.path.lexists(name))
        try:
            self.path.rename(kept)
        except OSError:
            self._must_not_overwrite = True
            self._report(f"{self.path.name} {reason}. It is left as it is and not used.")
        else:
            self._report(f"{self.path.name} {reason}. It was set aside as {kept.name}.")
