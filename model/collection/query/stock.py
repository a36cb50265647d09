"""What a collection owns of each card and printing, and so what is spare and what is wanted."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from model.cardlist.identity import Identity, name_of, number_of
from model.cardlist.row import Row
from model.cardlist.vocabulary import ANY_SHINE, squeezed, wear_of
from model.collection.lists import lists_in
from model.values.text import fold


class Place(NamedTuple):
    """Where one row stands among those of its name. A card or a printing goes by its first row."""

    card: int
    printing: int
    copies_of_card: int
    copies_of_printing: int


class Namesakes(NamedTuple):
    """Rows of one name, by version id."""

    places: Mapping[int, Place]
    spares: Mapping[int, int]
    wanted: Sequence[int]


class Stock:
    """`values` gives a fact for every version. Names whose rows are as `before` are not redone."""

    def __init__(
        self,
        version_ids: Sequence[int],
        versions: Sequence[Row],
        values: Callable[[Callable[[Row], Any]], Sequence[Any]],
        before: Stock | None = None,
    ) -> None:
        self.version_ids, self._names = version_ids, values(name_of)
        self.quantities: Sequence[int] = values(quantity_of)
        firsts: dict[str, int] = {}
        groups: dict[str, list[int]] = {}
        for each in version_ids:
            name = self._names[each]
            if (first := firsts.setdefault(name, each)) != each:
                groups.setdefault(name, [first]).append(each)
        known = before._groups if before else {}
        self._groups: dict[str, tuple[list[int], Namesakes]] = {
            name: known[name]
            if name in known and known[name][0] == rows
            else (rows, namesakes({each: versions[each] for each in rows}))
            for name, rows in groups.items()
        }
        alone, spares = (
            [v for name, v in firsts.items() if name not in groups],
            values(_spares_alone),
        )
        self.spares = {each: spares[each] for each in alone if spares[each]}
        """The spare copies of each row that has any."""
        self.wanted = {v for v in alone if not self.quantities[v] and versions[v].is_wanted}
        """A row of each printing that has no copy."""
        for _, group in self._groups.values():
            self.spares.update(group.spares)
            self.wanted.update(group.wanted)
        if stand_ins := [each for each in self.wanted if is_named_by_number(versions[each])]:
            pockets = values(pocket_of)
            filled = {pockets[each] for each in version_ids if self.quantities[each]}
            self.wanted.difference_update(each for each in stand_ins if pockets[each] in filled)

    def place_of(self, version_id: int) -> Place:
        if group := self._groups.get(self._names[version_id]):
            return group[1].places[version_id]
        return Place(version_id, version_id, *[self.quantities[version_id]] * 2)

    def rows_of_printing(self, version_id: int) -> list[int]:
        rows, printing = (
            self._groups.get(self._names[version_id]),
            self.place_of(version_id).printing,
        )
        return (
            [v for v in rows[0] if self.place_of(v).printing == printing] if rows else [version_id]
        )


def quantity_of(row: Row) -> int:
    return row.quantity


def namesakes(rows: Mapping[int, Row]) -> Namesakes:
    identities = {each: Identity.of(row) for each, row in rows.items()}
    cards = cards_among(identities)
    printings = printings_among(identities, cards)
    of_card, of_printing = dict.fromkeys(rows, 0), dict.fromkeys(rows, 0)
    for each, row in rows.items():
        of_card[cards[each]] += (copies := row.quantity)
        of_printing[printings[each]] += copies
    places = {
        each: Place(
            cards[each], printings[each], of_card[cards[each]], of_printing[printings[each]]
        )
        for each in rows
    }
    # A wanted row that names no set, say, is content with a copy from any.
    lacking = {printings[v]: v for v in reversed(list(rows)) if rows[v].is_wanted}
    owned = {identities[v] for v in rows if rows[v].quantity} if lacking else set()
    wanted = [
        each
        for printing, each in lacking.items()
        if not of_printing[printing]
        and not any(
            identities[each].may_be(copy) and copy.gaps() <= identities[each].gaps()
            for copy in owned
        )
    ]
    return Namesakes(places, _spares(rows, places), wanted)


def printings_among(identities: Mapping[int, Identity], cards: Mapping[int, int]) -> dict[int, int]:
    """For each row of one name in one table, the first row of its printing."""
    found = {}
    by_rest: dict[object, dict[str, int]] = defaultdict(dict)
    # Rows with both a set's name and its code go first, as they join those with either.
    for each, identity in sorted(identities.items(), key=lambda pair: -len(pair[1].sets)):
        finish = "foil" if identity.finish == ANY_SHINE else identity.finish
        by_set = by_rest[cards[each], identity.number, finish, identity.language]
        sets = sorted(identity.sets) or [""]
        found[each] = next((by_set[name] for name in sets if name in by_set), each)
        for name in sets:
            by_set.setdefault(name, found[each])
    return found


def cards_among(identities: Mapping[int, Identity]) -> dict[int, int]:
    """For each row, the first row of its card. One without HP, say, joins the first it fits."""
    firsts: dict[tuple[object, ...], int] = {}
    for each, identity in identities.items():
        firsts.setdefault(identity[:4], each)
    whole = [each for creature, each in firsts.items() if all(creature)]
    for creature in sorted((c for c in firsts if not all(c)), key=lambda c: -sum(map(bool, c))):
        identity = identities[first := firsts[creature]]
        firsts[creature] = next((v for v in whole if identity.is_same_card(identities[v])), first)
        if firsts[creature] == first:
            whole.append(first)
    return {each: firsts[identity[:4]] for each, identity in identities.items()}


def _spares(rows: Mapping[int, Row], places: Mapping[int, Place]) -> dict[int, int]:
    kept, spares = _copies_to_keep(rows, places), {}
    for each in sorted(
        rows, key=lambda v: wear_of(rows[v].cells.get(rows[v].roles.condition or ""))
    ):
        printing, copies = places[each].printing, rows[each].quantity
        if copies > kept[printing]:
            spares[each] = copies - kept[printing]
        kept[printing] = max(0, kept[printing] - copies)
    return spares


def _copies_to_keep(rows: Mapping[int, Row], places: Mapping[int, Place]) -> dict[int, int]:
    """By printing: one, or the most that one list needs of it, be it to make up for another."""
    owned = {place.printing: place.copies_of_printing for place in places.values()}
    kept = {printing: min(1, copies) for printing, copies in owned.items()}
    asked: dict[tuple[str, int], dict[int, int]] = defaultdict(lambda: defaultdict(int))
    for each, row in rows.items():
        for name, copies in _lists_of(row).items():
            asked[fold(name), places[each].card][places[each].printing] += copies
    for needs in asked.values():
        for printing, copies in needs.items():
            kept[printing] = max(kept[printing], min(copies, owned[printing]))
    for (_, card), needs in asked.items():
        printings = [printing for printing in owned if places[printing].card == card]
        lacking = sum(needs.values()) - sum(kept[printing] for printing in printings)
        for printing in printings:
            more = max(0, min(lacking, owned[printing] - kept[printing]))
            kept[printing], lacking = kept[printing] + more, lacking - more
    return kept


def _spares_alone(row: Row) -> int:
    """Those of a row that no other shares its name with."""
    copies = row.quantity
    return max(0, copies - max(_lists_of(row).values(), default=1)) if copies > 1 else 0


def _lists_of(row: Row) -> Mapping[str, int]:
    return lists_in(row.cells.get(row.roles.lists or ""))


def pocket_of(row: Row) -> tuple[str, str]:
    cell = row.cells.get
    return squeezed(cell(row.roles.set or "")), number_of(cell(row.roles.number or ""))


def is_named_by_number(row: Row) -> bool:
    """Whether it is called like `Base Set #12`, as a card that was wanted from the binder is."""
    return name_of(row) == "#".join(pocket_of(row))
