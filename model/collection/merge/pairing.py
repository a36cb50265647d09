"""Which card of one list is which card of another, in time linear in their number."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from model.cardlist.row import Row
from model.collection.merge.columns import printing_columns
from model.collection.merge.fields import Field, comparable, differing
from model.progress import Progress, no_progress, reporting
from model.values.text import fold

_MOST_CANDIDATES = 24

_Key = Callable[[Row], Hashable]


class Doubt(NamedTuple):
    """The cards that one may be, likeliest first, and a guess that no other doubt has."""

    candidates: Sequence[int]
    guess: int | None


@dataclass
class Pairing:
    """By a card's place in the first list: its place in the second, or the doubt about that.

    A card that is in neither has no counterpart.
    """

    partners: dict[int, int] = field(default_factory=dict)
    doubts: dict[int, Doubt] = field(default_factory=dict)


def pair_cards(
    cards: Sequence[Row],
    others: Sequence[Row],
    columns: Sequence[str],
    progress: Progress = no_progress,
    *,
    are_versions: bool,
) -> Pairing:
    """Pair identical rows, then rows of one name, shine, set and number. Only `columns` count.

    If the lists `are_versions` of one collection, a card may also have been renamed, or changed in
    nothing but its shine, and the clearly likeliest of several is taken. Cards that differ in set
    or number are at most a doubt.
    """
    return _Pairer(cards, others, columns, progress, are_versions).pair()


class _Pairer:
    def __init__(
        self,
        cards: Sequence[Row],
        others: Sequence[Row],
        columns: Sequence[str],
        progress: Progress,
        are_versions: bool,
    ) -> None:
        self._cards, self._others, self._are_versions = cards, others, are_versions
        self._columns = columns
        self._printing_columns = [
            name
            for name in printing_columns(columns)
            if all(any(name in card.cells for card in side) for side in (cards, others))
        ]
        self._own = [Field(name) for name in columns]
        self._progress = progress
        self._pairing = Pairing()
        self._taken: set[int] = set()

    def pair(self) -> Pairing:
        row, printing = self._row, self._printing
        outnumbering = []
        for places, others in self._groups(lambda card: (card.name, row(card))):
            self._join(places, others)
            if len(places) > len(others):
                outnumbering.append(places)
        self._pair_by(lambda card: (fold(card.name), printing(card)))
        if self._are_versions:
            # Without moves, or a set and a number, little shows that a card is only renamed.
            has_moves = all(card.moves for card in self._cards)
            if has_moves or self._printing_columns:
                self._pair_by(row)
            if has_moves or len(self._printing_columns) > 1:
                self._pair_by(lambda card: (card.type, card.hp, card.moves, printing(card)))
            self._pair_by(lambda card: fold(card.name))
            if has_moves:
                self._pair_by(_outline)
            for places in outnumbering:
                self._keep_in_order(places)
        else:
            self._pair_by(lambda card: (fold(card.name), card.shiny))
        return self._pairing

    def _row(self, card: Row) -> Hashable:
        """All but the name."""
        own = map(comparable, map(card.cells.get, self._columns))
        return card.type, card.hp, card.shiny, card.moves, *own

    def _printing(self, card: Row) -> tuple[object, ...]:
        values = map(comparable, map(card.cells.get, self._printing_columns))
        return card.shiny, *(fold(value) if isinstance(value, str) else value for value in values)

    def _groups(self, key: _Key) -> Iterator[tuple[list[int], list[int]]]:
        """The places, in both lists, of the cards that are still single and share a key."""
        sides: list[dict[Hashable, list[int]]] = []
        settled = {*self._pairing.partners, *self._pairing.doubts}
        for cards, skipped in ((self._cards, settled), (self._others, self._taken)):
            sides.append(defaultdict(list))
            for place, card in enumerate(reporting(cards, lambda _: self._report())):
                if place not in skipped:
                    sides[-1][key(card)].append(place)
        for shared, places in sides[0].items():
            if shared in sides[1]:
                self._report()
                yield places, sides[1][shared]

    def _report(self) -> None:
        self._progress(len(self._taken) / (len(self._cards) + 1))

    def _join(self, places: Sequence[int], others: Sequence[int]) -> None:
        self._pairing.partners.update(zip(places, others, strict=False))
        self._taken.update(others[: len(places)])

    def _keep_in_order(self, identical: Sequence[int]) -> None:
        """Only its place tells which of several identical rows is the one that was edited."""
        partners = self._pairing.partners
        paired = [place for place in identical if place in partners]
        partners.update(zip(paired, sorted(partners[place] for place in paired), strict=True))

    def _pair_by(self, key: _Key) -> None:
        for places, others in self._groups(key):
            card, other = self._cards[places[0]], self._others[others[0]]
            are_copies = _are_copies(self._cards, places) and _are_copies(self._others, others)
            if are_copies and self._is_sure(card, other):
                self._join(places, others)
                continue
            if self._are_versions and max(len(places), len(others)) <= _MOST_CANDIDATES:
                places, others = self._join_clearly_nearest(places, others)
            self._doubt(places, others)

    def _is_sure(self, card: Row, other: Row) -> bool:
        ours, theirs = self._printing(card), self._printing(other)
        if self._are_versions:
            if fold(card.name) != fold(other.name):
                return ours == theirs and card.replace(name=other.name) == other
            reshined = card.replace(shiny=other.shiny) if card.roles.is_standard else card
            return _fit(ours, theirs) or self._row(reshined) == self._row(other)
        if ours == theirs and any(ours[1:]):
            return True
        # Without a set and number to go by, another type or other moves may be another printing.
        is_told_apart = any(a not in (None, b) for a, b in zip(ours, theirs, strict=True))
        return not is_told_apart and _outline(card) == _outline(other)

    def _may_be(self, card: Row, other: Row) -> bool:
        if self._are_versions:
            return fold(card.name) == fold(other.name) or (
                card.moves == other.moves or (card.type, card.hp) == (other.type, other.hp)
            )
        return _fit(self._printing(card), self._printing(other))

    def _distance(self, place: int, other: int) -> int:
        return len(differing(self._cards[place], self._others[other], self._own))

    def _join_clearly_nearest(
        self, places: list[int], others: list[int]
    ) -> tuple[list[int], list[int]]:
        """Join those that are nearer to each other than to any third, and give the rest."""
        distances = {(a, b): self._distance(a, b) for a in places for b in others}
        for place in places:
            least, other = min((distances[place, b], b) for b in others)
            rivals = [distances[place, b] for b in others] + [distances[a, other] for a in places]
            is_clear = sum(distance <= least for distance in rivals) == 2
            if is_clear and self._is_sure(self._cards[place], self._others[other]):
                self._join([place], [other])
        single = [place for place in places if place not in self._pairing.partners]
        return single, [other for other in others if other not in self._taken]

    def _doubt(self, places: Sequence[int], others: Sequence[int]) -> None:
        for rank, place in enumerate(places):
            self._report()
            near = others
            if len(others) > _MOST_CANDIDATES:  # Too many to compare each with each.
                start = min(rank, len(others) - 3)
                near = others[start : start + 3]
            possible = [b for b in near if self._may_be(self._cards[place], self._others[b])]
            if candidates := sorted(possible, key=lambda b: self._distance(place, b)):
                guess = next((other for other in candidates if other not in self._taken), None)
                self._pairing.doubts[place] = Doubt(candidates, guess)
                if guess is not None:
                    self._taken.add(guess)


def _fit(first: Sequence[object], second: Sequence[object]) -> bool:
    """Whether two printings agree wherever both are filled in."""
    return all(a == b or None in (a, b) for a, b in zip(first, second, strict=True))


def _outline(card: Row) -> tuple[str, ...]:
    return card.type, *(name for name, _ in card.moves)


def _are_copies(cards: Sequence[Row], places: Sequence[int]) -> bool:
    first = cards[places[0]]
    return all(cards[at] == first and cards[at].cells == first.cells for at in places[1:])
