"""Which formulas formualizer 0.13 can work out.

It gives a wrong result, and no error, for a function that it doesn't know inside `IFERROR`, and for
a range where a function takes one value, as in `SUMPRODUCT(--(LEN(A2:A9)>3))`.
"""

from __future__ import annotations

from collections.abc import Container
from functools import cache
from typing import Any

import formualizer

from model.trading.files.xlsx.references import TOKEN, function_name, parse_area

_ALL, _FIRST, _SECOND = range(256), range(1), range(1, 2)
# By function, the places of the arguments that may be a range or an array.
TAKES_RANGES: dict[str, Container[int]] = {
    name: places
    for places, names in (
        (
            _ALL,
            "SUM SUMSQ SUMPRODUCT PRODUCT AVERAGE AVERAGEA AVEDEV COUNT COUNTA COUNTBLANK MAX MAXA "
            "MIN MINA MEDIAN MODE MODE.SNGL GEOMEAN HARMEAN STDEV STDEVP STDEV.S STDEV.P VAR VARP "
            "VAR.S VAR.P CORREL SLOPE INTERCEPT AND OR XOR CONCAT ROWS COLUMNS ROW COLUMN "
            "FREQUENCY MMULT TRANSPOSE FILTER SORTBY HSTACK VSTACK IF IFERROR IFNA DSUM DCOUNT "
            "DCOUNTA DAVERAGE DMAX DMIN DGET IRR XIRR",
        ),
        (
            _FIRST,
            "INDEX OFFSET LARGE SMALL PERCENTILE PERCENTILE.INC PERCENTILE.EXC QUARTILE "
            "QUARTILE.INC QUARTILE.EXC PERCENTRANK PERCENTRANK.INC TRIMMEAN UNIQUE SORT TAKE DROP "
            "CHOOSECOLS CHOOSEROWS TOCOL TOROW",
        ),
        (_SECOND, "VLOOKUP HLOOKUP MATCH XMATCH RANK RANK.EQ RANK.AVG"),
        (range(1, 3), "LOOKUP XLOOKUP FORECAST FORECAST.LINEAR XNPV"),
        (range(1, 256), "SUBTOTAL NPV"),
        (range(2, 256), "TEXTJOIN AGGREGATE"),
        (range(0, 256, 2), "SUMIF AVERAGEIF COUNTIF COUNTIFS"),
        ({0, *range(1, 256, 2)}, "SUMIFS AVERAGEIFS MAXIFS MINIFS"),
    )
    for name in names.split()
}
_ELEMENT_BY_ELEMENT = {"IF", "IFERROR", "IFNA", "ROW", "COLUMN"}
_GIVES_ARRAY = {
    *("FREQUENCY", "MMULT", "TRANSPOSE", "FILTER", "SORT", "SORTBY", "UNIQUE", "SEQUENCE"),
    *("HSTACK", "VSTACK", "TAKE", "DROP", "CHOOSECOLS", "CHOOSEROWS", "TOCOL", "TOROW"),
}
# These ask about formulas or the file, and the engine is given little more than values.
_ABOUT_THE_FILE = {"ISFORMULA", "FORMULATEXT", "CELL", "INFO", "SHEET", "SHEETS", "ANCHORARRAY"}


class Unsupported(Exception):
    """The engine cannot be trusted with a formula."""


def gives_array(formula: str) -> bool:
    """Whether a formula without names gives several values. Raises `Unsupported`."""
    try:
        return _is_array(formualizer.parse(f"={formula}").to_dict(), {})
    except (formualizer.ParserError, formualizer.TokenizerError, RecursionError) as error:
        raise Unsupported from error


def _is_array(node: dict[str, Any], variables: dict[str, bool]) -> bool:
    match node:
        case {"node_type": "Function", "name": name, "args": arguments}:
            return _is_array_call(function_name(name), arguments, variables)
        case {"node_type": "Reference", "reference": reference}:
            if reference.casefold() in variables:
                return variables[reference.casefold()]
            token = TOKEN.fullmatch(reference)
            if token and token["area"] and "[" not in (token["sheet"] or ""):
                return parse_area(token["area"]).size != 1
        case {"node_type": "BinaryOp", "operator": sign, "left": left, "right": right}:
            sides = _is_array(left, variables), _is_array(right, variables)
            if sign.strip() not in ("", ","):  # An intersection and a union of ranges.
                return any(sides)
        case {"node_type": "UnaryOp", "operand": operand}:
            return _is_array(operand, variables)
        case {"node_type": "Array" | "Literal" | "Omitted" as kind}:
            return bool(kind == "Array")
    raise Unsupported


def _is_array_call(name: str, arguments: list[dict[str, Any]], variables: dict[str, bool]) -> bool:
    # It would take an add-in's `_xll.PRICE` for its own `PRICE`.
    if name in _ABOUT_THE_FILE or name.startswith("_") or not _is_known(name):
        raise Unsupported
    if name == "AGGREGATE" and any(each["node_type"] == "BinaryOp" for each in arguments):
        raise Unsupported
    if name == "LET" and arguments:
        for variable, value in zip(arguments[:-1:2], arguments[1::2], strict=False):
            key = variable.get("reference", "").casefold()
            variables = {**variables, key: _is_array(value, variables)}
        return _is_array(arguments[-1], variables)
    arrays = [at for at, each in enumerate(arguments) if _is_array(each, variables)]
    if not all(at in TAKES_RANGES.get(name, ()) for at in arrays):
        raise Unsupported
    return name in _GIVES_ARRAY or (name in _ELEMENT_BY_ELEMENT and bool(arrays))


@cache
def _is_known(function: str) -> bool:
    """The engine has no list of its functions, but says #NAME? for one that it lacks."""
    workbook = formualizer.Workbook()
    workbook.add_sheet("A")
    try:
        workbook.set_formula("A", 1, 1, f"={function}()")
        result = workbook.evaluate_cell("A", 1, 1)
    except formualizer.ExcelEvaluationError:
        return False
    return not (isinstance(result, dict) and result["kind"] == "Name")
