"""Text as it is searched, sorted and shown."""

from __future__ import annotations

import re
import unicodedata

_ACCENTS = re.compile("[\u0300-\u036f]")
_DIGITS = re.compile("[0-9]+")
# Unicode does not take these apart, but people type them without their stroke or curl.
_PLAIN_FORMS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "’": "'", "‘": "'"}
)


def fold(text: str) -> str:
    """The text without case or accents: `Zéphyr` gives `zephyr`."""
    if text.isascii():
        return text.lower()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return bare if bare.isascii() else bare.translate(_PLAIN_FORMS)


def natural_key(text: str) -> str:
    """A sort key that ignores case and accents and puts `Card 2` before `Card 10`."""
    return _DIGITS.sub(_with_length, fold(text))


def _with_length(match: re.Match[str]) -> str:
    digits = match[0].lstrip("0")
    return f"{len(digits):02}{digits}"


def ordinal(number: int) -> str:
    """`1st`, `12th`, `1,023rd`."""
    endings = {} if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number:,}{endings.get(number % 10, 'th')}"
