"""Cards in order, each under a key, from which one is removed without a search through all."""

from collections import defaultdict
from collections.abc import Iterable, KeysView, ValuesView
from typing import Any

from model.trading.card import Card, rename_count


class CardList:
    """A card keeps its key when it is removed and put back."""

    def __init__(self) -> None:
        self._cards: dict[int, Card] = {}
        self._keys_used = 0
        self._removed: dict[int, tuple[Card, int]] = {}
        self._index: _Index | None = None

    def keys(self) -> KeysView[int]:
        return self._cards.keys()

    def values(self) -> ValuesView[Card]:
        return self._cards.values()

    def __getitem__(self, key: int) -> Card:
        return self._cards[key]

    def extend(self, cards: Iterable[Card]) -> list[int]:
        """Append cards, and return their keys."""
        return [self.append(card) for card in cards]

    def append(self, card: Card) -> int:
        """Append a card, and return its key."""
        removed, key = self._removed.pop(id(card), (None, 0))
        if removed is not card:
            key, self._keys_used = self._keys_used, self._keys_used + 1
        self._cards[key] = card
        if self._index:
            self._index.add(key, card)
        return key

    def remove(self, card: Card) -> None:
        """Remove that very object, else an equal card, by preference one with equal extras."""
        if self._index is None or self._index.renames != rename_count():
            self._index = _Index(self._cards)
        if (key := self._index.find(card)) is None:
            raise ValueError(f"The deck doesn't hold {card}.")
        found = self._cards.pop(key)
        self._index.remove(key, found)
        self._removed[id(found)] = found, key

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_index": None}  # A copy's cards have other ids.


class _Index:
    """Keys by card and by name, in the list's order. It holds until any card is renamed."""

    def __init__(self, cards: dict[int, Card]) -> None:
        self.renames = rename_count()
        self._by_id: dict[int, list[int]] = defaultdict(list)
        self._by_name: dict[str, dict[int, Card]] = defaultdict(dict)
        for key, card in cards.items():
            self.add(key, card)

    def add(self, key: int, card: Card) -> None:
        self._by_id[id(card)].append(key)
        self._by_name[card.name][key] = card

    def remove(self, key: int, card: Card) -> None:
        self._by_id[id(card)].remove(key)
        del self._by_name[card.name][key]

    def find(self, card: Card) -> int | None:
        if keys := self._by_id.get(id(card)):
            return keys[0]
        first = None
        for key, namesake in self._by_name.get(getattr(card, "name", ""), {}).items():
            if namesake == card and namesake.extras == card.extras:
                return key
            if first is None and namesake == card:
                first = key
        return first
