"""Workbooks as collectors keep them, made without the code under test, and a look at them."""

import io
import shutil
import subprocess
import zipfile
from dataclasses import dataclass

import openpyxl
import pytest
from PIL import Image
from xlsxwriter import Workbook
from xlsxwriter.utility import xl_col_to_name, xl_range_abs

from model.trading import TYPES, Card

HEADINGS = ("Name", "Qty", "Type", "HP", "Shiny", "Move 1", "Dmg 1", "Set", "Value", "Total")
SHEET = "Jo's cards"
QUOTED = "'Jo''s cards'"
YELLOW = "FFFFFF00"


def card(number, moves=1, **extras):
    extras = {"Qty": number % 4 + 1, "Set": "Base", "Value": number + 0.25, **extras}
    attacks = [(f"Hit {each}", number + each) for each in range(moves)]
    return Card(
        f"Moth {number}", TYPES[number % 6], 10 + number, attacks, number % 2, extras=extras
    )


@dataclass(frozen=True)
class Ledger:
    """Moth 1 is yellow, Moth 2 has a comment and Moth 3 a link, if there are so many cards."""

    count: int = 6
    top: int = 2
    left: int = 0
    headings: tuple = HEADINGS
    is_table: bool = False
    has_totals: bool = True
    has_side_block: bool = False
    yes_no: tuple = ("Yes", "No")

    def column(self, heading):
        return self.left + self.headings.index(heading)

    def cells(self, heading):
        return xl_range_abs(
            self.top + 1, self.column(heading), self.top + self.count, self.column(heading)
        )

    def write(self, path):
        with Workbook(path) as book:
            sheet = book.add_worksheet(SHEET)
            self._write_cards(book, sheet)
            self._write_surroundings(book, sheet)
            self._write_other_sheets(book)
        return path

    def _write_cards(self, book, sheet):
        money, yellow = (
            book.add_format(f) for f in ({"num_format": "£0.00"}, {"bg_color": "#FFFF00"})
        )
        last, right = self.top + self.count, self.left + len(self.headings) - 1
        sheet.write_row(self.top, self.left, self.headings, book.add_format({"bold": True}))
        if self.is_table:
            columns = [{"header": heading} for heading in self.headings]
            options = {"name": "Owned", "columns": columns, "total_row": self.has_totals}
            sheet.add_table(self.top, self.left, last + self.has_totals, right, options)
        else:
            sheet.autofilter(self.top, self.left, last, right)
        for number in range(self.count):
            row, each = self.top + 1 + number, card(number)
            values = (each.name, each.type, each.hp, self.yes_no[not each.shiny], *each.moves[0])
            named = dict(
                zip(("Name", "Type", "HP", "Shiny", "Move 1", "Dmg 1"), values, strict=True)
            )
            for heading, value in {**named, **each.extras}.items():
                style = yellow if number == 1 else money if heading == "Value" else None
                sheet.write(row, self.column(heading), value, style)
            quantity, value = (
                f"{xl_col_to_name(self.column(h))}{row + 1}" for h in ("Qty", "Value")
            )
            formula = (
                "=Owned[[#This Row],[Qty]]*Owned[[#This Row],[Value]]"
                if self.is_table
                else f"={quantity}*{value}"
            )
            sheet.write_formula(row, self.column("Total"), formula, money, worth([each]))
            if number == 2:
                sheet.write_comment(row, self.column("Name"), "bent")
            if number == 3:
                sheet.write_url(row, self.column("Set"), "internal:Notes!A1", string="Base")

    def _write_surroundings(self, book, sheet):
        right, total = self.left + len(self.headings) - 1, worth(map(card, range(self.count)))
        if self.top:
            sheet.merge_range(0, self.left, 0, right, "All that I own")
        if self.has_totals:
            row, cells = self.top + self.count + 1, self.cells("Total").replace("$", "")
            sheet.write(row, self.column("Name"), "Grand total")
            sheet.write_formula(row, self.column("Total"), f"=SUM({cells})", None, total)
        if self.has_side_block:
            sheet.write(self.top + 1, right + 2, "Beside")
            sheet.write_formula(
                self.top + 1, right + 3, f"=SUM({self.cells('Total')})", None, total
            )
        first = f"${xl_col_to_name(self.column('Value'))}{self.top + 2}"
        rule = {
            "type": "formula",
            "criteria": f"={first}>3",
            "format": book.add_format({"bold": 1}),
        }
        sheet.conditional_format(self.cells("Name").replace("$", ""), rule)
        sheet.conditional_format(
            self.cells("Value").replace("$", ""), {"type": "data_bar", "bar_solid": True}
        )
        sheet.data_validation(
            self.cells("Set").replace("$", ""), {"validate": "list", "source": ["Base"]}
        )
        sheet.print_area(0, self.left, self.top + self.count, right)
        sheet.set_column(self.column("Set"), self.column("Set"), 33)

    def _write_other_sheets(self, book):
        cards = list(map(card, range(self.count)))
        book.define_name("Counts", f"={QUOTED}!{self.cells('Qty')}")
        summary = book.add_worksheet("Summary")
        totals = "Owned[Total]" if self.is_table else f"{QUOTED}!{self.cells('Total')}"
        summary.write_formula("A1", "=SUM(Counts)", None, sum(c.extras["Qty"] for c in cards))
        summary.write_formula("A2", f"=SUM({totals})", None, worth(cards))
        summary.write_formula("A3", "=A2*2", None, 2 * worth(cards))
        summary.write_formula("A4", "=6*7", None, 42)
        chart = book.add_chart({"type": "column"})
        chart.add_series({"values": f"={QUOTED}!{self.cells('Total')}"})
        summary.insert_chart("C2", chart)
        notes, picture = book.add_worksheet("Notes"), io.BytesIO()
        notes.write_formula("A1", "=1+1", None, 2)
        Image.new("RGB", (4, 4)).save(picture, "PNG")
        notes.insert_image("C2", "logo.png", {"image_data": picture})


def worth(cards):
    return sum(each.extras["Qty"] * each.extras["Value"] for each in cards)


def find(sheet, text):
    return next((cell for row in sheet for cell in row if cell.value == text), None)


def parts(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def through_libreoffice(paths, folder):
    """The workbooks as LibreOffice saves them again, with its results."""
    if not shutil.which("soffice"):
        pytest.skip("LibreOffice is missing: install the package libreoffice-calc")
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", folder, *paths]
    subprocess.run(command, check=True, capture_output=True, timeout=600)
    return [folder / path.with_suffix(".xlsx").name for path in paths]


def results(path):
    return openpyxl.load_workbook(path, data_only=True)
