"""The numbers that make a game repeatable: a deal of War or of the duel, a seed at Craps."""

from random import Random

_DRAWN_NUMBERS = 10**9


def draw_number() -> int:
    """A fresh deal number or seed, short enough to pass on to a friend."""
    return Random().randrange(_DRAWN_NUMBERS)


def parse_deal_number(text: str) -> int:
    """Read a typed deal number, which may be written "#1,234", or raise ValueError."""
    digits = "".join(text.split()).removeprefix("#").replace(",", "")
    if not digits.isdecimal():
        raise ValueError("A deal number is a whole number from 0 up, such as 7.")
    try:
        return int(digits)
    except ValueError:
        raise ValueError("That deal number is too long.") from None


def whole_number(value: object, what: str, least: int = 0) -> int:
    """Return `value` if it is an int from `least` up, else raise a ValueError naming `what`."""
    if isinstance(value, bool) or not isinstance(value, int) or value < least:
        raise ValueError(f"The {what} must be a whole number from {least} up, not {value!r}.")
    return value
