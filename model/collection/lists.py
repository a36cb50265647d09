"""Lists inside a collection, kept in each card's own cell as `Burn deck ×2; For trade`."""

import re
from collections.abc import Mapping
from functools import lru_cache

from model.values.cells import CellValue, format_extra
from model.values.text import fold

# A spreadsheet's user has no × on the keyboard.
_ITEM = re.compile(r"(.*?)(?:\s*[×*]\s*|\s+[xX]\s?)([0-9]{1,9})", re.DOTALL)


@lru_cache(maxsize=1024)
def lists_in(cell: CellValue) -> Mapping[str, int]:
    """How many copies each list asks for, by its name.

    >>> lists_in("Burn deck ×2; For trade;burn DECK x1")
    {'Burn deck': 3, 'For trade': 1}
    """
    found: dict[str, int] = {}
    spellings: dict[str, str] = {}
    for item in re.split("[;\n]", format_extra(cell)):
        counted = _ITEM.fullmatch(item := " ".join(item.split()))
        name, copies = (counted[1], int(counted[2])) if counted and counted[1] else (item, 1)
        if name and copies:
            name = spellings.setdefault(fold(name), name)
            found[name] = found.get(name, 0) + copies
    return found


def copies_in_list(cell: CellValue, name: str) -> int:
    """How many copies a cell puts in the list of this name, in any letter case."""
    return sum(copies for each, copies in lists_in(cell).items() if fold(each) == fold(name))


def lists_cell(lists: Mapping[str, int]) -> str | None:
    """The cell that `lists_in` reads as these lists."""
    items = (
        f"{name} ×{copies}" if copies > 1 or _ITEM.fullmatch(name) else name
        for name, copies in lists.items()
        if copies > 0
    )
    return "; ".join(items) or None


def lists_of_both(ours: CellValue, theirs: CellValue) -> CellValue:
    """Our cell, with what theirs asks for beyond it.

    >>> lists_of_both("Burn deck ×2; Binder", "burn deck x3; For trade")
    'Burn deck ×3; Binder; For trade'
    """
    more = lists_cell({n: asked - copies_in_list(ours, n) for n, asked in lists_in(theirs).items()})
    return lists_cell(lists_in(f"{format_extra(ours)};{more}")) if more else ours
