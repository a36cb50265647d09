"""The question how many copies a row has, when both sides have changed that."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from model.cardlist.row import Row
from model.collection.editing.new_cards import with_copies
from model.collection.merge.checklist import Candidate, Difference
from model.words import counted


class CountQuestion(NamedTuple):
    """Each candidate's `place` is a number of copies. The first stands unless another is picked."""

    difference: Difference
    column: str

    def answered(self, card: Row, theirs: Row) -> Row:
        """The combined card, which has the first candidate's count, with the one that is picked."""
        first, choice = self.difference.candidates[0], self.difference.choice
        if choice is None or choice is first or choice.place is None:
            return card
        if choice.place != theirs.quantity:
            return with_copies(card, self.column, choice.place, theirs.roles)
        for column in (self.column, *theirs.roles.totals):
            if column in card.cells or column in theirs.cells:
                card = card.with_value(column, theirs.cells.get(column))
        return card


def changed_on_both_sides(
    card: Row, place: int, column: str, base: int, ours: int, theirs: int
) -> CountQuestion | None:
    """None if only one count is possible, as when both sides took away the only copy."""
    reasons = {theirs: "as in the file"} if ours != theirs else {}
    reasons = {ours: "as you have it" if reasons else "it is the same change, made twice"} | reasons
    if (both := ours + theirs - base) >= 0:
        reasons[both] = (
            f"both changes count ({ours - base:+,} here, {theirs - base:+,} in the file)"
        )
    note = f"{column} was {base:,}; now {ours:,} here and {theirs:,} in the file"
    return _question(card, place, column, reasons, note) if len(reasons) > 1 else None


def deleted_on_both_sides(
    card: Row, place: int, column: str, left: int, gone: int
) -> CountQuestion:
    """A side that deleted a row like this one may have moved its copies here."""
    reasons = {left: "the same copies went", left - gone: "other copies went on each side"}
    return _question(card, place, column, reasons, "A row like it was deleted here and in the file")


def added_in_a_new_row(card: Row, place: int, column: str, same: int) -> CountQuestion:
    """As many as `same` of the copies that we added to a row may be those in the file's new row."""
    reasons = {
        card.quantity: "the file's new row holds other copies",
        card.quantity - same: "the file's new row holds what you added",
    }
    return _question(card, place, column, reasons, f"{column} raised here, a row added in the file")


def _question(
    card: Row, place: int, column: str, reasons: Mapping[int, str], note: str
) -> CountQuestion:
    answers = [
        Candidate(copies, None, f"{counted(copies)}: {reason}")
        for copies, reason in reasons.items()
    ]
    asked = Difference("unclear", card, place, True, (), answers, answers[0], note)
    return CountQuestion(asked, column)
