"""How many copies each side of a merge has, where one counts in rows and the other in a column."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Container, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from model.cardlist.quantity import quantity_column
from model.cardlist.roles import role_of, roles_of
from model.cardlist.row import Row
from model.collection.collection import Collection
from model.collection.merge.columns import ColumnNames
from model.collection.merge.fields import comparable

Printing = Callable[[Row], Hashable]
"""Gives what the rows of one printing share."""


class Tally(NamedTuple):
    """The copies of one printing on each side."""

    ours: int
    theirs: int


def counting_alike(names: ColumnNames, their_quantity: str | None, ours: Collection) -> ColumnNames:
    """The matches, with their quantity going into ours. A second such column might outrank it."""
    column = ours.roles.quantity
    if not (column and their_quantity) or role_of(names.get(their_quantity) or "") != "quantity":
        return names
    counting = (
        name
        for name in names
        if name == their_quantity or quantity_column([name]) or names[name] == column
    )
    new = [name for name in counting if names[name] == column or names[name] not in ours.columns]
    return {**names, **dict.fromkeys(new), their_quantity: column}


def printing_by(columns: Sequence[str], quantity: str | None) -> Printing:
    """Tells printings apart by these columns alone: a file's row may stand for several of ours."""
    roles = roles_of(columns)
    telling = [name for name in columns if name not in (quantity, roles.lists)]
    return lambda card: (card, *map(comparable, map(card.cells.get, telling)))


def copies_by_printing(cards: Iterable[Row], printing: Printing) -> Counter[Hashable]:
    """How many copies the rows hold of each printing."""
    copies: Counter[Hashable] = Counter()
    for card in cards:
        copies[printing(card)] += card.quantity
    return copies


def further_rows(
    ours: Sequence[Row],
    theirs: Sequence[Row],
    partners: Mapping[int, int],
    free: Iterable[int],
    our_printing: Printing,
    their_printing: Printing,
) -> dict[int, int]:
    """For those `free` rows of ours that repeat a paired one, the place of their row.

    Where the file holds the printing in several ways, there is no telling which is meant.
    """
    free = list(free)
    designs = {ours[at] for at in free}
    meant: dict[Hashable, dict[Hashable, int]] = {}
    for place, at in partners.items():
        if ours[at] in designs:
            meant.setdefault(our_printing(ours[at]), {})[their_printing(theirs[place])] = place
    found = {at: meant.get(our_printing(ours[at]), {}) for at in free} if meant else {}
    return {at: min(places.values()) for at, places in found.items() if len(places) == 1}


def tally_copies(
    ours: Sequence[Row],
    theirs: Sequence[Row],
    partners: Mapping[int, int],
    printing: Printing,
    left_out: Container[int] = (),
) -> tuple[dict[int, Tally], set[int]]:
    """A tally for each printing that both have, by the place of its first row with a partner.

    With it come the places of their rows which have no partner, but are counted in a tally.
    Their rows that are `left_out` count for nothing.
    """
    taken = set(partners.values())
    unpaired = copies_by_printing((c for at, c in enumerate(ours) if at not in taken), printing)
    rows: dict[Hashable, list[int]] = {}
    for place, card in enumerate(theirs):
        if place not in left_out:
            rows.setdefault(printing(card), []).append(place)
    tallies, counted = {}, set[int]()
    for places in rows.values():
        if paired := [place for place in places if place in partners]:
            cards = [ours[partners[place]] for place in paired]
            more = (unpaired.pop(printing(card), 0) for card in cards if unpaired)
            owned = sum(card.quantity for card in cards) + sum(more)
            tallies[paired[0]] = Tally(owned, sum(theirs[place].quantity for place in places))
            counted.update(place for place in places if place not in partners)
    return tallies, counted
