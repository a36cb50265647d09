"""A small workbook to open."""

from openpyxl import Workbook

HEADINGS = ["Name", "Type", "HP", "Shiny", "Move Name 1", "Damage 1", "Price"]
ROWS = [
    ["Mossback", "Earth", 160, 0, "Shove", 35, 12],
    ["Zéphyr", "Air", 90, 1, "Gust", 75, "ask"],
    ["Puddlehop", "Water", 50, 0, "Splish", 10, 2.5],
    ["Kilnjaw", "Fire", 130, 0, "Bite", 120, None],
    ["Puddlehop", "Water", 50, 0, "Splish", 10, 3],
    ["Puddlehop", "Water", 50, 1, "Splish", 10, 100],
]
NAMES = [row[0] for row in ROWS]


def write_workbook(path, rows=ROWS):
    book = Workbook()
    for row in [HEADINGS, *rows]:
        book.active.append(row)
    book.save(path)
    return path
