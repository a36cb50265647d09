"""The roles and kinds of a table's columns while the owner looks them over."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from model.cardlist.choices import TableChoices, headings_in
from model.cardlist.fields import MAX_MOVES
from model.cardlist.records import Contents, Origin, Reading
from model.cardlist.roles import CREATURE_ROLES, MOVE_ROLES, ROLES, Roles, infer_roles
from model.cardlist.row import evidence_of
from model.collection.collection import Collection
from model.collection.columns.column import Column, column_of
from model.collection.columns.kinds import KINDS, Kind
from model.collection.columns.role_kinds import kind_by_role
from model.collection.merge.columns import renamed
from model.collection.statistics.summary import figures_of
from model.spreadsheet.edges import Block
from model.spreadsheet.formulas import Inputs
from model.words import counted

_MOST_BLOCKS = 4


class Outcome(NamedTuple):
    """Such as `384 cards in 200 rows`, and `value $120.60`."""

    cards: str
    figures: Sequence[str]


class ColumnSetup:
    """Each choice gives a new one. `inputs` are the columns that each column's formulas read."""

    def __init__(self, contents: Contents, kinds: Mapping[str, Kind], inputs: Inputs) -> None:
        self.contents, self.kinds, self._inputs = contents, dict(kinds), inputs

    @classmethod
    def of(cls, reading: Reading) -> ColumnSetup:
        placement = reading.origin.placement
        return cls(
            reading.contents, kinds_in(reading.origin), placement.inputs if placement else {}
        )

    @property
    def roles(self) -> Roles:
        return self.contents.roles

    def titles(self) -> list[str]:
        """The columns to look over: the names, those with a role or a claim to one, the rest."""
        roles = self.roles
        marked = {*roles.by_role().values(), *(c for _, rivals in roles.undecided for c in rivals)}
        return [roles.name, *sorted(self.contents.own_columns, key=lambda c: c not in marked)]

    def column(self, title: str) -> Column:
        return column_of(self._collection, title)

    def role_of(self, title: str) -> str | None:
        return next((role for role, each in self.roles.by_role().items() if each == title), None)

    def roles_for(self, title: str, may_name: bool) -> list[str]:
        """The roles that a column may be given. The names always need a column."""
        roles = self.roles
        if title in roles.fixed_columns:
            return []
        if roles.is_standard:
            return [role for role in ROLES if role not in CREATURE_ROLES]
        moves = MOVE_ROLES[: 2 * min(len(roles.moves) + 1, MAX_MOVES)]
        return [role for role in (*ROLES, *moves) if may_name or role != "name"]

    def can_choose_kind(self, title: str) -> bool:
        settled = kind_by_role(title, self.roles, self.column(title).kind)
        return settled is None and title != self.roles.lists

    def with_role(self, title: str, role: str | None) -> ColumnSetup:
        """The column with this role, or with none. The role that it had goes to no other."""
        chosen = {each: column for each, column in self.roles.chosen if column != title}
        if had := self.role_of(title):
            chosen[had] = None
        return self._with_chosen(chosen | ({role: title} if role else {}))

    def without(self, role: str) -> ColumnSetup:
        """With no column in this role."""
        return self._with_chosen({**dict(self.roles.chosen), role: None})

    def with_kind(self, title: str, kind: Kind | None) -> ColumnSetup:
        """None leaves the kind to be told from the column's values."""
        kinds = {each: known for each, known in self.kinds.items() if each != title}
        return ColumnSetup(self.contents, kinds | ({title: kind} if kind else {}), self._inputs)

    def settled(self) -> ColumnSetup:
        """With no column in the roles that are still in doubt, as the owner has seen them."""
        doubts = dict.fromkeys(role for role, _ in self.roles.undecided)
        return self._with_chosen(dict(self.roles.chosen) | doubts) if doubts else self

    @cached_property
    def outcome(self) -> Outcome:
        held = self._collection
        totals = held.summed_columns.totals_of((card, card.quantity) for card in held.cards)
        rows = f" in {counted(len(held), 'row')}" if totals.copies != len(held) else ""
        figures = [figure.words for figure in figures_of(held, totals)]
        return Outcome(counted(totals.copies) + rows, figures)

    def applied_to(self, reading: Reading) -> Reading:
        """The reading that it was made of, with its choices."""
        origin, contents = reading.origin, self.contents
        if not reading.has_headings:  # It will be saved anew, under headings that say their roles.
            titles = {title: role_label(role) for role, title in self.roles.by_role().items()}
            contents = renamed(contents, titles)
        placement = origin.placement and replace(
            origin.placement, cards=contents.cards, roles=contents.roles
        )
        origin = replace(origin, placement=placement)
        choices = choices_of(origin, self.roles, self.kinds)
        return replace(reading, contents=contents, origin=replace(origin, choices=choices))

    @cached_property
    def _collection(self) -> Collection:
        held = Collection.of(self.contents)
        held.chosen_kinds = self.kinds
        return held

    def _with_chosen(self, chosen: Mapping[str, str | None]) -> ColumnSetup:
        contents = self.contents
        evidence = evidence_of(contents.cards, contents.formats, self._inputs)
        known = self.roles._replace(chosen=tuple(chosen.items()))
        roles = infer_roles(contents.columns, evidence, known)
        cards = [card.with_roles(roles) for card in contents.cards]
        return ColumnSetup(replace(contents, cards=cards, roles=roles), self.kinds, self._inputs)


def role_label(role: str) -> str:
    return "HP" if role == "hp" else role.capitalize()


def kinds_in(origin: Origin) -> dict[str, Kind]:
    """The kinds that the owner has chosen for a file's columns."""
    return {title: KINDS[key] for title, key in origin.choices.kinds.items() if key in KINDS}


def choices_of(origin: Origin, roles: Roles, kinds: Mapping[str, Kind]) -> TableChoices:
    """Those by which a file is read with these roles and kinds again."""
    placement = origin.placement
    return replace(
        origin.choices,
        sheet=origin.sheet,
        headings=headings_in(placement.headings) if placement else origin.choices.headings,
        name=None if roles.is_standard else roles.name,
        roles=dict(roles.chosen),
        kinds={title: kind.key for title, kind in kinds.items()},
    )


def blocks_to_show(origin: Origin) -> list[Block]:
    """The blocks of cells beside a table in which the owner has a say, the guesses first."""
    blocks = origin.placement.edges.blocks if origin.placement else ()
    return sorted((b for b in blocks if b.label), key=lambda b: not b.is_guess)[:_MOST_BLOCKS]


def choices_without_unticked(reading: Reading) -> TableChoices | None:
    """Those that leave out the blocks which were read though they stay put. None if none was."""
    origin = reading.origin
    labels = [b.label for b in blocks_to_show(origin) if b.is_read and not b.moves]
    if not labels:
        return None
    choices = choices_of(origin, reading.contents.roles, kinds_in(origin))
    return replace(choices, blocks={**choices.blocks, **dict.fromkeys(labels, False)})


def with_blocks_settled(reading: Reading) -> Reading:
    """The reading once the owner has seen its blocks, which are then no guesses."""
    origin, seen = (
        reading.origin,
        {b.label: b.moves for b in blocks_to_show(reading.origin) if b.is_guess},
    )
    if not seen or origin.placement is None:
        return reading
    edges = origin.placement.edges
    blocks = [replace(b, is_guess=False, cells=()) if b.label in seen else b for b in edges.blocks]
    placement = replace(origin.placement, edges=replace(edges, blocks=blocks))
    choices = replace(origin.choices, blocks={**origin.choices.blocks, **seen})
    return replace(reading, origin=replace(origin, placement=placement, choices=choices))


def needs_looking_over(reading: Reading) -> bool:
    """Whether the owner should see a file's columns before it is opened."""
    is_unsure = any(b.is_guess and b.has_known_heading for b in blocks_to_show(reading.origin))
    is_new = not reading.is_remembered and (is_unsure or not reading.contents.roles.is_standard)
    return is_new or reading.is_guess or bool(reading.contents.roles.undecided)
