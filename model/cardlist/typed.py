"""Values as people type them, in a form or a cell. A parser raises `CardError` or succeeds."""

from collections.abc import Callable
from datetime import date, time

from model.cardlist import fields
from model.cardlist.errors import CardError
from model.values.answers import answer_in
from model.values.cells import CellError, format_extra
from model.values.numbers import AmbiguousNumberError, parse_count


def parse_name(value: object) -> str:
    """A card's name. A spreadsheet turns the name 151 into a number; this turns it back."""
    return fields.check_name(_as_label(value))


def parse_move_name(value: object) -> str:
    """A move's name."""
    return fields.check_move_name(_as_label(value))


def parse_type(value: object) -> str:
    """One of the six types, in any letter case."""
    return fields.check_type(value)


def parse_hp(value: object, decimal_mark: str = ".") -> int:
    """HP, as a number or as text such as "120", "1,200" or "120.0"."""
    return _parse_number(value, decimal_mark, fields.check_hp)


def parse_damage(value: object, decimal_mark: str = ".") -> int:
    """A move's damage, typed like HP."""
    return _parse_number(value, decimal_mark, fields.check_damage)


def parse_shiny(value: object) -> bool:
    """Any usual yes or no, or a finish such as "reverse holo". Nothing at all is no."""
    return fields.check_shiny(answer_in(value))


def _as_label(value: object) -> object:
    if isinstance(value, bool | date | time):
        raise CardError("A name must be text. Type it again after an apostrophe, as in '1-2.")
    return format_extra(value) if isinstance(value, int | float) else value


def _parse_number(value: object, decimal_mark: str, check: Callable[[object], int]) -> int:
    if isinstance(value, float):  # A formula's 119.99999999999999 shows as 120.
        return check(float(format_extra(value)))
    if not isinstance(value, str):
        return check(value)
    if value.isascii() and value.isdigit() and len(value) < 30:
        return check(int(value))
    try:
        number = parse_count(value, decimal_mark)
    except AmbiguousNumberError as error:
        raise CardError(*error.args) from None
    except CellError:
        return check(value)
    return check(number)
