"""Our unsaved edits, made again in the file that another program has saved meanwhile."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection as Names
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from model.cardlist.records import Contents
from model.cardlist.row import Row
from model.collection.merge.checklist import Checklist, Difference, FieldChange, unclear
from model.collection.merge.columns import ColumnNames, in_own_currencies
from model.collection.merge.fields import Field, differing, fields_of, with_values
from model.collection.merge.pairing import pair_cards
from model.collection.merge.revision import Revision, describe_counts
from model.collection.merge.three_way_columns import combine_columns
from model.collection.query.index import twin_key
from model.collection.read_only import ReadOnlyColumns
from model.progress import Progress, no_progress, reporting


class Combined(NamedTuple):
    """The edit to make in their cards, and by our old key each card's key afterwards.

    `their_edits` reads like `2 cards added and 1 changed`, and `lost` are the cards they deleted.
    """

    revision: Revision
    keys: dict[int, int]
    their_edits: str
    lost: list[Row]


class ThreeWayMerge:
    """Have the owner answer `doubts`, then `find_conflicts`, then take the `result`.

    `base` and `ours` need their keys. The file's `read_only` columns are no differences, nor
    are those that it had before, in `were_read_only`.
    """

    def __init__(
        self,
        base: Contents,
        ours: Contents,
        theirs: Contents,
        read_only: ReadOnlyColumns,
        were_read_only: Names[str] = (),
        progress: Progress = no_progress,
    ) -> None:
        self._read_only = read_only
        ignored = {*read_only.columns, *were_read_only}
        self._columns = columns = combine_columns(base, in_own_currencies(ours), theirs, ignored)
        self._base, self._theirs = columns.base.cards, columns.theirs.cards
        self._base_keys = base.keys or ()
        self._ours = dict(zip(ours.keys or (), columns.ours.cards, strict=True))
        self._formats = {**columns.ours.formats, **columns.theirs.formats}
        shared = [name for name in columns.base.own_columns if name in columns.theirs.columns]
        compared = [name for name in shared if name not in columns.ignored]
        self._pairing = pair_cards(self._base, self._theirs, compared, progress, are_versions=True)
        self._our_fields = columns.typed_in(columns.ours)
        self._their_fields = columns.typed_in(columns.theirs)
        self._touched = {
            place
            for place, (key, card) in enumerate(zip(self._base_keys, self._base, strict=True))
            if (mine := self._ours.get(key)) is None
            or (mine is not card and differing(card, mine, self._our_fields))
        }
        self.doubts = Checklist(self._doubts(), self._formats)
        self._partners: dict[int, int] = {}
        self._values: dict[int, dict[Field, Any]] = {}
        self._conflicts: dict[int, Difference] = {}
        self._twins: dict[int, Difference] = {}
        self._column_conflicts: list[Difference] = []

    def find_conflicts(self, progress: Progress = no_progress) -> Checklist:
        """Where both sides changed one field, or one deleted what the other changed.

        As ticked at first, our value stands and nothing that was changed is deleted.
        """
        self._partners = self._answered_partners()
        for place in reporting(sorted(self._touched), progress):
            if conflict := self._conflict_at(place):
                self._conflicts[place] = conflict
        self._conflicts.update(self._deleted_on_both_sides())
        self._twins = dict(self._added_on_both_sides())
        self._column_conflicts = list(
            self._columns.conflicts(self._edited(self._our_pairs()), self._edited(self._pairs()))
        )
        found = [*self._column_conflicts, *self._conflicts.values(), *self._twins.values()]
        return Checklist(found, self._formats)

    def result(self, progress: Progress = no_progress) -> Combined:
        """What the answers come to."""
        names = self._columns.final_names(self._column_conflicts)
        revision = Revision(
            list(
                filter(
                    None,
                    (
                        names.get(n, n)
                        for n in dict.fromkeys([*self._columns.theirs.columns, *names])
                    ),
                )
            ),
            {final: shown for name, shown in self._formats.items() if (final := names.get(name))},
            {name: final for name, final in names.items() if final and final != name},
        )
        read_only = self._read_only.renamed(revision.renamed)
        finished = partial(self._columns.finished, names=names)
        cards, keys, appended = self._with_our_edits(names, progress)
        for at, old in enumerate(reporting(self._theirs, progress)):
            if (card := cards.get(at)) is None:
                revision.removed.append(at)
                continue
            new = finished(card)
            if card is not old:
                new = read_only.protected(new, finished(old))
            if new is not old and (new != old or new.cells != old.cells):
                revision.replaced[at] = new
        for key, card in appended.items():
            if (twin := self._twins.get(key)) and twin.is_ticked:
                keys[key] = twin.place
            else:
                keys[key] = len(self._theirs) + len(revision.added)
                revision.added.append(read_only.protected(finished(card), None))
        lost = [card for place, card in enumerate(self._base) if place not in self._partners]
        return Combined(revision, keys, self._describe_their_edits(), lost)

    def _with_our_edits(
        self, names: ColumnNames, progress: Progress
    ) -> tuple[dict[int, Row], dict[int, int], dict[int, Row]]:
        """Their cards that stay, by place; that place by our key; and our other cards, by key."""
        only_ours = [f for f in self._our_fields if f not in self._their_fields and names[f.title]]
        cards, keys, appended = dict(enumerate(self._theirs)), {}, dict(self._ours)
        for place, key in enumerate(reporting(self._base_keys, progress)):
            mine, at = appended.get(key), self._partners.get(place)
            conflict = self._conflicts.get(place)
            if at is None:
                if not conflict or conflict.is_ticked:
                    appended.pop(key, None)
            elif mine is None:
                if not conflict or not conflict.is_ticked:
                    del cards[at]
            else:
                values = {field: field.value_in(mine) for field in only_ours}
                values |= self._values.get(place, {})
                changes = conflict.changes if conflict else ()
                values |= {change.field: change.ours for change in changes if not change.is_ticked}
                cards[at], keys[key] = with_values(cards[at], values), at
                del appended[key]
        return cards, keys, appended

    def _describe_their_edits(self) -> str:
        pairs = [(old, new) for old, new in self._pairs() if old]
        changed = sum(bool(differing(old, new, self._their_fields)) for old, new in pairs)
        paired = len(pairs)
        return describe_counts(len(self._theirs) - paired, changed, len(self._base) - paired)

    def _doubts(self) -> Iterator[Difference]:
        """Only those matter that are about a card which we edited or deleted."""
        for place, (candidates, guess) in self._pairing.doubts.items():
            if place in self._touched:
                doubt = unclear(self._base[place], place, candidates, self._theirs)
                doubt.choice = next(each for each in doubt.candidates if each.place == guess)
                doubt.is_ticked = True
                is_deleted = self._base_keys[place] not in self._ours
                doubt.note = "You deleted it" if is_deleted else "You edited it"
                yield doubt

    def _answered_partners(self) -> dict[int, int]:
        answers = {each.place: each.choice.place for each in self.doubts.ticked() if each.choice}
        chosen = set(answers.values())
        guesses = {
            place: guess
            for place, (_, guess) in self._pairing.doubts.items()
            if place not in self._touched and guess not in chosen
        }
        found = {place: at for place, at in (guesses | answers).items() if at is not None}
        return self._pairing.partners | found

    def _conflict_at(self, place: int) -> Difference | None:
        """Also notes the values of ours that are no conflict."""
        base, mine = self._base[place], self._ours.get(self._base_keys[place])
        if (at := self._partners.get(place)) is None:
            note = "Deleted in the file, edited here"
            return Difference("removed", mine, place, False, note=note) if mine else None
        theirs = self._theirs[at]
        if mine is None:
            note = "Deleted here, edited in the file"
            is_edited = differing(base, theirs, self._their_fields)
            return Difference("added", theirs, place, True, note=note) if is_edited else None
        changes = []
        for field in fields_of(base, mine, theirs, own=self._our_fields):
            old, ours, other = (field.value_in(card) for card in (base, mine, theirs))
            if field.agrees(old, ours):
                continue
            if field.agrees(old, other) or (
                field in self._our_fields and field not in self._their_fields
            ):
                self._values.setdefault(place, {})[field] = ours
            elif not field.agrees(ours, other):
                changes.append(FieldChange(field, ours, other, False))
        return Difference("changed", mine, place, False, changes) if changes else None

    def _deleted_on_both_sides(self) -> Iterator[tuple[int, Difference]]:
        """Each side has deleted one of several identical rows: the same copy, or two?"""
        rows = {
            place: (twin_key(card), card.quantity)
            for place, (key, card) in enumerate(zip(self._base_keys, self._base, strict=True))
            if (key in self._ours) != (place in self._partners) and place not in self._conflicts
        }
        gone = Counter(row for place, row in rows.items() if place not in self._partners)
        for place, row in rows.items():
            if (at := self._partners.get(place)) is not None and gone[row]:
                gone[row] -= 1
                note = "A copy deleted here and in the file; tick if it was the same one"
                yield place, Difference("added", self._theirs[at], place, True, note=note)

    def _added_on_both_sides(self) -> Iterator[tuple[int, Difference]]:
        """By our key, the new cards that the file has gained too: one card, or two copies?"""
        paired, known = set(self._partners.values()), set(self._base_keys)
        new = defaultdict(list)
        for at, card in enumerate(self._theirs):
            if at not in paired:
                new[card].append(at)
        shared = [field for field in self._our_fields if field in self._their_fields]
        for key, card in self._ours.items():
            twins = new.get(card) if key not in known else None
            if twins and not differing(card, self._theirs[twins[-1]], shared):
                note = "Added here and in the file; tick to keep one"
                yield key, Difference("removed", card, twins.pop(), False, note=note)

    def _pairs(self) -> Iterator[tuple[Row | None, Row]]:
        """Each of their cards, with what it was."""
        before = {at: self._base[place] for place, at in self._partners.items()}
        return ((before.get(at), card) for at, card in enumerate(self._theirs))

    def _our_pairs(self) -> Iterator[tuple[Row | None, Row]]:
        before = dict(zip(self._base_keys, self._base, strict=True))
        return ((before.get(key), card) for key, card in self._ours.items())

    def _edited(self, pairs: Iterator[tuple[Row | None, Row]]) -> set[str]:
        """Those of the deleted columns in which a value was entered."""
        deleted = [Field(name) for name in self._columns.deleted]
        return {
            field.title
            for old, new in (pairs if deleted else ())
            for field in deleted
            if field.title in new.cells
            and not field.agrees(field.value_in(old) if old else None, field.value_in(new))
        }
