"""Find and replace, in names, moves and the text in the owner's columns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from model.cardlist.errors import CardError
from model.cardlist.row import Row
from model.cardlist.typed import parse_move_name
from model.collection.collection import Collection
from model.collection.columns.column import MOVES, Column
from model.collection.columns.kinds import CHOICE, IDENTIFIER, TEXT
from model.collection.columns.typing_in import CellInput
from model.collection.editing.cells import settable_columns
from model.collection.editing.edits import describe
from model.collection.editing.new_cards import edited_cards
from model.values.cells import CellError, CellValue, check_extra
from model.words import shortened


class Replacement(NamedTuple):
    """Without a `column` it looks in all of `searchable_columns`."""

    find: str
    by: str
    column: Column | None = None
    match_case: bool = False
    whole_cell: bool = False


class Hit(NamedTuple):
    """A text that would change."""

    column: Column
    before: str
    after: str


@dataclass
class Outcome:
    """What a replacement would do: the cards it changes, and the copies that have each hit."""

    cards: list[Row] = field(default_factory=list)
    hits: dict[Hit, int] = field(default_factory=dict)
    problem: str = ""


def searchable_columns(collection: Collection) -> list[Column]:
    """The columns that can hold text to replace."""
    name, *others = settable_columns(collection)
    own = (each for each in others if each.title not in collection.roles.fixed_columns)
    return [name, MOVES, *own] if collection.roles.is_standard else [name, *own]


class Replacer:
    """Makes one replacement, or tells what it would do. Numbers and dates are left alone."""

    def __init__(self, collection: Collection, wanted: Replacement) -> None:
        self._collection, self._wanted = collection, wanted
        literal = re.escape(wanted.find) or "(?!)"  # An empty search never matches.
        flags = 0 if wanted.match_case else re.IGNORECASE
        self._pattern = re.compile(rf"\A{literal}\Z" if wanted.whole_cell else literal, flags)
        self._columns = {wanted.column} if wanted.column else set(searchable_columns(collection))
        self._own = {each.title: each for each in self._columns if each != MOVES}
        self._values: dict[Hit, CellValue] = {}

    def preview(self, version_ids: Sequence[int]) -> Outcome:
        """What `replace` would do."""
        outcome = Outcome()
        for card in self._collection.cards_of(version_ids):
            if hits := self._hits(card):
                outcome.cards.append(card)
            for hit in hits:
                outcome.hits[hit] = outcome.hits.get(hit, 0) + card.quantity
                try:
                    self._value(hit)
                except CellError as error:
                    outcome.problem = outcome.problem or str(error)
        return outcome

    def replace(self, version_ids: Sequence[int]) -> str | None:
        """Make it one edit. Returns what it calls the cards that changed, or raises `CardError`."""
        cards = edited_cards(self._collection, version_ids, self._replaced)
        which = describe(self._collection.cards_of(cards))
        label = f"Replace {shortened(self._wanted.find)} in {which}"
        self._collection.replace(cards, label, all_differ=True)
        return which if cards else None

    def _hits(self, card: Row) -> list[Hit]:
        texts: list[tuple[Column, str]] = [
            (self._own[title], value)
            for title, value in card.cells.items()
            if isinstance(value, str) and title in self._own
        ]
        texts[1:1] = [(MOVES, move) for move, _ in card.moves]
        found = (
            Hit(column, text, self._pattern.sub(lambda _: self._wanted.by, text))
            for column, text in texts
            if self._pattern.search(text) and column in self._columns
        )
        return list(dict.fromkeys(hit for hit in found if hit.after != hit.before))

    def _value(self, hit: Hit) -> CellValue:
        if hit not in self._values:
            column = hit.column
            try:
                if column == MOVES:
                    self._values[hit] = parse_move_name(hit.after)
                elif self._collection.kind_of(column.title) in (
                    TEXT,
                    CHOICE,
                    IDENTIFIER,
                ):
                    self._values[hit] = check_extra(hit.after.strip())
                else:
                    self._values[hit] = CellInput.of(self._collection, column.title).value(
                        hit.after
                    )
            except CellError as error:
                where = f"{shortened(hit.before)} in {shortened(column.title)}"
                raise CardError(f"{where}: {error}") from None
        return self._values[hit]

    def _replaced(self, card: Row) -> Row | None:
        hits = self._hits(card)
        for hit in hits:
            if hit.column != MOVES:
                card = card.with_value(hit.column.title, self._value(hit))
        if moves := {hit.before: self._value(hit) for hit in hits if hit.column == MOVES}:
            card = card.replace(
                moves=[(moves.get(name, name), damage) for name, damage in card.moves]
            )
        return card if hits else None
