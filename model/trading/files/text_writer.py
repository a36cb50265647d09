"""Cards as delimited text in which no cell runs as a formula."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from model.trading.card import Card
from model.trading.fields import MAX_MOVES, CellValue
from model.trading.files.own_columns import as_text
from model.trading.files.text_dialect import decimal_mark_for, is_plain, needs_guard

# Spreadsheets may split at any of these, whichever separator was meant.
_NEEDS_QUOTES = re.compile(r'[",;\t\r\n|]|^ ')


def standard_values(card: Card) -> list[CellValue]:
    """A card's values under the fourteen standard headings."""
    values: list[CellValue] = [card.name, card.type, card.hp, int(card.shiny)]
    for move in card.moves:
        values += move
    return values + [None, None] * (MAX_MOVES - len(card.moves))


def text_line(values: Iterable[CellValue], separator: str) -> str:
    """One row of text and whole numbers, without its line ending."""
    return separator.join([_field(value) for value in values])


def card_lines(
    cards: Iterable[Card], columns: Sequence[str], formats: Mapping[str, str], separator: str
) -> Iterator[str]:
    """A row for each card, without its line ending."""
    mark = decimal_mark_for(separator)
    for card in cards:
        fields = [text_line(standard_values(card), separator)]
        for column in columns:
            value = card.extras.get(column)
            is_text = isinstance(value, str)
            fields.append(_field(value) if is_text else as_text(value, formats.get(column), mark))
        yield separator.join(fields)


def _field(value: CellValue) -> str:
    if not isinstance(value, str):
        return "" if value is None else str(value)
    if not is_plain(value) and needs_guard(value):
        value = f"'{value}"
    return '"' + value.replace('"', '""') + '"' if _NEEDS_QUOTES.search(value) else value
