"""Differences, each with a tick that says whether to take theirs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from model.cardlist.row import Row
from model.collection.collection import Formats
from model.collection.merge.fields import MOVES, Field
from model.values.cells import UncalculatedFormula

Kind = Literal["unclear", "added", "changed", "removed"]
KINDS: tuple[Kind, ...] = ("unclear", "added", "changed", "removed")

_MOST_VALUES_DESCRIBED = 8


@dataclass(slots=True, eq=False)
class FieldChange:
    """One field's value on each side."""

    field: Field
    ours: Any
    theirs: Any
    is_ticked: bool


class Candidate(NamedTuple):
    """A card that an unclear one may be, the last being `NONE_OF_THESE`; or a worded `answer`."""

    place: int | None
    card: Row | None
    answer: str = ""


NONE_OF_THESE = Candidate(None, None)


@dataclass(slots=True, eq=False)
class Difference:
    """What would happen to a card, or to the column of this name, if it were ticked.

    A changed card is ticked while any of its `changes` is, and an unclear one while it has a
    `choice` among its `candidates`. `place` tells the difference's maker which card it is.
    """

    kind: Kind
    subject: Row | str
    place: int
    is_ticked: bool
    changes: Sequence[FieldChange] = ()
    candidates: Sequence[Candidate] = ()
    choice: Candidate | None = None
    note: str = ""
    copies: int = 0
    most_copies: int = 0
    """Where fewer `copies` may be taken than it offers."""

    @property
    def adds_a_card(self) -> bool:
        return self.kind == "added" or self.choice is NONE_OF_THESE

    @property
    def copies_added(self) -> int:
        """How many cards it brings. A wanted card counts as one."""
        card = self.subject
        if self.most_copies:
            return self.copies
        return card.quantity or 1 if self.adds_a_card and isinstance(card, Row) else 0


class Line(NamedTuple):
    """A line of the list: a difference, or one of its parts."""

    difference: Difference
    part: FieldChange | Candidate | None = None

    @property
    def is_ticked(self) -> bool:
        if isinstance(self.part, Candidate):
            return self.difference.choice is self.part
        return (self.part or self.difference).is_ticked


class Checklist:
    """Differences in the order of `KINDS`, after any that go `first`, and their lines."""

    def __init__(
        self,
        differences: Iterable[Difference],
        formats: Formats,
        first: Callable[[Difference], bool] = lambda _: False,
        has_single_answers: bool = True,
    ) -> None:
        """With `has_single_answers`, one card cannot be the answer to two questions."""
        self._has_single_answers = has_single_answers
        self.differences = sorted(differences, key=lambda each: KINDS.index(each.kind))
        self.differences.sort(key=first, reverse=True)
        self.formats = formats
        self.totals = Counter(each.kind for each in self.differences)
        self.lines = [
            Line(each, part)
            for each in self.differences
            for part in (None, *each.changes, *each.candidates)
        ]

    def ticked(self) -> list[Difference]:
        return [each for each in self.differences if each.is_ticked]

    def toggle(self, line: Line) -> None:
        """Do what a click on this line does."""
        difference, part = line
        if isinstance(part, FieldChange):
            part.is_ticked = not part.is_ticked
            difference.is_ticked = any(change.is_ticked for change in difference.changes)
        elif difference.kind != "unclear":
            _tick(difference, not difference.is_ticked)
        elif part is None and difference.is_ticked:
            _tick(difference, False)
        else:
            self._choose(difference, part or difference.candidates[-1])

    def take_copies(self, difference: Difference, step: int) -> None:
        """Take one more of a difference's copies, or with -1 one fewer."""
        if difference.most_copies:
            copies = (difference.copies if difference.is_ticked else 0) + step
            difference.is_ticked = copies > 0
            difference.copies = min(copies, difference.most_copies) if copies > 0 else 1

    def tick_all(self, is_ticked: bool) -> None:
        """Tick or untick everything. An unclear card is never answered on the owner's behalf."""
        for each in self.differences:
            if each.kind != "unclear" or not is_ticked:
                _tick(each, is_ticked)

    def describe(self, card: Row, briefly: bool = False) -> str:
        """What tells a card from others of its name, its set and number first."""
        own = [
            name
            for name, value in card.extras.items()
            if name != card.roles.picture_column and not isinstance(value, UncalculatedFormula)
        ][:_MOST_VALUES_DESCRIBED]
        roles = card.roles
        telling = roles.set, roles.number, roles.language, roles.condition
        printing = [name for name in telling if name and name in card.cells]
        own = list(dict.fromkeys([*printing, *(name for name in own if name != roles.quantity)]))
        texts = {name: Field(name).text(card.cells[name], self.formats) for name in own}
        # A bare number would say nothing.
        parts = [
            (f"{name} " if texts[name][:1].isdigit() else "") + texts.pop(name) for name in printing
        ]
        parts += ["Shiny"] if card.shiny else []
        if not briefly:
            cells = [f"{name} {text}" for name, text in texts.items()]
            moves = MOVES.text(card.moves, self.formats)
            parts += (
                [f"{card.type}, {card.hp:,} HP", *cells, moves]
                if card.roles.is_standard and card.is_creature
                else cells
            )
        return " · ".join(parts)

    def _choose(self, difference: Difference, choice: Candidate) -> None:
        if choice.card and self._has_single_answers:
            for other in self.differences:
                if other.choice and other.choice.card and other.choice.place == choice.place:
                    _tick(other, False)
        difference.choice, difference.is_ticked = choice, True


def unclear(card: Row, place: int, places: Iterable[int], others: Sequence[Row]) -> Difference:
    """The unanswered question which of `others`, at these `places`, a card is."""
    candidates = [*(Candidate(at, others[at]) for at in places), NONE_OF_THESE]
    return Difference("unclear", card, place, False, candidates=candidates)


def _tick(difference: Difference, is_ticked: bool) -> None:
    difference.is_ticked, difference.choice = is_ticked, None
    for change in difference.changes:
        change.is_ticked = is_ticked
