"""Our cards against an earlier version's, and what to bring back from it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator

from model.cardlist.identity import Identity, name_of
from model.cardlist.records import Contents, Reading
from model.cardlist.row import Row
from model.collection.collection import Collection
from model.collection.merge.checklist import Checklist, Difference, FieldChange, unclear
from model.collection.merge.columns import (
    follow_columns,
    in_own_currencies,
    renamed,
    under_fixed_columns,
)
from model.collection.merge.fields import Field, comparable, differing, with_values
from model.collection.merge.pairing import are_spelled_alike, pair_cards
from model.collection.merge.revision import Revision
from model.collection.read_only import ReadOnlyColumns
from model.progress import Progress, no_progress, reporting
from model.words import shortened


class Restoration:
    """`checklist` has the differences, and `revision` tells what its ticks come to.

    The cards that we no longer have come first, and only they are ticked. `lost_name` is that of a
    card which was deleted after the version, and so is none of ours. Columns that are read-only on
    either side are no differences.
    """

    def __init__(
        self,
        ours: Collection,
        version: Reading,
        lost_name: str = "",
        progress: Progress = no_progress,
    ) -> None:
        self._now = now = Contents(ours.cards, ours.columns, roles=ours.roles)
        then = under_fixed_columns(in_own_currencies(version.contents), ours.roles)
        names = follow_columns(then, now)
        self._then, self._read_only = renamed(then, names), ours.read_only
        were_read_only = ReadOnlyColumns.of(version.origin.placement).columns
        ignored = {*ours.read_only.columns, *(names.get(name, name) for name in were_read_only)}
        self._own = [Field(name) for name in self._then.own_columns if name not in ignored]
        # A deleted column says nothing about our cards.
        self._compared = [field.title for field in self._own if ours.has_column(field.title)]
        pairing = pair_cards(self._then.cards, now.cards, self._compared, progress)
        self._partners, self._doubts = pairing.partners, pairing.doubts
        self._settle_doubts(lost_name)
        self.checklist = Checklist(
            self._differences(progress),
            {**self._then.formats, **ours.formats},
            first=lambda each: each.kind == "added" and each.is_ticked,
        )

    def revision(self) -> Revision:
        """The edit that takes what is ticked."""
        now, then, protected = self._now.cards, self._then.cards, self._read_only.protected
        revision = Revision(list(self._now.columns), dict(self._then.formats))
        added, removed = [], []
        for each in self.checklist.ticked():
            if each.kind == "removed":
                removed.append(each.place)
            elif each.adds_a_card:
                added.append(each.place)
            else:
                at, changes = each.place, [change for change in each.changes if change.is_ticked]
                if each.choice and each.choice.place is not None:
                    at = each.choice.place
                    changes = self._changes(now[at], then[each.place])
                if values := {change.field: change.theirs for change in changes}:
                    revision.replaced[at] = protected(with_values(now[at], values), now[at])
        chosen = {each.choice.place for each in self.checklist.differences if each.choice}
        revision.removed = [place for place in removed if place not in chosen]
        revision.added = [protected(then[place], None) for place in sorted(added)]
        cards = (*revision.added, *revision.replaced.values())
        filled = {name for card in cards for name in card.cells} - {*revision.columns}
        revision.columns += [name for name in self._then.columns if name in filled]
        return revision

    def _settle_doubts(self, lost_name: str) -> None:
        """A card that is left over, or is known to have gone, is lost; a respelled one is not."""
        now, then = self._now.cards, self._then.cards
        suspects = [
            place
            for place, card in enumerate(then if lost_name else ())
            if shortened(card.name) == lost_name
            and ((at := self._partners.get(place)) is None or name_of(now[at]) != name_of(card))
        ]
        if len(suspects) == 1:
            self._partners.pop(suspects[0], None)
            self._doubts.pop(suspects[0], None)
        wanted = Counter(at for doubt in self._doubts.values() for at in doubt.candidates)
        for place, (candidates, guess) in list(self._doubts.items()):
            if guess is None:
                del self._doubts[place]
            elif len(candidates) == wanted[guess] == 1:
                old, new = then[place], now[guess]
                if name_of(old) != name_of(new) and are_spelled_alike(old, new):
                    self._partners[place] = guess
                    del self._doubts[place]

    def _differences(self, progress: Progress) -> Iterator[Difference]:
        now, then = self._now.cards, self._then.cards
        kept = {*self._partners.values(), *(doubt.guess for doubt in self._doubts.values())}
        gained = self._copies_gained() if len(kept) < len(then) else Counter()
        for place, card in enumerate(reporting(then, progress)):
            if (at := self._partners.get(place)) is not None:
                if changes := self._changes(now[at], card):
                    yield Difference("changed", now[at], at, False, changes)
            elif doubt := self._doubts.get(place):
                if doubt.guess is None or self._changes(now[doubt.guess], card):
                    yield unclear(card, place, doubt.candidates, now)
            elif 0 < card.quantity <= gained[row := self._uncounted(card)]:
                gained[row] -= card.quantity
                yield Difference("added", card, place, False, note="Counted in another row")
            else:
                yield Difference("added", card, place, True)
        for at, card in enumerate(now):
            if at not in kept:
                yield Difference("removed", card, at, False)

    def _copies_gained(self) -> Counter[Hashable]:
        """How many more copies the rows that are left have, as after others were folded in."""
        gained: Counter[Hashable] = Counter()
        guesses = {place: doubt.guess for place, doubt in self._doubts.items()}
        for place, at in (guesses | self._partners).items():
            old = self._then.cards[place]
            if at is not None and (more := self._now.cards[at].quantity - old.quantity):
                gained[self._uncounted(old)] += more
        return gained

    def _uncounted(self, card: Row) -> Hashable:
        """What rows share that can be folded into one."""
        roles = self._now.roles
        counting = roles.quantity, roles.lists, *roles.totals
        cells = (card.cells.get(name) for name in self._compared if name not in counting)
        return Identity.of(card), *map(comparable, cells)

    def _changes(self, now: Row, then: Row) -> list[FieldChange]:
        return [
            FieldChange(field, field.value_in(now), field.value_in(then), False)
            for field in differing(now, then, self._own)
        ]
