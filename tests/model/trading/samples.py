"""Cards, and files of them made without the code under test."""

import zipfile

import openpyxl
import pytest

from model.trading import Card, Deck, WorkbookError

HEADINGS = ["Name", "Type", "HP", "Shiny"] + [
    f"{word} {slot}" for slot in range(1, 6) for word in ("Move Name", "Damage")
]
CARDS = [
    Card("Pyrelark", "Fire", 110, [("Flare", 30), ("Smoulder", 0)], True),
    Card("Brumeuse Fée", "Water", 1500, [("Drizzle, Drip", 45)], False),
    Card("Cairn", "Earth", 300, [("A", 1), ("B", 2), ("C", 3), ("D", 4), ("E", 5)], False),
]
SHEET = "xl/worksheets/sheet1.xml"


def row_of(card):
    moves = [part for move in card.moves for part in move]
    return [card.name, card.type, card.hp, int(card.shiny), *moves] + [None] * (10 - len(moves))


def table():
    return [list(HEADINGS), *map(row_of, CARDS)]


def write_xlsx(path, rows, adjust=None, **other_sheets):
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.active.append(row)
    for name, other_rows in other_sheets.items():
        sheet = workbook.create_sheet(name)
        for row in other_rows:
            sheet.append(row)
    if adjust:
        adjust(workbook.active)
    workbook.save(path)
    return path


def as_text(rows, separator=","):
    def field(value):
        text = "" if value is None else str(value)
        return f'"{text}"' if separator in text else text

    return "".join(separator.join(map(field, row)) + "\r\n" for row in rows)


def rewrite(path, part, change):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    changed = change(parts[part])
    assert changed != parts[part]
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in (parts | {part: changed}).items():
            archive.writestr(name, data)
    return path


def deck_of(cards):
    deck = Deck()
    for card in cards:
        deck.addCard(card)
    return deck


def load(path, **options):
    deck = Deck()
    deck.inputFromFile(path, **options)
    return deck


def cards_in(path, **options):
    return load(path, **options).getCards()


def refusal(path, **options):
    deck = deck_of(CARDS[:1])
    with pytest.raises(WorkbookError) as caught:
        deck.inputFromFile(path, **options)
    assert deck.getCards() == CARDS[:1]
    assert path.name in str(caught.value)
    return caught.value


def bad_cells(path):
    return [problem.cell for problem in refusal(path).problems]
