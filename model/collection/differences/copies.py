"""How many copies each side of a merge has, where one counts in rows and the other in a column."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Hashable, Mapping, Sequence
from typing import NamedTuple

from model.collection.differences.columns import ColumnNames
from model.collection.index import printing_of
from model.trading import Card
from model.trading.quantity import quantity_column, quantity_columns


class Tally(NamedTuple):
    """The copies of one printing on each side."""

    ours: int
    theirs: int


def counting_alike(names: ColumnNames, ours: Sequence[str]) -> ColumnNames:
    """The matches, with their quantity going into ours. A second such column might outrank it."""
    column, theirs = quantity_column(ours), quantity_columns(names)
    if column is None or not theirs or not quantity_column([names[theirs[0]] or ""]):
        return names
    new = [name for name in theirs if names[name] == column or names[name] not in ours]
    return {**names, **dict.fromkeys(new), theirs[0]: column}


def tally_copies(
    ours: Sequence[Card],
    theirs: Sequence[Card],
    partners: Mapping[int, int],
    ignored: Container[str],
) -> tuple[dict[int, Tally], set[int]]:
    """A tally for each printing that both have, by the place of its first row with a partner.

    With it come the places of their rows which have no partner, but are counted in a tally.
    """
    taken = set(partners.values())
    unpaired: Counter[Hashable] = Counter()
    for place, card in enumerate(ours):
        if place not in taken:
            unpaired[printing_of(card, ignored)] += card.quantity
    rows: dict[Hashable, list[int]] = {}
    for place, card in enumerate(theirs):
        rows.setdefault(printing_of(card, ignored), []).append(place)
    tallies, counted = {}, set[int]()
    for places in rows.values():
        if paired := [place for place in places if place in partners]:
            cards = [ours[partners[place]] for place in paired]
            more = (unpaired.pop(printing_of(card, ignored), 0) for card in cards if unpaired)
            owned = sum(card.quantity for card in cards) + sum(more)
            tallies[paired[0]] = Tally(owned, sum(theirs[place].quantity for place in places))
            counted.update(place for place in places if place not in partners)
    return tallies, counted
