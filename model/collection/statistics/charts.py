"""Figures about a list of cards, by copies."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from model.cardlist.damage import power
from model.cardlist.row import Row
from model.collection.statistics.histogram import Bin, histogram
from model.collection.statistics.totals import SummedColumns
from model.trading import TYPES

_STRONGEST = 10
_PLAIN = SummedColumns()


class TypeFigures(NamedTuple):
    """How many cards a type has, and their average damage, cut to one decimal."""

    type: str
    cards: int
    average_damage: float


class Statistics:
    """The figures of some cards, each given with its number of copies."""

    def __init__(self, rows: Iterable[tuple[Row, int]] = ()) -> None:
        owned = [(card, copies) for card, copies in rows if copies]
        by_type: dict[str, list[tuple[Row, int]]] = {kind: [] for kind in TYPES}
        self._hps: Counter[int] = Counter()
        self._tenths: Counter[int] = Counter()
        spellings: dict[str, str] = {}
        for card, copies in owned:
            kind = spellings.setdefault(card.type.casefold(), card.type)
            by_type.setdefault(kind, []).append((card, copies))
            if card.hp:
                self._hps[card.hp] += copies
            if card.moves:
                self._tenths[card.total_damage * 10 // len(card.moves)] += copies
        self._totals = {kind: _PLAIN.totals_of(rows) for kind, rows in by_type.items()}
        self.cards = sum(totals.copies for totals in self._totals.values())
        self.shiny = sum(totals.shiny for totals in self._totals.values())
        by_power = sorted((card for card, _ in owned if card.moves), key=power, reverse=True)
        #: The ten different cards of highest average damage; in a tie, the earlier is first.
        self.strongest = _first_different(by_power)

    @property
    def shiny_share(self) -> Fraction:
        """The part of the cards that is shiny; 0 if there are none."""
        return Fraction(self.shiny, self.cards or 1)

    def by_type(self) -> list[TypeFigures]:
        """The figures of all six types, in their usual order."""
        return [
            TypeFigures(kind, totals.copies, totals.average_damage)
            for kind, totals in self._totals.items()
            if kind in TYPES
        ]

    def by_own_type(self, most: int) -> list[TypeFigures]:
        """The figures of the types that these cards have, whatever they are, commonest first."""
        found = [
            TypeFigures(kind, totals.copies, totals.average_damage)
            for kind, totals in self._totals.items()
            if kind and totals.copies
        ]
        return sorted(found, key=lambda each: -each.cards)[:most]

    def hp_bins(self, most: int) -> list[Bin]:
        """The cards by HP, in at most `most` bins."""
        return histogram(self._hps, most)

    def damage_bins(self, most: int) -> list[Bin]:
        """The cards by average damage as it is shown: a bin such as 20 to 39.9 leaves no gap."""
        return histogram(self._tenths, most, unit=10)


def _first_different(cards: Iterable[Row]) -> list[Row]:
    found: dict[Row, None] = {}
    for card in cards:
        found[card] = None
        if len(found) == _STRONGEST:
            break
    return list(found)
