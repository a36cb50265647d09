"""The owner's columns, when both sides may have added, renamed or deleted some."""

from __future__ import annotations

from collections.abc import Collection as Names
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from model.cardlist.records import Contents
from model.cardlist.row import Row
from model.collection.editing.new_cards import with_columns_renamed
from model.collection.merge.checklist import Difference, FieldChange
from model.collection.merge.columns import ColumnNames, follow_columns, renamed, under_fixed_columns
from model.collection.merge.fields import Field
from model.spreadsheet.rows import unused_name
from model.values.cells import CellValue
from model.values.text import fold

_SUMMED_ROLES = ("quantity", "value", "paid")  # A second column for one would go uncounted.
_COUNTING = Field("Copies counted by")


@dataclass(frozen=True)
class CombinedColumns:
    """The three sides, with each column under one name: the file's, if it is there.

    `our_names` has the columns that we renamed, and `renamed_twice` those that they did too.
    `reworked` are those that the file renamed, or gave or took formulas. `typed_copies` are ours
    alone: each keeps what we typed in a column that has become read-only.
    """

    base: Contents
    ours: Contents
    theirs: Contents
    ignored: set[str]
    our_names: Mapping[str, str]
    renamed_twice: Names[str]
    reworked: Names[str]
    typed_copies: Names[str]

    @property
    def quantity(self) -> str | None:
        """The column that counts the copies."""
        return self.theirs.roles.quantity or self.ours.roles.quantity

    @property
    def rival_quantities(self) -> tuple[str, str] | None:
        """Our column and theirs, if each side has come to count by another."""
        ours, theirs = self.ours.roles.quantity, self.theirs.roles.quantity
        is_open = len({ours, theirs, self.base.roles.quantity}) == 3
        return (ours, theirs) if ours and theirs and is_open else None

    def is_edit(self, field: Field, old: CellValue, new: CellValue) -> bool:
        """Whether a value says something else than before. An empty quantity says 1."""
        return _is_edit(field, old, new, field.title in (self.quantity, self.ours.roles.quantity))

    @property
    def deleted(self) -> list[str]:
        """The columns that either side has deleted."""
        kept = {*self.ours.own_columns} & {*self.theirs.own_columns}
        return [
            name
            for name in self.base.own_columns
            if name not in kept and name not in self.typed_copies
        ]

    def typed_in(self, side: Contents) -> list[Field]:
        """A side's columns in which a value can be a difference."""
        return [Field(name) for name in side.own_columns if name not in self.ignored]

    def conflicts(self, we_edited: Names[str], they_edited: Names[str]) -> Iterator[Difference]:
        """What has to be asked, given the deleted columns in which each side entered values."""
        for name in self.renamed_twice:
            change = FieldChange(Field("Heading"), self.our_names[name], name, False)
            yield Difference("changed", name, 0, False, [change], note="Renamed on both sides")
        if rivals := self.rival_quantities:
            change = FieldChange(
                _COUNTING, self.our_names.get(rivals[0], rivals[0]), rivals[1], False
            )
            yield Difference("changed", rivals[0], 0, False, [change], note="Only one can count")
        for name in self.typed_copies:
            note = "The file now has formulas there; tick to drop what you typed"
            yield Difference("removed", name, 0, False, note=note)
        for name in self.deleted:
            is_typed = name not in self.ignored
            if name in self.our_names or (is_typed and name in we_edited):
                yield Difference("removed", name, 0, False, note="Deleted in the file, edited here")
            elif name in self.reworked or (is_typed and name in they_edited):
                yield Difference("added", name, 0, True, note="Deleted here, edited in the file")

    def final_names(self, answers: Iterable[Difference]) -> ColumnNames:
        """What comes of the columns, given the `conflicts` as they were answered."""
        wanted, gone = dict(self.our_names), {*self.deleted, *self.typed_copies}
        for answer in answers:
            if answer.changes and answer.changes[0].field is _COUNTING:
                loser = str(answer.subject if answer.is_ticked else self.theirs.roles.quantity)
                wanted[loser] = f"{wanted.get(loser, loser)} (not counted)"
            elif answer.kind == "changed" and answer.is_ticked:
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
    base: Contents,
    ours: Contents,
    theirs: Contents,
    read_only: Names[str],
    were_read_only: Names[str],
) -> CombinedColumns:
    """Follow each column from `base` to both sides.

    A new one that both have is one column, as are two for the quantity, the value or what was paid.
    """
    base, ours = (under_fixed_columns(side, theirs.roles) for side in (base, ours))
    in_ours, in_theirs = _our_columns(base, ours), follow_columns(base, theirs)
    taken = set(theirs.columns)

    def new_name(name: str) -> str:
        taken.add(name := unused_name(name, taken))
        return name

    base_names = {name: in_theirs.get(name) or new_name(name) for name in base.own_columns}
    names = {new: base_names[old] for old, new in in_ours.items()}
    our_names = {base_names[old]: new for old, new in in_ours.items() if new != old}
    their_new = {fold(name): name for name in theirs.own_columns if name not in in_theirs.values()}
    for name in ours.own_columns:
        if name not in names and fold(name) in their_new:
            names[name] = their_new.pop(fold(name))
    for role in _SUMMED_ROLES:
        mine, other = getattr(ours.roles, role), getattr(theirs.roles, role)
        is_free = mine and other and mine not in names and other not in names.values()
        if is_free and (mine in ours.roles.totals) == (other in theirs.roles.totals):
            names[mine] = other
    names |= {name: new_name(name) for name in ours.own_columns if name not in names}
    twice = [
        name for old, name in in_theirs.items() if name != old and our_names.get(name, name) != name
    ]
    base, ours = renamed(base, base_names), renamed(ours, names)
    were_read_only = {base_names.get(name, name) for name in were_read_only}
    now_read_only = [
        name for name in ours.columns if name in read_only and name not in were_read_only
    ]
    copies = {
        name: new_name(f"{name} (typed)")
        for name in now_read_only
        if _is_typed_in(base, ours, name)
    }
    reworked = {
        name for old, name in in_theirs.items() if name != old and name not in were_read_only
    }
    reworked |= were_read_only.symmetric_difference(read_only).intersection(in_theirs.values())
    return CombinedColumns(
        _with_copies(base, copies),
        _with_copies(ours, copies),
        theirs,
        {*read_only, *were_read_only},
        our_names,
        twice,
        reworked,
        list(copies.values()),
    )


def _our_columns(base: Contents, ours: Contents) -> dict[str, str]:
    """What we call each column that we still have. We know our own renames, and needn't guess."""
    guessed = follow_columns(base, ours)
    now = {name: ours.renamed.get(name, guessed.get(name, "")) for name in base.own_columns}
    # One that was renamed may have taken the name of one that was deleted.
    before = {new: old for old, new in sorted(now.items(), key=lambda pair: pair[0] != pair[1])}
    return {old: new for new, old in before.items() if new in ours.own_columns}


def _is_edit(field: Field, old: CellValue, new: CellValue, is_count: bool) -> bool:
    if is_count:
        old, new = (1 if value is None else value for value in (old, new))
    return not field.agrees(old, new)


def _is_typed_in(base: Contents, ours: Contents, column: str) -> bool:
    before = dict(
        zip(base.keys or (), (card.cells.get(column) for card in base.cards), strict=True)
    )
    return any(
        _is_edit(
            Field(column), before.get(key), card.cells.get(column), column == ours.roles.quantity
        )
        for key, card in zip(ours.keys or (), ours.cards, strict=True)
    )


def _with_copies(side: Contents, copies: Mapping[str, str]) -> Contents:
    """The same with some of its columns a second time, under these names."""
    if not copies:
        return side

    def copied(card: Row) -> Row:
        more = {new: card.cells[old] for old, new in copies.items() if old in card.cells}
        return card.with_cells({**card.cells, **more})

    formats = {new: side.formats[old] for old, new in copies.items() if old in side.formats}
    return replace(
        side,
        cards=list(map(copied, side.cards)),
        columns=(*side.columns, *copies.values()),
        formats={**side.formats, **formats},
    )
