"""Our cards against another file's, or against an earlier version's."""

from __future__ import annotations

from collections.abc import Container, Hashable, Iterator, Mapping
from functools import cached_property
from typing import Literal

from model.cardlist.records import Contents, Reading
from model.cardlist.roles import roles_of
from model.cardlist.row import Row
from model.collection.collection import Collection
from model.collection.lists import lists_of_both
from model.collection.merge.checklist import Checklist, Difference, FieldChange, Line, unclear
from model.collection.merge.columns import (
    ColumnNames,
    follow_columns,
    in_own_currencies,
    printing_columns,
    renamed,
    with_numbers,
)
from model.collection.merge.copies import (
    Tally,
    copies_by_printing,
    counting_alike,
    further_rows,
    printing_by,
    tally_copies,
)
from model.collection.merge.fields import Field, differing, with_values
from model.collection.merge.pairing import Pairing, pair_cards
from model.collection.merge.revision import Revision
from model.collection.read_only import ReadOnlyColumns
from model.progress import Progress, no_progress, reporting
from model.words import shortened

Purpose = Literal["update", "add", "restore"]
"""To merge and update the cards that are owned, to merge them as further copies, or to go back."""


def compare_version(
    collection: Collection, version: Reading, lost_name: str = "", progress: Progress = no_progress
) -> TwoWayMerge:
    """Compare with an earlier version, whose columns may have had other names.

    `lost_name` is that of a card which was deleted after it, and so is none of ours.
    """
    names = follow_columns(
        version.contents, Contents(collection.cards, collection.columns, roles=collection.roles)
    )
    comparison = TwoWayMerge(collection, version, "restore", names, progress)
    lost = [
        each
        for each in comparison.checklist.differences
        if each.kind in ("added", "unclear")
        and isinstance(each.subject, Row)
        and shortened(each.subject.name) == lost_name
    ]
    if len(lost) == 1 and lost[0].kind == "unclear":
        comparison.checklist.toggle(Line(lost[0]))
    return comparison


class TwoWayMerge:
    """`checklist` has the differences, and `revision` tells what its ticks come to.

    `names` has our name for their columns, or None to leave one out. Columns that are read-only
    on either side are no differences.

    A merge takes nothing away: no card, and no value where theirs has none. All that it would do
    is ticked at first. Of an earlier version, only the cards that we no longer have are.

    A merge compares copies by printing, however many rows hold them, and lowers no count unasked.
    `offered` is how many copies the file holds, and `owned` how many of those we have.
    """

    def __init__(
        self,
        ours: Collection,
        theirs: Reading,
        purpose: Purpose,
        names: ColumnNames,
        progress: Progress = no_progress,
    ) -> None:
        self._ours = Contents(ours.cards, ours.columns, roles=ours.roles)
        self._is_merge = purpose != "restore"
        names = (
            counting_alike(names, theirs.contents.roles.quantity, ours) if self._is_merge else names
        )
        self._theirs, self._read_only = (
            renamed(in_own_currencies(theirs.contents), names),
            ours.read_only,
        )
        their_read_only = ReadOnlyColumns.of(theirs.origin.placement).columns
        ignored = {*ours.read_only.columns, *map(names.get, their_read_only)}
        columns = self._theirs.own_columns
        if self._is_merge:
            summed = [n for n in columns if ours.has_column(n) and ours.kind_of(n).is_summed]
            self._theirs = with_numbers(self._theirs, summed)
        counting = ours.roles.quantity or self._theirs.roles.quantity
        self._quantity = counting if self._is_merge and counting not in ours.read_only else None
        self._own = [Field(n) for n in columns if n not in ignored and n != self._quantity]
        pictures = {ours.roles.picture_column, self._theirs.roles.picture_column}
        either = dict.fromkeys((*ours.own_columns, *columns))
        self._whole_printing = printing_by(
            [name for name in either if name not in ignored and name not in pictures], counting
        )
        self._labels = printing_columns(columns)
        # Merging gives a picture another name, and a deleted column says nothing about our cards.
        skipped = pictures if self._is_merge else {*columns} - {*ours.columns}
        compared = [field.title for field in self._own if field.title not in skipped]
        pairing = pair_cards(
            self._theirs.cards, ours.cards, compared, progress, are_versions=not self._is_merge
        )
        self._partners, self._file_printing = pairing.partners, printing_by(compared, counting)
        self._lists = roles_of(columns).lists
        self._tallies: dict[int, Tally] = {}
        self._tallied: set[int] = set()
        self.owned = len(pairing.partners)
        if self._is_merge and counting:
            self._tallies, self._tallied = tally_copies(
                ours.cards, self._theirs.cards, pairing.partners, self._file_printing
            )
            self.owned = sum(map(min, self._tallies.values()))
        self.offered = sum(card.quantity for card in self._theirs.cards)
        found = self._copies(pairing) if purpose == "add" else self._differences(pairing, progress)
        self.checklist = Checklist(found, {**self._theirs.formats, **ours.formats})

    def revision(self) -> Revision:
        """The edit that takes what is ticked."""
        ours, theirs = self._ours.cards, self._theirs.cards
        revision = Revision(list(self._ours.columns), dict(self._theirs.formats))
        added, removed, answers = [], [], {}
        for each in self.checklist.ticked():
            if each.kind == "removed":
                removed.append(each.place)
            elif each.kind == "changed":
                values = {c.field: c.theirs for c in each.changes if c.is_ticked}
                revision.replaced[each.place] = with_values(ours[each.place], values)
            elif each.choice and (place := each.choice.place) is not None:
                answers[each.place] = place
            else:
                added.append(each.place)
        revision.replaced |= self._answered(answers, set(added))
        chosen = {each.choice.place for each in self.checklist.differences if each.choice}
        revision.removed = [place for place in removed if place not in chosen]
        protected = self._read_only.protected
        revision.added = [protected(theirs[place], None) for place in sorted(added)]
        revision.replaced = {
            at: protected(card, ours[at]) for at, card in revision.replaced.items()
        }
        cards = (*revision.added, *revision.replaced.values())
        filled = {name for card in cards for name in card.cells} - {*revision.columns}
        revision.columns += [name for name in self._theirs.columns if name in filled]
        return revision

    def _answered(self, answers: Mapping[int, int], added: Container[int]) -> dict[int, Row]:
        """By place, what becomes of our cards that were picked for unclear ones of theirs."""
        ours, theirs = self._ours.cards, self._theirs.cards
        tallies: dict[int, Tally] = {}
        if answers and self._quantity:
            partners = {**self._partners, **answers}
            tallies, _ = tally_copies(ours, theirs, partners, self._file_printing, added)
        cards = {}
        for place, at in answers.items():
            more = [c for c in self._tally_change(ours[at], tallies.get(place)) if c.is_ticked]
            if changes := self._changes(ours[at], theirs[place]) + more:
                cards[at] = with_values(ours[at], {c.field: c.theirs for c in changes})
        return cards

    def _copies(self, pairing: Pairing) -> Iterator[Difference]:
        for place, card in enumerate(self._theirs.cards):
            if (partner := pairing.partners.get(place)) is None:
                yield Difference("added", card, place, True)
            elif card.quantity:
                ours = self._ours.cards[partner]
                is_alike = self._whole_printing(ours) == self._whole_printing(card)
                if is_alike and self._quantity in self._ours.columns:
                    yield Difference(
                        "changed", ours, partner, True, self._recount(ours, card.quantity)
                    )
                else:
                    yield Difference("added", card, place, True, note="A further copy")

    def _differences(self, pairing: Pairing, progress: Progress) -> Iterator[Difference]:
        ours, theirs = self._ours.cards, self._theirs.cards
        for place, card in enumerate(reporting(theirs, progress)):
            if (partner := pairing.partners.get(place)) is not None:
                changes = self._changes(ours[partner], card)
                recount = self._tally_change(ours[partner], self._tallies.get(place))
                if changes or recount:
                    yield self._changed(partner, card, changes, recount)
            elif place in self._tallied:
                continue
            elif doubt := pairing.doubts.get(place):
                if doubt.guess is None or self._adds_to(ours[doubt.guess], card):
                    yield unclear(card, place, doubt.candidates, ours)
            elif not self._is_merge and self._file_printing(card) in self._still_owned:
                yield Difference("added", card, place, False, note="Counted in another row")
            else:
                yield Difference("added", card, place, True)
        kept = {*pairing.partners.values(), *(doubt.guess for doubt in pairing.doubts.values())}
        free = [place for place in range(len(ours)) if place not in kept]
        if self._is_merge:
            yield from self._in_further_rows(free)
        else:
            yield from (Difference("removed", ours[place], place, False) for place in free)

    def _in_further_rows(self, free: list[int]) -> Iterator[Difference]:
        """A new price is for every copy, whether rows or a quantity hold them."""
        ours, theirs = self._ours.cards, self._theirs.cards
        rows = further_rows(
            ours, theirs, self._partners, free, self._whole_printing, self._file_printing
        )
        for at, place in rows.items():
            changes = self._changes(ours[at], theirs[place])
            if changes := [each for each in changes if each.field.title != self._lists]:
                yield self._changed(at, theirs[place], changes, [])

    @cached_property
    def _still_owned(self) -> set[Hashable]:
        """Their printings of which we have every copy, as after rows were folded into one."""
        now, then = (
            copies_by_printing(side.cards, self._file_printing)
            for side in (self._ours, self._theirs)
        )
        return {printing for printing, copies in then.items() if 0 < copies <= now[printing]}

    def _changed(
        self, place: int, theirs: Row, changes: list[FieldChange], recount: list[FieldChange]
    ) -> Difference:
        ours = self._ours.cards[place]
        is_labelled = any(name in ours.cells and name in theirs.cells for name in self._labels)
        is_doubtful = self._is_merge and ours != theirs and not is_labelled
        is_ticked = self._is_merge and not is_doubtful
        for change in changes:
            change.is_ticked = is_ticked
        note = "May be another printing" if is_doubtful else ""
        for change in recount:
            note = note or ("" if change.is_ticked else "Check how many you own")
            change.is_ticked &= is_ticked
        changes = changes + recount
        return Difference(
            "changed", ours, place, any(c.is_ticked for c in changes), changes, note=note
        )

    def _tally_change(self, ours: Row, tally: Tally | None) -> list[FieldChange]:
        """A file without quantities may be a price list, which says little about what is owned."""
        if tally is None:
            return []
        more, is_stated = tally.theirs - tally.ours, self._quantity in self._theirs.columns
        if not is_stated and more < 0:
            return []
        return self._recount(ours, more, more > 0 and (is_stated or tally.ours > 0))

    def _recount(self, ours: Row, more: int, is_ticked: bool = True) -> list[FieldChange]:
        """The change, if it is one, that gives one of our rows so many more copies."""
        copies = max(0, ours.quantity + more)
        if self._quantity is None or copies == ours.quantity:
            return []
        return [FieldChange(Field(self._quantity), ours.quantity, copies, is_ticked)]

    def _adds_to(self, ours: Row, theirs: Row) -> bool:
        has_more = self._quantity is not None and theirs.quantity > ours.quantity
        return has_more or bool(self._changes(ours, theirs))

    def _changes(self, ours: Row, theirs: Row) -> list[FieldChange]:
        changes = [
            FieldChange(field, field.value_in(ours), field.value_in(theirs), False)
            for field in differing(ours, theirs, self._own)
        ]
        if not self._is_merge:
            return changes
        for change in changes:
            if change.field == Field(self._lists or ""):
                change.theirs = lists_of_both(change.ours, change.theirs)
        return [each for each in changes if _takes_nothing_away(each, ours.roles.picture_column)]


def _takes_nothing_away(change: FieldChange, picture_column: str) -> bool:
    if change.field.title == picture_column:
        return change.ours is None
    return change.theirs not in (None, (), change.ours) and bool(str(change.theirs).strip())
