"""Figures about a list of cards, by copies."""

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
    """The figures of some cards, each given with its number of copies."""

    def __init__(self, rows: Iterable[tuple[Card, int]] = ()) -> None:
        self.cards = 0
        self.shiny = 0
        self._hps: Counter[int] = Counter()
        self._tenths: Counter[int] = Counter()
        self._types: Counter[str] = Counter()
        self._damage: Counter[tuple[str, int]] = Counter()  # by type and number of moves
        cards = []
        for card, copies in rows:
            if not copies:
                continue
            cards.append(card)
            total, moves = card.total_damage, len(card.moves)
            self.cards += copies
            self.shiny += card.shiny * copies
            self._hps[card.hp] += copies
            self._types[card.type] += copies
            self._damage[card.type, moves] += total * copies
            self._tenths[total * 10 // moves] += copies
        #: The ten different cards of highest average damage; in a tie, the earlier is first.
        self.strongest = _first_different(sorted(cards, key=power, reverse=True))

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
        """The cards by average damage as it is shown: a bin such as 20 to 39.9 leaves no gap."""
        return histogram(self._tenths, most, unit=10)


def _first_different(cards: Iterable[Card]) -> list[Card]:
    found: dict[Card, None] = {}
    for card in cards:
        found[card] = None
        if len(found) == _STRONGEST:
            break
    return list(found)
