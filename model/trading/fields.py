"""The rules for each field of a card. A check returns the value as a card stores it."""

import math
import re
from collections.abc import Iterable, Mapping
from datetime import date, datetime, time, timedelta
from numbers import Real

from model.trading.errors import CardError

TYPES = ("Magi", "Water", "Fire", "Earth", "Air", "Astral")
MAX_MOVES = 5
MAX_TEXT = 32_767  # What a spreadsheet's cell holds.
MAX_NUMBER = 10**15 - 1  # Spreadsheets keep 15 digits.

Move = tuple[str, int]
CellValue = str | int | float | bool | datetime | date | time | timedelta | None

_TYPE_BY_FOLDED_NAME = {name.casefold(): name for name in TYPES}
_UNSTORABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NO_BREAK_SPACES = str.maketrans("\u00a0\u2007\u202f", "   ")
_BLANKS = " \t\n\r\x85\u00a0\u1680\u2028\u2029\u202f\u205f\u2060\u3000\ufeff" + "".join(
    map(chr, range(0x2000, 0x200C))
)


class Waiting(str):
    """A formula, in a cell whose result only a spreadsheet can work out."""

    __slots__ = ()


def int_if_whole(number: float) -> int | float:
    """A whole number of up to 15 digits as an int, and any other as it is."""
    return int(number) if number.is_integer() and abs(number) < 1e15 else number


def tidy(text: str) -> str:
    """Drop the blanks around `text`, invisible ones too, and make no-break spaces plain."""
    if text.isascii():
        return text.strip(" \t\n\r")
    return text.translate(_NO_BREAK_SPACES).strip(_BLANKS)


def check_name(value: object) -> str:
    """A card's name: text that is not blank."""
    return _label(value, "The name")


def check_move_name(value: object) -> str:
    """A move's name: text that is not blank."""
    return _label(value, "A move's name")


def check_type(value: object) -> str:
    """One of `TYPES`, in any letter case."""
    if isinstance(value, str) and (found := _TYPE_BY_FOLDED_NAME.get(tidy(value).casefold())):
        return found
    raise CardError(f"The type must be {', '.join(TYPES[:-1])} or {TYPES[-1]}.")


def check_hp(value: object) -> int:
    """A whole number from 1 up."""
    return _whole_number(value, 1, "HP")


def check_damage(value: object) -> int:
    """A whole number from 0 up."""
    return _whole_number(value, 0, "A move's damage")


def check_shiny(value: object) -> bool:
    """A bool, 0 or 1."""
    if value in (0, 1):
        return bool(value)
    raise CardError("Shiny must be yes or no (1 or 0).")


def check_moves(value: object) -> tuple[Move, ...]:
    """One to five moves, given as pairs, a mapping or a flat list of names and damages."""
    moves = tuple(
        (check_move_name(name), check_damage(damage))
        for name, damage in _pairs(value)
        if name is not None or damage is not None
    )
    if not 1 <= len(moves) <= MAX_MOVES:
        raise CardError(f"A card needs 1 to {MAX_MOVES} moves, not {len(moves)}.")
    return moves


def check_extra(value: object) -> CellValue:
    """A value in one of the owner's columns: anything that a spreadsheet's cell can hold."""
    if isinstance(value, str):
        return _storable(value, "The text") or None
    if isinstance(value, float) and not math.isfinite(value):
        raise CardError("A workbook cannot hold a number that is not finite.")
    if isinstance(value, int) and value.bit_length() > 1000:
        raise CardError("A workbook cannot hold so large a number.")
    if isinstance(value, datetime | time) and value.tzinfo is not None:
        raise CardError("A workbook cannot hold a time zone.")
    if value is None or isinstance(value, int | float | date | time | timedelta):
        return value
    raise CardError(f"A workbook cannot hold a {type(value).__name__}.")


def check_column(value: object) -> str:
    """The heading of one of the owner's columns."""
    return _label(value, "A column's name")


def _pairs(moves: object) -> list[tuple[object, object]]:
    if isinstance(moves, Mapping):
        return list(moves.items())
    if isinstance(moves, Iterable) and not isinstance(moves, str | bytes):
        items = list(moves)
        if all(isinstance(item, tuple | list) and len(item) == 2 for item in items):
            return items
        if len(items) % 2 == 0 and not any(isinstance(item, tuple | list) for item in items):
            return list(zip(items[::2], items[1::2], strict=True))
    raise CardError("The moves must be pairs of a name and a damage.")


def _label(value: object, subject: str) -> str:
    if value is not None and not isinstance(value, str):
        raise CardError(f"{subject} must be text.")
    if text := _storable(tidy(value or ""), subject):
        return text
    raise CardError(f"{subject} must not be blank.")


def _storable(text: str, subject: str) -> str:
    if not text.isprintable():
        if found := _UNSTORABLE.search(text):
            raise CardError(
                f"{subject} holds the character U+{ord(found[0]):04X}, which a workbook "
                "cannot store. Remove it.",
            )
        text = text.replace("\r\n", "\n").replace("\r", "\n")  # As XML would.
    # Spreadsheets count in UTF-16, where an emoji takes two.
    if len(text) > MAX_TEXT // 2 and len(text.encode("utf-16-le")) > 2 * MAX_TEXT:
        raise CardError(f"{subject} must not be longer than {MAX_TEXT:,} characters.")
    return text


def _whole_number(value: object, lowest: int, subject: str) -> int:
    if type(value) is int and lowest <= value <= MAX_NUMBER:
        return value
    if isinstance(value, Real) and not isinstance(value, bool) and not value < lowest:
        if not value <= MAX_NUMBER:
            raise CardError(f"{subject} must be a whole number of at most 15 digits.")
        if value == (whole := int(float(value))):
            return whole
    raise CardError(f"{subject} must be a whole number from {lowest} up.")
