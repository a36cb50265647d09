"""A collection being worked on, and what ties it to a file."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from model.collection.collection import Collection
from model.collection.read_only import ReadOnlyColumns
from model.trading import Card, picture_folder
from model.trading.files.records import Contents, Origin, Reading
from model.trading.pictures import find_picture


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
            collection.read_only = ReadOnlyColumns.of(reading.origin.placement)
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
        formulas, names = held.read_only.formulas, held.read_only.names
        return Contents(held.cards, held.columns, held.formats, formulas, held.keys, names)

    def mark_saved(
        self, origin: Origin, written: Contents, changed: Mapping[int, Card] | None = None
    ) -> None:
        """Note that a file holds `written`, with the cards that the save `changed`.

        If there has been an edit since, that is unsaved.
        """
        self.origin, held = origin, self.collection
        if (folder := picture_folder(origin.path)) not in self.picture_folders:
            self.picture_folders.append(folder)
        if written.cards is not held.cards or written.columns != held.columns:
            held.mark_unsaved()
            return
        if held.cards or "formulas" not in origin.unwritable:  # An emptied table shows none.
            held.read_only = ReadOnlyColumns.of(origin.placement)
        held.mark_saved(changed or {})
        if self.picture_folders[0] != folder and not self._has_other_pictures(folder):
            self.picture_folders.sort(key=folder.__ne__)

    def _has_other_pictures(self, folder: Path) -> bool:
        """Whether undo could bring back a card whose picture's name means another one there."""
        if not folder.is_dir():
            return False
        names = {card.picture for card in self.collection.versions}
        names -= {card.picture for card in self.collection.cards}
        return any(find_picture(name, [folder]) for name in names)
