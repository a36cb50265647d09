"""Counts, names and lists as they stand in a sentence."""

from collections.abc import Sequence


def counted(count: int, noun: str = "card", plural: str = "") -> str:
    """A count with its noun.

    >>> counted(1), counted(1200), counted(2, "copy", "copies")
    ('1 card', '1,200 cards', '2 copies')
    """
    return f"{count:,} {noun_for(count, noun, plural)}"


def noun_for(count: int, noun: str, plural: str = "") -> str:
    """`noun` if `count` is 1, else its plural, which by default ends in s."""
    return noun if count == 1 else plural or f"{noun}s"


def listed(things: Sequence[str], last: str = "and") -> str:
    """A list in a sentence.

    >>> listed(["charts", "formulas", "macros"])
    'charts, formulas and macros'
    """
    return f" {last} ".join(filter(None, (", ".join(things[:-1]), *things[-1:])))


def listed_briefly(things: Sequence[str], most: int = 5) -> str:
    """A list in a sentence that names only the first `most`.

    >>> listed_briefly(["B2", "B3", "B4", "B5"], 2)
    'B2, B3 and 2 more'
    """
    rest = len(things) - most
    return listed([*things[:most], f"{rest:,} more"] if rest > 0 else things)


def shortened(name: str, letters: int = 24) -> str:
    """A name on one line, short enough for a menu item."""
    name = " ".join(name.split())
    return name if len(name) <= letters else name[: letters - 1].rstrip() + "…"


def ordinal(number: int) -> str:
    """`1st`, `12th`, `1,023rd`."""
    endings = {} if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number:,}{endings.get(number % 10, 'th')}"
