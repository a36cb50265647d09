"""Each file's `Arrangement`, kept between runs."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import fields, replace
from pathlib import Path

from app.storage import SharedValue, Store
from model.collection.change import Change
from model.collection.query.arrangement import (
    Arrangement,
    arrangements_from_data,
    arrangements_to_data,
)

STORE = ("collection-arrangements", 2)
MOST_FILES = 50

_PARTS = tuple(part.name for part in fields(Arrangement))


class Arrangements:
    """The `current` arrangement, stored for the open file. One without a file is only held."""

    def __init__(self, store: Store) -> None:
        self.current = Arrangement()
        self._files: SharedValue[dict[str, Arrangement]] = SharedValue(
            store, arrangements_from_data, arrangements_to_data, {}
        )
        self._path: Path | None = None
        # Until a rename is saved, the file has the old title, and so must the store.
        self._titles_in_file: dict[str, str] = {}
        self._awaits_save = False

    def open(self, path: Path | None) -> None:
        self._path, self._titles_in_file, self._awaits_save = path, {}, False
        self._files.reload()
        self.current = self._files.value.get(str(path), Arrangement())

    def change(self, **changes: object) -> None:
        """Only these parts are stored: another window may set the rest."""
        before, self.current = self.current, replace(self.current, **changes)  # type: ignore[arg-type]
        if self.current != before:
            self._save(changes)

    def follow(self, change: Change) -> None:
        """Take up the new name that an edit has given a column or a list."""
        names, in_file = change.renamed, self._titles_in_file
        now = self.current.renamed(names)
        filters = {
            name: each.in_renamed_list(change.list_change) for name, each in now.filters.items()
        }
        now = replace(now, filters=filters)
        self._awaits_save |= now != self.current
        self.current = now
        moved = {new: in_file.pop(old, old) for old, new in names.items()}
        in_file.update({new: old for new, old in moved.items() if new != old})

    def note_saved(self, path: Path | None, empty_lists: tuple[str, ...]) -> None:
        """The file at `path`, which may be a new one, has the collection as it is now."""
        is_due = path != self._path or self._awaits_save
        self._path, self._titles_in_file, self._awaits_save = path, {}, False
        self.change(empty_lists=empty_lists)
        if is_due:
            self._save(_PARTS)

    def _save(self, parts: Iterable[str]) -> None:
        if self._path is None:
            return
        ours = self.current.renamed(self._titles_in_file)
        with self._files.changing() as files:
            theirs = files.pop(str(self._path), Arrangement())
            joined = replace(theirs, **{part: getattr(ours, part) for part in parts})
            if joined != Arrangement():
                files[str(self._path)] = joined
            # Those changed longest ago go first, but saved filters are work and go last.
            spare = sorted(list(files)[:-1], key=lambda path: bool(files[path].filters))
            for path in spare[: max(0, len(files) - MOST_FILES)]:
                del files[path]
