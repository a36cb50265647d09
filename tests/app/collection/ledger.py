"""A collector's workbook, with quantities, sets, amounts and a formula."""

from openpyxl import Workbook

from tests.app.collector import Collector

HEADINGS = ["Name", "Type", "HP", "Shiny", "Move Name 1", "Damage 1"]
HEADINGS += ["Quantity", "Set", "Number", "Condition", "Value", "Paid", "Picture", "Total"]
ROWS = [
    ["Mossback", "Earth", 160, 0, "Shove", 35, 3, "Base", "1/9", "Mint", 4, 1.5],
    ["Kilnjaw", "Fire", 130, 0, "Bite", 120, 1, "Base", "2/9", "Mint", 25, None],
    ["Puddlehop", "Water", 50, 0, "Splish", 10, 2, "Tide", 3, "Mint", None, 1],
    ["Zephyr", "Air", 90, 1, "Gust", 75, 0, "Base", "5/9", "Played", 90, None],
]


def write_ledger(path):
    book = Workbook()
    book.active.append(HEADINGS)
    for number, row in enumerate(ROWS, start=2):
        book.active.append([*row, None, f"=G{number}*K{number}"])
        book.active[f"K{number}"].number_format = '"£"0.00'
    book.save(path)
    return path


def open_ledger(launch, path):
    app = Collector(launch(file=path))
    app.wait_until(lambda: len(app.cards) == len(ROWS) and app.view.winfo_ismapped())
    return app
