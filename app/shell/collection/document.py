"""The open collection, and what ties it to a file."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from model.collection import Collection
from model.trading.files.records import Contents, Origin


@dataclass
class Document:
    """`origin` is None until the collection has a file; until then it goes by `draft_name`."""

    collection: Collection = field(default_factory=Collection)
    origin: Origin | None = None
    draft_name: str = "Untitled"
    picture_folders: list[Path] = field(default_factory=list)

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
        return Contents(self.collection.cards, self.collection.columns, self.collection.formats)
