"""Fills in a new card from one of the same name that the collection has."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from model.cardlist.row import Row
from model.collection.collection import Collection
from model.collection.columns.column import column_of
from model.collection.columns.kinds import CHOICE, YES_NO
from model.collection.query.index import twin_key
from model.drafts import NAME, CellInputs, Draft, Field
from model.values.text import fold
from model.words import shortened

SHINY, TYPE = Field("shiny"), Field("type")

_MOST_ROWS_COMPARED = 200


class Known(NamedTuple):
    """The row that is most like a draft, and a sentence on what is owned of it."""

    version_id: int
    card: Row
    sentence: str


class Autofill:
    """Follows one new card, from the form as it `start`s. It never changes what was typed."""

    def __init__(self, collection: Collection, own: CellInputs, start: Draft) -> None:
        self._collection, self._own = collection, own
        self._start = self._last = _flat(start)
        self._set = Field("extra", collection.roles.set or "")
        self._typed = {NAME}
        self.known: Known | None = None
        self.picture: str | None = None

    @cached_property
    def names(self) -> list[str]:
        """The collection's names in alphabetical order."""
        versions = self._collection.versions
        return [versions[self._rows[name][0]].name for name in sorted(self._rows)]

    def for_next_card(self, start: Draft) -> "Autofill":
        """A set that was typed stays as typed. One that was filled in is only a preference."""
        autofill = Autofill(self._collection, self._own, start)
        if self._set in self._typed and start.texts.get(self._set):
            autofill._typed.add(self._set)
        return autofill

    def follow(self, draft: Draft) -> Draft:
        """The draft, filled in as its name now calls for. Sets `known` and `picture`."""
        now = _flat(draft)
        self._typed.update(field for field, text in now.items() if text != self._last.get(field))
        typed = {field: now[field] for field in self._typed}
        self.known = self._most_alike(typed)
        self.picture, filled = None, {}
        if self.known:
            theirs = self._texts(self.known.card)
            filled = {field: text for field, text in theirs.items() if field.kind != "extra"}
            number = Field("extra", self._collection.roles.number or "")
            if all(_agreement(typed, theirs, each) for each in (self._set, number, SHINY)):
                filled |= {
                    each: text for each, text in theirs.items() if text and self._is_printed(each)
                }
                self.picture = self.known.card.picture
        self._last = now | self._start | filled | typed
        texts = {field: self._last[field] for field in draft.texts}
        return Draft(self._last[TYPE], bool(self._last[SHINY]), texts)

    @cached_property
    def _rows(self) -> dict[str, list[int]]:
        rows = defaultdict(list)
        for version_id, card in zip(
            self._collection.version_ids, self._collection.cards, strict=True
        ):
            rows[fold(card.name)].append(version_id)
        return rows

    def _texts(self, card: Row) -> dict[Field, str]:
        return _flat(Draft.of(card, list(self._own), self._own))

    def _is_printed(self, field: Field) -> bool:
        """Whether all copies of a printing share this column, unlike what was paid for one."""
        roles = self._collection.roles
        if field.kind != "extra" or field.which in (roles.condition, roles.lists):
            return False
        is_choice = self._own[str(field.which)].kind is CHOICE
        return is_choice or field.which in (roles.set, roles.number, roles.value)

    def _most_alike(self, typed: Mapping[Field, str]) -> Known | None:
        name = fold(typed[NAME].strip())
        if not name or not (rows := self._rows.get(name)):
            return None
        versions = self._collection.versions
        kept = {
            field: text for field, text in self._start.items() if field.kind == "extra" and text
        }
        kept.pop(Field("extra", self._collection.roles.quantity or ""), None)
        liked = kept | dict(typed)

        def likeness(version_id: int) -> tuple[int, ...]:
            card = versions[version_id]
            theirs = self._texts(card)
            printing = (_agreement(liked, theirs, each) for each in (self._set, SHINY))
            agreed = sum(_agreement(liked, theirs, field) for field in liked)
            return *printing, agreed, not card.shiny, card.quantity

        version_id = max(rows[:_MOST_ROWS_COMPARED], key=likeness)
        return Known(version_id, versions[version_id], self._sentence(version_id, rows))

    def _sentence(self, version_id: int, rows: list[int]) -> str:
        collection, roles = self._collection, self._collection.roles
        card, namesakes = collection.versions[version_id], collection.cards_of(rows)
        ignored = collection.read_only.columns
        printing = twin_key(card, ignored)
        owned = sum(
            each.quantity
            for each in namesakes
            if each == card and twin_key(each, ignored) == printing
        )
        others = sum(each.quantity for each in namesakes) - owned
        titles = filter(None, (roles.set, roles.condition, roles.value))
        marks = [
            "shiny" if card.shiny else "",
            *(column_of(collection, each).text(card) for each in titles),
        ]
        which = ", ".join(shortened(mark, 16) for mark in marks if mark)
        start = f"You own {owned:,}" if owned else "You want this one"
        return (
            start + (f" ({which})" if which else "") + (f" and {others:,} more" if others else "")
        )


def next_draft(collection: Collection, blank: Draft, last: Draft | None) -> Draft:
    """The form for a new card: one copy, with the type, set and condition of the `last`."""
    roles, texts = collection.roles, dict(blank.texts)
    if (quantity := Field("extra", roles.quantity or "")) in texts:
        texts[quantity] = "Yes" if collection.kind_of(str(quantity.which)) is YES_NO else "1"
    if last is None:
        return blank._replace(texts=texts)
    kept = (Field("extra", title or "") for title in (roles.set, roles.condition))
    texts |= {field: last.texts[field] for field in kept if field in texts}
    return Draft(last.type, False, texts)


def _flat(draft: Draft) -> dict[Field, str]:
    return {**draft.texts, TYPE: draft.type, SHINY: "shiny" if draft.shiny else ""}


def _agreement(typed: Mapping[Field, str], theirs: Mapping[Field, str], field: Field) -> bool:
    """Whether nothing else was typed in this field."""
    return field not in typed or fold(typed[field].strip()) == fold(theirs.get(field, ""))
