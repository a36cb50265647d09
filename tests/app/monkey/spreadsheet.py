"""The owner's files, and what another program does to them while they are open."""

import re
import zipfile
from itertools import count

import openpyxl
from PIL import Image

from model.collection import starter_cards
from model.trading import Deck, WorkbookError
from tests.model.trading.owned import SHEET, Ledger, card, find

NOTE = "Noted outside"
_PLAIN_LIST = """Amount,Card Name,Set,Number,Foil,Condition,Price
2,Moth 1,Base,1,foil,Mint,$1.50
1,Ash,Base,2,,Played,$0.25
0,Bog,Jungle,7,,,
3,Ash,Jungle,9,etched,Mint,$12.00
"""
_numbers = count(100)


def write_files(folder, random):
    """Fill the folder, and return the workbook with a title, totals, formulas and more sheets."""
    _write(folder / "starter.xlsx", starter_cards()[:24])
    _write(folder / "friend.csv", [card(1, Qty=7), card(2, Value=9), card(2), card(20, Qty=0)])
    rows = "Name,Type,HP,Shiny,Move 1,Dmg 1\nОгненный дракон,Fire,50,0,Горячее пламя,20\n"
    (folder / "russian.csv").write_bytes(rows.encode("cp1251"))
    (folder / "misspelt.csv").write_text(f"{rows}Ash,Fyre,0,0,Hit,1\n", encoding="utf-8")
    (folder / "plain.csv").write_text(_PLAIN_LIST)
    (folder / "damaged.xlsx").write_bytes((folder / "starter.xlsx").read_bytes()[:900])
    for name, colour in (("Moth 1.png", "teal"), ("moth_4.jpg", "plum")):
        Image.new("RGB", (40, 30), colour).save(folder / name)
    ledger = Ledger(9, is_table=random.random() < 0.5, has_side_block=random.random() < 0.3)
    return ledger.write(folder / "ledger.xlsx")


def read(path, encoding=None):
    deck = Deck()
    deck.inputFromFile(path, encoding=encoding)
    return deck


def edit(path, random):
    """Save the file with a change. Returns the names of the cards touched, or None if it can't."""
    if path.suffix == ".xlsx" and random.random() < 0.25:
        book = openpyxl.load_workbook(path)
        (book["Notes"] if "Notes" in book else book.create_sheet("Notes")).append(
            [f"{NOTE} {next(_numbers)}"]
        )
        book.save(path)  # Without the formulas' results, as a script would leave it.
        return set()
    try:
        deck = read(path)
        touched = random.sample(deck.getCards(), min(len(deck), random.randint(1, 3)))
        for each in touched[:2]:
            each.hp = each.hp % 999 + 1
        for each in touched[2:]:
            deck.rmCard(each)
        if random.random() < 0.5:
            touched.append(card(next(_numbers)).replace(extras={}))
            deck.addCard(touched[-1])
        deck.saveToFile(path)
    except WorkbookError:
        return None
    return {each.name for each in touched}


def surroundings(path):
    """All that the workbook holds beside its cards, in a form that moving rows don't change."""
    book = openpyxl.load_workbook(path)
    found = {
        f"{sheet.title}!{cell.coordinate} {re.sub(r'[$][A-Z]+[$][0-9]+', '', str(cell.value))}"
        for sheet in book.worksheets[1:]
        for row in sheet
        for cell in row
        if cell.value is not None
    }
    with zipfile.ZipFile(path) as archive:
        found |= {name for name in archive.namelist() if re.match("xl/(charts|media)/", name)}
    if SHEET in book:
        sheet = book[SHEET]
        found |= {text for text in ("All that I own", "Beside") if find(sheet, text)}
        if total := find(sheet, "Grand total"):
            found |= {"Grand total", *_sums_of_every_card(sheet, total.row)}
    return found


def _sums_of_every_card(sheet, row):
    cards = find(sheet, "Name").row + 1, row - 1
    for cell in sheet[row]:
        column = cell.column_letter
        if cell.value == "=SUM({0}{1}:{0}{2})".format(column, *cards):
            yield "=SUM of every card"


def _write(path, cards):
    deck = Deck()
    for each in cards:
        deck.addCard(each)
    deck.saveToFile(path)
