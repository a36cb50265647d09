"""Cards in order, each under a key, from which one is removed without a search through all."""

from collections import defaultdict
from collections.abc import Iterable, KeysView, ValuesView
from typing import Any

from model.trading.card import Card, rename_count


class KeyedCards:
    """A card keeps its key when it is removed and put back."""

    def __init__(self) -> None:
        self._cards: dict[int, Card] = {}
        self._keys_used = 0
        self._removed: dict[int, tuple[Card, int]] = {}
        self._by_id: dict[int, list[int]] | None = None
        self._by_name: dict[str, dict[int, Card]] | None = None
        self._renames = 0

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
        if self._by_id is not None:
            self._by_id[id(card)].append(key)
        if self._by_name is not None:
            self._by_name[card.name][key] = card
        return key

    def remove(self, card: Card) -> None:
        """Remove that very object, else an equal card, by preference one with equal extras."""
        if self._by_id is None:
            self._by_id = defaultdict(list)
            for key, each in self._cards.items():
                self._by_id[id(each)].append(key)
        key = keys[0] if (keys := self._by_id.get(id(card))) else self._key_of_equal(card)
        found = self._cards.pop(key)
        self._by_id[id(found)].remove(key)
        if self._by_name is not None:
            self._by_name[found.name].pop(key, None)
        self._removed[id(found)] = found, key

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_by_id": None, "_by_name": None}  # A copy's cards have other ids.

    def _key_of_equal(self, card: Card) -> int:
        if self._by_name is None or self._renames != rename_count():
            self._by_name, self._renames = defaultdict(dict), rename_count()
            for key, each in self._cards.items():
                self._by_name[each.name][key] = each
        first = None
        for key, namesake in self._by_name[getattr(card, "name", "")].items():
            if namesake == card:
                if namesake.extras == card.extras:
                    return key
                first = key if first is None else first
        if first is None:
            raise ValueError(f"The deck doesn't hold {card}.")
        return first
