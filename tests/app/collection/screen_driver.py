"""The Collection screen with a small workbook open, and ways to look at it."""

from openpyxl import Workbook

from app.collection.views.rows import MOD_KEY
from app.widgets.commands import IS_MAC

SHIFT, MOD = 0x1, 0x8 if IS_MAC else 0x4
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


class Collector:
    """A Driver that also knows the Collection screen."""

    def __init__(self, driver):
        self.driver = driver
        self.screen = driver.window.screen

    def __getattr__(self, name):
        return getattr(self.driver, name)

    @property
    def view(self):
        view = self.screen.view
        return view.gallery if view.gallery.winfo_ismapped() else view.table

    @property
    def cards(self):
        return self.screen.open_collection.collection.cards

    def shown(self):
        browser = self.screen.browser
        return [card.name for card in browser.collection.cards_of(browser.view.rows)]

    def selected(self):
        browser = self.screen.browser
        return [card.name for card in browser.collection.cards_of(browser.selected_entries)]

    def shortcut(self, *keys):
        self.press(*(f"{MOD_KEY}-{key}" for key in keys))

    def click_row(self, row, **how):
        self.click(self.view.canvas, *self.view.middle_of(row), **how)

    def click_heading(self, title):
        header = self.screen.view.table.header
        span = next(span for span in header.spans if span.column.title == title)
        self.click(header, (span.left + span.right) / 2 - header.canvasx(0), 10)
