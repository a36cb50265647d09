"""The formulas in the owner's columns, and the results that can be worked out from one card."""

from __future__ import annotations

import math
import operator
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from model.trading.card import Card, standard_values
from model.trading.fields import CellValue, Waiting, int_if_whole

Expression = float | tuple[int] | tuple[str, "Expression", "Expression"]
"""A number, the place of one of the formula's inputs, or an operator and its two sides."""

SUM = "SUM"
"""The operator that adds one more of a SUM's terms."""

_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
_OPERATORS[SUM] = operator.add


@dataclass(frozen=True)
class Formula:
    """A cell's formula. It has an `expression` if it is plain arithmetic on its own row.

    `inputs` are the cells of that row which it reads: as read from a sheet, by column or heading;
    in a collection, by place among the standard columns or by the name of one of the owner's.
    `last_row_read` is the lowest other row of the sheet that it may read, or 0.
    """

    text: str
    inputs: tuple[int | str, ...] = ()
    expression: Expression | None = None
    last_row_read: int = 0

    def result(self, values: Sequence[object]) -> CellValue:
        """What it gives for these inputs, or else that it waits for the spreadsheet."""
        try:
            if self.expression is not None:
                number = float(f"{_value_of(self.expression, values):.15g}")
                if math.isfinite(number):
                    return int_if_whole(number)
        except (ArithmeticError, TypeError, ValueError):
            pass
        return Waiting(self.text)

    def inputs_of(self, card: Card) -> list[CellValue]:
        standard = standard_values(card)
        return [card.extras.get(at) if isinstance(at, str) else standard[at] for at in self.inputs]


Formulas = Mapping[str, Formula]
"""The owner's columns that are worked out by a formula, by name."""


def worked_out(card: Card, before: Card | None, formulas: Formulas) -> Card:
    """A new or edited card, without any result that its changes have made stale."""
    for _ in formulas:  # One formula may read another, in any order.
        changes = {
            column: result
            for column, formula in formulas.items()
            if (result := _result_for(card, before, column, formula)) != card.extras.get(column)
        }
        if not changes:
            break
        card = card.replace(extras={**card.extras, **changes})
    return card


def reading_other_cards(formulas: Formulas) -> Iterable[str]:
    """The columns in which an edit of any card may change the results of all."""
    return (column for column, formula in formulas.items() if formula.last_row_read)


def _result_for(card: Card, before: Card | None, column: str, formula: Formula) -> CellValue:
    inputs = formula.inputs_of(card)
    if before is not None and not formula.last_row_read:
        old_inputs, old = formula.inputs_of(before), before.extras.get(column)
        if inputs == old_inputs:
            return old
        if _is_typed_over(old, formula.result(old_inputs)):
            return old
    return formula.result(inputs)


def _is_typed_over(value: CellValue, result: CellValue) -> bool:
    if value is None:  # The row has no formula.
        return not isinstance(result, Waiting)
    both_numbers = isinstance(value, int | float) and isinstance(result, int | float)
    return both_numbers and not math.isclose(value, result, abs_tol=1e-9)  # type: ignore[arg-type]


def _value_of(expression: Expression, values: Sequence[object]) -> float:
    if isinstance(expression, float):
        return expression
    if len(expression) == 1:
        return float(values[expression[0]] or 0)  # type: ignore[arg-type]
    sign, left, right = expression
    if sign == SUM and _is_text_cell(right, values):
        raise ValueError("SUM passes over text, where + would read it as a number.")
    result: float = _OPERATORS[sign](_value_of(left, values), _value_of(right, values))
    return result


def _is_text_cell(term: Expression, values: Sequence[object]) -> bool:
    return isinstance(term, tuple) and len(term) == 1 and isinstance(values[term[0]], str | bool)
