"""A collection being worked on, and what ties it to a file."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from model.collection.collection import Collection
from model.trading import picture_folder
from model.trading.files.records import Contents, Origin, Reading


@dataclass
class WorkingCopy:
    """`origin` is None until the collection has a file; until then it goes by `draft_name`."""

    collection: Collection = field(default_factory=Collection)
    origin: Origin | None = None
    draft_name: str = "Untitled"
    picture_folders: list[Path] = field(default_factory=list)

    @classmethod
    def from_reading(cls, reading: Reading) -> WorkingCopy:
        """The cards that were read. Those of a file with problems are unsaved and have no file."""
        path, contents = reading.origin.path, reading.contents
        collection = Collection(contents.cards, contents.columns, contents.formats)
        if not reading.problems:
            return cls(collection, reading.origin, picture_folders=[picture_folder(path)])
        collection.mark_unsaved()
        return cls(collection, None, f"{path.stem} (good cards)", [picture_folder(path)])

    @property
    def path(self) -> Path | None:
        return self.origin.path if self.origin else None

    @property
    def title(self) -> str:
        return self.path.name if self.path else self.draft_name

    @property
    def stem(self) -> str:
        """The name to suggest for a file made from it."""
        return self.path.stem if self.path else self.draft_name

    @property
    def contents(self) -> Contents:
        """The cards and columns as they are now; later edits leave this alone."""
        held = self.collection
        return Contents(held.cards, held.columns, held.formats, keys=held.keys)

    def mark_saved(self, origin: Origin, written: Contents) -> None:
        """Note that a file holds `written`. If there has been an edit since, that is unsaved."""
        self.origin = origin
        # Earlier folders stay first: the new one may have other pictures under the same names.
        if (folder := picture_folder(origin.path)) not in self.picture_folders:
            self.picture_folders.append(folder)
        if written.cards is self.collection.cards and written.columns == self.collection.columns:
            self.collection.mark_saved()
        else:
            self.collection.mark_unsaved()
