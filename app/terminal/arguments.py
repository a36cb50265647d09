"""Argument types and options that the commands share."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable


def whole_number(least: int) -> Callable[[str], int]:
    """An argparse type for whole numbers from `least` up."""

    def parse(text: str) -> int:
        try:
            if (number := int(text)) >= least:
                return number
        except ValueError:
            pass
        raise ArgumentTypeError(f"{text!r} is not a whole number from {least} up")

    return parse


def add_json_option(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON instead of text")


def as_sentence(summary: str) -> str:
    """A command's line in a list, as the description in its own help."""
    return f"{summary[0].upper()}{summary[1:]}."
