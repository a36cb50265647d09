"""Cards as the tab-separated rows that spreadsheets copy and paste."""

import csv
import io
from collections.abc import Iterable, Sequence

from model.trading import typed
from model.trading.card import Card
from model.trading.errors import CardError, WorkbookError


def cards_to_text(cards: Iterable[Card], columns: Sequence[str] = ()) -> str:
    """One row a card, in the standard layout followed by the owner's `columns`."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    for card in cards:
        moves = [part for move in card.moves for part in move]
        extras = [typed.format_extra(card.extras.get(column)) for column in columns]
        padding = [""] * (10 - len(moves))
        writer.writerow([card.name, card.type, card.hp, int(card.shiny), *moves, *padding, *extras])
    return text.getvalue()


def cards_from_text(text: str, columns: Sequence[str] = ()) -> list[Card]:
    """The cards in pasted rows. Raises `WorkbookError`, which lists the bad cells."""
    cards = []
    for number, row in enumerate(csv.reader(io.StringIO(text), delimiter="\t"), 1):
        row += [""] * (14 - len(row))
        try:
            pairs = zip(row[4:14:2], row[5:14:2], strict=True)
            moves = [(name, typed.parse_damage(hit)) for name, hit in pairs if name or hit]
            extras = dict(zip(columns, map(typed.parse_extra, row[14:]), strict=False))
            hp, shiny = typed.parse_hp(row[2]), typed.parse_shiny(row[3])
            cards.append(Card(row[0], row[1], hp, moves, shiny, extras=extras))
        except CardError as error:
            raise WorkbookError(f"Row {number}: {error}") from error
    return cards
