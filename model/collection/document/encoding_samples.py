"""What a text file looks like in each encoding, so that its owner can tell which is right."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress

from model.words import shortened

_SAMPLES = 3
_LINES_SEARCHED = 100
_BETWEEN_CELLS = re.compile('[,;\t|"]')


def encoding_samples(data: bytes, encodings: Iterable[str]) -> dict[str, list[str]]:
    """A few of the names that are not ASCII, for each encoding that can read the whole file.

    >>> encoding_samples(b"Name,HP\\nF\\xe9e,10\\n", ["cp1252", "cp1251", "utf-8"])
    {'cp1252': ['Fée'], 'cp1251': ['Fйe']}
    """
    foreign = b"\n".join(line for line in data.splitlines() if not line.isascii())
    samples = {}
    for encoding in encodings:
        with suppress(UnicodeError):
            lines = foreign.decode(encoding).split("\n", _LINES_SEARCHED)[:_LINES_SEARCHED]
            samples[encoding] = list(dict.fromkeys(map(_first_foreign_cell, lines)))[:_SAMPLES]
    return samples


def _first_foreign_cell(line: str) -> str:
    return shortened(next((cell for cell in _BETWEEN_CELLS.split(line) if not cell.isascii()), ""))
