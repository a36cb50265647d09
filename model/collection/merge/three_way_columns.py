"""The owner's columns, when both sides may have added, renamed or deleted some."""

from __future__ import annotations

from collections.abc import Collection as Names
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from model.cardlist.records import Contents
from model.cardlist.row import Row
from model.collection.editing.new_cards import with_columns_renamed
from model.collection.merge.checklist import Difference, FieldChange
from model.collection.merge.columns import ColumnNames, follow_columns, renamed, under_fixed_columns
from model.collection.merge.fields import Field
from model.spreadsheet.rows import unused_name
from model.values.text import fold


@dataclass(frozen=True)
class CombinedColumns:
    """The three sides, with each column under one name: the file's, if it is there.

    `our_names` has the columns that we renamed, and `renamed_twice` those that they did too.
    """

    base: Contents
    ours: Contents
    theirs: Contents
    ignored: set[str]
    our_names: Mapping[str, str]
    renamed_twice: Names[str]

    @property
    def deleted(self) -> list[str]:
        """The columns that either side has deleted."""
        kept = {*self.ours.own_columns} & {*self.theirs.own_columns}
        return [name for name in self.base.own_columns if name not in kept]

    def typed_in(self, side: Contents) -> list[Field]:
        """A side's columns in which a value can be a difference."""
        return [Field(name) for name in side.own_columns if name not in self.ignored]

    def conflicts(self, we_edited: Names[str], they_edited: Names[str]) -> Iterator[Difference]:
        """What has to be asked, given the deleted columns in which each side entered values."""
        for name in self.renamed_twice:
            change = FieldChange(Field("Heading"), self.our_names[name], name, False)
            yield Difference("changed", name, 0, False, [change], note="Renamed on both sides")
        for name in self.deleted:
            if name in we_edited and name not in self.ignored:
                yield Difference("removed", name, 0, False, note="Deleted in the file, edited here")
            elif name in they_edited and name not in self.ignored:
                yield Difference("added", name, 0, True, note="Deleted here, edited in the file")

    def final_names(self, answers: Iterable[Difference]) -> ColumnNames:
        """What comes of the columns, given the `conflicts` as they were answered."""
        wanted, gone = dict(self.our_names), set(self.deleted)
        for answer in answers:
            if answer.kind == "changed" and answer.is_ticked:
                del wanted[str(answer.subject)]
            elif answer.kind != "changed" and answer.is_ticked == (answer.kind == "added"):
                gone.remove(str(answer.subject))
        names: dict[str, str | None] = {
            name: None if name in gone else name
            for name in (*self.theirs.own_columns, *self.ours.own_columns)
        }
        taken = {name for name in names if name not in gone and name not in wanted}
        for name in wanted:
            if name not in gone:
                names[name] = final = unused_name(wanted[name], taken)
                taken.add(final)
        return names

    def finished(self, card: Row, names: ColumnNames) -> Row:
        """The card with its values under their final names."""
        is_as_it_was = all(names.get(name, name) == name for name in card.cells)
        return card if is_as_it_was else with_columns_renamed(card, names)


def combine_columns(
    base: Contents, ours: Contents, theirs: Contents, ignored: Names[str]
) -> CombinedColumns:
    """Follow each column from `base` to both sides. A new one that both have is one column."""
    base, ours = (under_fixed_columns(side, theirs.roles) for side in (base, ours))
    in_ours, in_theirs = follow_columns(base, ours), follow_columns(base, theirs)
    taken = set(theirs.columns)

    def new_name(name: str) -> str:
        taken.add(name := unused_name(name, taken))
        return name

    base_names = {name: in_theirs.get(name) or new_name(name) for name in base.own_columns}
    names = {new: base_names[old] for old, new in in_ours.items()}
    our_names = {base_names[old]: new for old, new in in_ours.items() if new != old}
    their_new = {fold(name): name for name in theirs.own_columns if name not in in_theirs.values()}
    for name in ours.own_columns:
        if name not in names:
            names[name] = their_new.pop(fold(name), "") or new_name(name)
    twice = [
        name for old, name in in_theirs.items() if name != old and our_names.get(name, name) != name
    ]
    return CombinedColumns(
        renamed(base, base_names),
        renamed(ours, names),
        theirs,
        {*ignored, *(base_names[name] for name in ignored if name in base_names)},
        our_names,
        twice,
    )
