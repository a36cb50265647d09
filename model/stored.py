"""Types for the values in the app's own files, which `msgspec.convert` holds them to.

The files are read and written by `json`, as a path in them need not be valid Unicode.
"""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from msgspec import Meta

MAX_COUNT = 10**15

DAMAGE = (ValueError, TypeError, LookupError, ArithmeticError, RecursionError)
"""What parsing raises when it is handed JSON of the wrong shape."""

PRINTABLE = Meta(pattern=r"\A[^\0\ud800-\udfff]*\Z")
"""Text that Tk can show."""

Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
PositiveCount = Annotated[int, Meta(ge=1, le=MAX_COUNT)]
DealNumber = Annotated[int, Meta(ge=0)]
Text = Annotated[str, PRINTABLE, Meta(max_length=1000)]
CellText = Annotated[str, PRINTABLE, Meta(max_length=32_767)]
PathText = Annotated[str, Meta(max_length=32_767)]  # On Windows; other systems allow less.


def one_of(choices: Iterable[str]) -> Meta:
    """Constrain a `str` to these choices."""
    return Meta(pattern=rf"\A(?:{'|'.join(map(re.escape, choices))})\Z")


def as_path(text: str) -> Path:
    """A stored path, or `ValueError` if no file could have it."""
    if not Path(text).name or b"\0" in os.fsencode(text):
        raise ValueError("No file can have this name.")
    return Path(text)
