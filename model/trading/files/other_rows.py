"""Tell the rows that people put around their cards from cards that are incomplete."""

import re

from model.trading.errors import CardError
from model.trading.fields import TYPES, tidy
from model.trading.files.layout import Layout
from model.trading.files.rows import Cell, Row
from model.trading.typed import parse_shiny

_TYPE_WORDS = frozenset(kind.casefold() for kind in TYPES)
_TOTAL_WORDS = frozenset(
    re.split(
        " ",
        "total totals subtotal subtotals sum sums average averages avg mean median count max "
        "maximum min minimum summary summe gesamt totaal totale somme suma σ",
    )
)
_GROUP_WORDS = _TYPE_WORDS | frozenset(
    re.split(
        " ",
        "grand sub overall all of the my for in card cards deck collection type types hp "
        "damage shiny move moves value price paid row rows",
    )
)
_WORD = re.compile(r"[^\W\d_]+")
_NUMBER = re.compile(r"[-+]?\d[\d.,' ]*")
_RULE = re.compile(r"[-=_*~—–+:\s]+")


def is_type(value: Cell) -> bool:
    """Whether a cell names one of the six types."""
    return isinstance(value, str) and tidy(value).casefold() in _TYPE_WORDS


def resembles_card(row: Row) -> bool:
    """Whether a row has a card's makings, in whichever columns."""
    values = row.cells.values()
    return (
        any(map(is_type, values))
        and sum(map(_is_number, values)) >= 2
        and sum(map(_is_text, values)) >= 3
    )


def is_blank(row: Row, layout: Layout) -> bool:
    """Whether a row holds just a ruled line, or an unticked Shiny box ready for a new card."""
    return all(
        (isinstance(value, str) and _RULE.fullmatch(value))
        or (column == layout.shiny and _says_no(value))
        for column, value in row.cells.items()
    )


def is_aside(row: Row, layout: Layout, hp_so_far: int) -> bool:
    """Whether a row is surely not a card: a total, or nothing but the owner's columns."""
    cells = row.cells
    filled = cells.keys() & layout.standard
    if not filled or (filled == {layout.shiny} and _says_no(cells[layout.shiny])):
        return not resembles_card(row)
    if is_type(cells.get(layout.type)) and layout.name in cells:
        return False
    if any(_is_text(cells.get(at)) and not _says_total(cells[at]) for at, _ in layout.moves):
        return False
    if any(map(_says_total, cells.values())):
        return True
    unnamed = layout.name not in cells and layout.type not in cells
    return row.has_sum or (unnamed and str(cells.get(layout.hp)) == str(hp_so_far))


def is_remark(row: Row, layout: Layout) -> bool:
    """Whether a row could as well be a title or a note as the beginning of a card."""
    cells = row.cells
    if len(cells) > 1 and is_type(cells.get(layout.type)):
        return False
    return (
        len(cells.keys() & layout.standard) <= 2
        and not _is_number(cells.get(layout.hp))
        and not any(name in cells and damage in cells for name, damage in layout.moves)
        and any(map(_is_text, cells.values()))
    )


def reads_as_note(row: Row, apart: bool) -> bool:
    """Whether a remark is worded as no card's name is. Less will do `apart` from the cards."""
    text = " ".join(tidy(str(value)) for value in row.cells.values())
    words = set(_WORD.findall(text.casefold()))
    return (
        len(text.split()) >= (2 if apart else 5)
        or text.startswith(("#", "*", "//", "("))
        or text.endswith(":")
        or words <= _GROUP_WORDS
        or bool(re.match(r"(?i)(notes?|source|(last )?updated|exported|generated)\b", text))
    )


def _says_no(value: Cell) -> bool:
    try:
        return not parse_shiny(value)
    except CardError:
        return False


def _says_total(value: Cell) -> bool:
    words = set(_WORD.findall(value.casefold())) if isinstance(value, str) else set()
    return bool(words & _TOTAL_WORDS) and words <= _TOTAL_WORDS | _GROUP_WORDS


def _is_number(value: Cell) -> bool:
    if isinstance(value, str):
        return bool(_NUMBER.fullmatch(tidy(value)))
    return isinstance(value, int | float)


def _is_text(value: Cell) -> bool:
    return isinstance(value, str) and not _is_number(value) and not _RULE.fullmatch(value)
