"""The owner's columns that only a spreadsheet can set: formulas, and cells beside the table."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from model.trading import Card
from model.trading.card import with_extras
from model.trading.fields import Waiting
from model.trading.files.headings import STANDARD_HEADINGS
from model.trading.files.placement import Placement
from model.trading.formulas import (
    SUM,
    Expression,
    Formula,
    Formulas,
    reading_other_cards,
    worked_out,
)

_SIGNS = {"*": "×", "/": "÷", "-": "−", "+": "+"}


@dataclass(frozen=True)
class ReadOnlyColumns:
    """`names` has the present name of each column that has or feeds a formula, by the file's."""

    formulas: Formulas = field(default_factory=dict)
    beside: tuple[str, ...] = ()
    names: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, placement: Placement | None) -> ReadOnlyColumns:
        if placement is None:
            return cls()
        formulas = placement.formulas
        inputs = (at for each in formulas.values() for at in each.inputs if isinstance(at, str))
        names = {name: name for name in (*formulas, *inputs) if name}
        return cls(formulas, tuple(placement.columns_beside), names)

    @property
    def columns(self) -> set[str]:
        return {*self.formulas, *self.beside}

    def __contains__(self, column: object) -> bool:
        return column in self.formulas or column in self.beside

    def renamed(self, names: Mapping[str, str]) -> ReadOnlyColumns:
        """The same columns, after those in `names` have got new names."""
        formulas = {
            names.get(column, column): replace(
                each, inputs=tuple(names.get(str(at), at) for at in each.inputs)
            )
            for column, each in self.formulas.items()
        }
        now = {in_file: names.get(name, name) for in_file, name in self.names.items()}
        return ReadOnlyColumns(formulas, self.beside, now)

    def is_reserved(self, name: str, renaming: str | None) -> bool:
        """Whether a column that took this name would be mistaken for one that a formula uses."""
        return any(name in pair and pair[1] != renaming for pair in self.names.items())

    def waiting(self, columns: Collection[str]) -> frozenset[str]:
        """The formulas that wait for all cards after an edit which leaves these `columns`."""
        unknown = {
            *reading_other_cards(self.formulas),
            *set(self.names.values()).difference(columns),
        }
        for _ in self.formulas:  # One formula may read another, in any order.
            unknown.update(
                [c for c, each in self.formulas.items() if unknown.intersection(each.inputs)]
            )
        return frozenset(unknown.intersection(self.formulas, columns))

    def settled(self, card: Card, before: Card | None, columns: Collection[str]) -> Card:
        """An edited or new card with its own results, whatever it brought for these columns."""
        old = before.extras if before else {}
        kept = {name: value for name, value in old.items() if name in self}
        given = {
            name: value
            for name, value in card.extras.items()
            if name not in self and (not isinstance(value, Waiting) or value is old.get(name))
        }
        if (extras := given | kept) != card.extras:
            card = with_extras(card, extras)
        formulas = {
            name: each
            for name, each in self.formulas.items()
            # Where a whole column waits, an edited card needs no mark of its own.
            if name in columns and not (before and each.last_row_read)
        }
        return worked_out(card, before, formulas)

    def describe(self, column: str) -> str:
        """Where a column's values come from, such as `= Quantity × Value`."""
        if (formula := self.formulas.get(column)) is None:
            return "Beside the table in the spreadsheet"
        return (
            formula.text
            if formula.expression is None
            else f"= {_spelled(formula, formula.expression)}"
        )


def without_waiting(card: Card, waiting: Collection[str]) -> Card:
    """The card without the results that are not known: in `waiting` columns, or its own."""
    extras = {
        name: value
        for name, value in card.extras.items()
        if name not in waiting and not isinstance(value, Waiting)
    }
    return card if len(extras) == len(card.extras) else with_extras(card, extras)


def _spelled(formula: Formula, part: Expression, within: str = "") -> str:
    if isinstance(part, float):
        return f"{part:.15g}"
    if len(part) == 1:
        source = formula.inputs[part[0]]
        return source if isinstance(source, str) else STANDARD_HEADINGS[source]
    sign, left, right = part
    if sign == SUM:
        return _spelled(formula, right if left == 0 else ("+", left, right), within)
    text = f"{_spelled(formula, left, sign)} {_SIGNS[sign]} {_spelled(formula, right, sign)}"
    return text if not within or within == sign in "+*" else f"({text})"
