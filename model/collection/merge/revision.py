"""A mixed edit that has been worked out, and is yet to be made."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from model.cardlist.row import Row
from model.collection.collection import Collection
from model.collection.editing.edits import check_room
from model.words import counted, listed


@dataclass
class Revision:
    """Cards go by their place in the collection's order. `columns` are all the owner's."""

    columns: list[str]
    formats: dict[str, str]
    renamed: dict[str, str] = field(default_factory=dict)
    removed: list[int] = field(default_factory=list)
    replaced: dict[int, Row] = field(default_factory=dict)
    added: list[Row] = field(default_factory=list)

    def apply(self, collection: Collection, label: str) -> None:
        """Make it one step of undo. Raises `TooManyCardsError`."""
        check_room(collection, len(self.added) - len(self.removed))
        version_ids = collection.version_ids
        collection.revise(
            label,
            [version_ids[place] for place in self.removed],
            {version_ids[place]: card for place, card in self.replaced.items()},
            self.added,
            self.columns,
            self.formats,
            self.renamed,
        )

    def with_pictures(
        self, before: Sequence[Row], adopt: Callable[[Sequence[Row]], Sequence[Row]]
    ) -> Revision:
        """The same, after `adopt` has had the cards that bring a picture from elsewhere."""
        places = [at for at, card in self.replaced.items() if card.picture != before[at].picture]
        cards = adopt([*(self.replaced[at] for at in places), *self.added])
        replaced = self.replaced | dict(zip(places, cards, strict=False))
        return replace(self, replaced=replaced, added=list(cards[len(places) :]))

    def describe(self) -> str:
        """As in `2 cards added and 1 changed`."""
        added = sum(card.quantity or 1 for card in self.added)
        return describe_counts(added, len(self.replaced), len(self.removed))


def describe_counts(added: int, changed: int, removed: int) -> str:
    """What happened to how many cards; empty if nothing did.

    >>> describe_counts(2, 0, 1)
    '2 cards added and 1 removed'
    """
    parts: list[str] = []
    for count, verb in ((added, "added"), (changed, "changed"), (removed, "removed")):
        if count:
            parts.append(f"{count:,} {verb}" if parts else f"{counted(count)} {verb}")
    return listed(parts)
