"""Checks for values read from the app's own files, which may hold anything that JSON can."""

MAX_COUNT = 10**15

DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)
"""What parsing raises when it is handed JSON of the wrong shape."""


def check_count(value: object, what: str, least: int = 0, most: int = MAX_COUNT) -> int:
    """`value` if it is an int from `least` to `most`; else `ValueError` names `what`."""
    if type(value) is not int or not least <= value <= most:
        raise ValueError(f"The {what} must be a whole number from {least:,} to {most:,}.")
    return value


def check_flag(value: object, what: str) -> bool:
    """`value` if it is true or false; else `ValueError` names `what`."""
    if not isinstance(value, bool):
        raise ValueError(f"The {what} must be true or false.")
    return value


def check_text(value: object, what: str, longest: int = 1000) -> str:
    """`value` if it is text that can be shown; else `ValueError` names `what`."""
    if not isinstance(value, str) or len(value) > longest:
        raise ValueError(f"The {what} must be text of at most {longest:,} characters.")
    if any(letter == "\0" or "\ud800" <= letter <= "\udfff" for letter in value):
        raise ValueError(f"The {what} holds something that is not a character.")
    return value
