"""Parses pasted Python, after repairing damage from copying. Nothing is compiled or run."""

import ast
import re
import warnings
from collections.abc import Iterator

from model.hand.listings import listed_face

LONGEST_TEXT = 100_000

_CODE = re.compile(r"\bassert\b|\bPlayerHand\b|\.(put|delete)[ \t]*\(")
_PLAIN_LETTERS = str.maketrans("\u2018\u2019\u201c\u201d\xa0\r", "''\"\" \n")
# Where a web page has put the next statement on the same line.
_LOST_LINE_BREAK = re.compile(r"""(?<=[)"'])[ \t]+(?=assert\b|\w+\.\w+\(|\w+ = )""")


def plain_text(text: str) -> str:
    """The text with plain quotes, spaces and line ends; `ValueError` if it is too long."""
    if len(text) > LONGEST_TEXT:
        raise ValueError("That text is too long. Paste one test at a time.")
    return text.replace("\r\n", "\n").translate(_PLAIN_LETTERS)


def is_code(text: str) -> bool:
    """Whether the text looks like code that uses a hand, even if it is invalid."""
    return _CODE.search(text) is not None


def has_assert(code: str) -> bool:
    """Whether an `assert` stands outside the comments."""
    return re.search(r"(?m)^[^#\n]*\bassert\b", code) is not None


def split_off_output(text: str) -> tuple[str, list[str]]:
    """The code, and the lines of a printed listing that follows it."""
    lines = text.split("\n")
    end = len(lines)
    while end and (listed_face(lines[end - 1]) or not lines[end - 1].strip()):
        end -= 1
    return "\n".join(lines[:end]), [line.strip() for line in lines[end:] if line.strip()]


def parse(code: str) -> list[ast.stmt]:
    """The statements, with the text's own line numbers. A `ValueError` names a bad line.

    >>> len(parse(">>> hand.put('D', 'A') hand.put('S', 'K')"))
    2
    """
    errors = []
    for attempt in _mended(code):
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # Such as for an unknown escape in a string.
                return ast.parse(attempt).body
        except SyntaxError as error:
            errors.append(error)
        except (RecursionError, MemoryError):
            raise ValueError("The code is nested too deeply.") from None
    furthest = max(errors, key=lambda error: error.lineno or 1)
    raise ValueError(f"Line {furthest.lineno or 1} is not Python: {furthest.msg}.")


def _mended(code: str) -> Iterator[str]:
    code = re.sub(r"\\[ \t]+(?=\S)", "", re.sub(r"\\[ \t]+\n", "\\\\\n", code))
    code = re.sub(r"(?m)^(>>>|\.\.\.) ", "", code)
    yield code
    # Lines from inside a function are indented, but the selection may begin at the first word.
    if margin := re.search(r"(?m)^[ \t]+(?=\S)", code):
        yield re.sub(f"(?m)^{margin[0]}", "", code)
    yield _LOST_LINE_BREAK.sub("; ", code)
