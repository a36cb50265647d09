"""Figures about a list of cards."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from model.insights.histogram import Bin, histogram
from model.trading import TYPES, Card, cut_to_tenths, power

_STRONGEST = 10


class TypeFigures(NamedTuple):
    """How many cards a type has, and their average damage, cut to one decimal."""

    type: str
    cards: int
    average_damage: float


class Statistics:
    """Running totals, so that a long list can be counted a slice at a time with `add`."""

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self.cards = 0
        self.shiny = 0
        #: The ten different cards of highest mean damage; of two as strong, the earlier is first.
        self.strongest: list[Card] = []
        self._hps: Counter[int] = Counter()
        self._tenths: Counter[int] = Counter()
        self._types: Counter[str] = Counter()
        self._damage: Counter[tuple[str, int]] = Counter()  # by type and number of moves
        self.add(cards)

    def add(self, cards: Iterable[Card]) -> None:
        """Count `cards` as well."""
        cards = list(cards)
        self.cards += len(cards)
        self.shiny += sum(card.shiny for card in cards)
        self._hps.update(card.hp for card in cards)
        self._types.update(card.type for card in cards)
        for card in cards:
            total, moves = card.total_damage, len(card.moves)
            self._damage[card.type, moves] += total
            self._tenths[total * 10 // moves] += 1
        self.strongest = _first_different(sorted(self.strongest + cards, key=power, reverse=True))

    @property
    def shiny_share(self) -> Fraction:
        """The part of the cards that is shiny; 0 if there are none."""
        return Fraction(self.shiny, self.cards or 1)

    def by_type(self) -> list[TypeFigures]:
        """The figures of all six types, in their usual order."""
        sums = dict.fromkeys(TYPES, Fraction(0))
        for (kind, moves), total in self._damage.items():
            sums[kind] += Fraction(total, moves)
        return [
            TypeFigures(kind, self._types[kind], cut_to_tenths(total / (self._types[kind] or 1)))
            for kind, total in sums.items()
        ]

    def hp_bins(self, most: int) -> list[Bin]:
        """The cards by HP, in at most `most` bins."""
        return histogram(self._hps, most)

    def damage_bins(self, most: int) -> list[Bin]:
        """The cards by mean damage as it is shown: a bin such as 20 to 39.9 leaves no gap."""
        return histogram(self._tenths, most, unit=10)


def _first_different(cards: Iterable[Card]) -> list[Card]:
    found: dict[Card, None] = {}
    for card in cards:
        found[card] = None
        if len(found) == _STRONGEST:
            break
    return list(found)
