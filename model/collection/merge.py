"""What merging another file's cards into a collection would do."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from model.trading import Card


@dataclass(frozen=True)
class MergePlan:
    """The `incoming` cards, split into `new` ones and `duplicates` of cards already owned."""

    incoming: tuple[Card, ...]
    new: tuple[Card, ...]
    duplicates: tuple[Card, ...]

    def cards(self, *, keep_duplicates: bool) -> tuple[Card, ...]:
        """The cards to add, in their file's order."""
        return self.incoming if keep_duplicates else self.new


def plan_merge(existing: Iterable[Card], incoming: Iterable[Card]) -> MergePlan:
    """Sort out the incoming cards. All copies of a card that is not owned yet count as new."""
    owned = set(existing)
    incoming = tuple(incoming)
    new: list[Card] = []
    duplicates: list[Card] = []
    for card in incoming:
        (duplicates if card in owned else new).append(card)
    return MergePlan(incoming, tuple(new), tuple(duplicates))
