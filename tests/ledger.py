"""A collector's own workbook: a title, formula columns, a totals row and a second sheet."""

from pathlib import Path

import xlsxwriter

HEADINGS = ["Name", "Quantity", "Type", "HP", "Shiny", "Move", "Damage", "Value", "Total", "Share"]
ROWS = [("Ash", 2, 12.5), ("Brook", 4, 0.25), ("Cairn", 1, 74)]


def write_ledger(path: Path, note: str | None = None, share: str = "=I{row}/SUM(I$3:I$5)") -> Path:
    """The cards are in rows 3 to 5. `note` stands beside the second."""
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet("Mine")
        sheet.write("A1", "My ledger")
        sheet.write_row("A2", HEADINGS)
        for row, (name, quantity, value) in enumerate(ROWS, 3):
            sheet.write_row(f"A{row}", [name, quantity, "Fire", 50, "no", "Hit", 10, value])
            sheet.write_formula(f"I{row}", f"=B{row}*H{row}", value=quantity * value)
            sheet.write_formula(f"J{row}", share.format(row=row), value=quantity * value / 100)
        sheet.write("A6", "Total")
        sheet.write_formula("I6", "=SUM(I3:I5)", value=100)
        if note:
            sheet.write("M4", note)
        book.add_worksheet("Wishes").write("A1", "A shiny Brook")
    return path
