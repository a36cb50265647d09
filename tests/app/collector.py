"""Drives the window for tests of the collection."""

from app.document.share_dialog import Offer
from app.widgets.input.keys import IS_MAC
from app.widgets.tasks.jobs import ProgressDialog
from model.collection.columns.column import columns_of
from model.collection.export.listing import Listing
from model.collection.query.browser import Browser
from tests.model.trading.samples import CARDS

SHIFT, MOD = 0x1, 0x8 if IS_MAC else 0x4


class Collector:
    """A Driver that also knows the open collection and the Collection screen."""

    def __init__(self, driver):
        self.driver = driver
        self.screen = driver.window.screen
        self.files = driver.window.open_collection

    def __getattr__(self, name):
        return getattr(self.driver, name)

    @property
    def view(self):
        view = self.screen.view
        return view.gallery if view.gallery.winfo_ismapped() else view.table

    @property
    def cards(self):
        return list(self.files.collection.cards)

    def edit(self, card=CARDS[0]):
        self.files.collection.add([card], "Add a card")

    def share(self, form=None, rows=slice(None)):
        """Open the Share dialog on these rows of the collection."""
        self.files.finish_calculation()
        browser = Browser(self.files.collection)
        listing = Listing.of(browser, "Cards", self.files.collection.version_ids[rows])
        self.files.share(Offer(listing, form=form))

    def shown(self):
        browser = self.screen.browser
        return [card.name for card in browser.collection.cards_of(browser.view.rows)]

    def selected(self):
        browser = self.screen.browser
        return [card.name for card in browser.collection.cards_of(browser.selected_version_ids)]

    def shortcut(self, *keys):
        self.press(*(f"Mod-{key}" for key in keys))

    def click_row(self, row, **how):
        self.click(self.view.canvas, *self.view.middle_of(row), **how)

    def across(self, title):
        """The x of the middle of one of the table's columns."""
        spans = self.screen.view.table.spans.in_sight()
        return next((each.left + each.right) // 2 for each in spans if each.column.title == title)

    def click_heading(self, title, **how):
        self.click(self.screen.view.table.header, self.across(title), 10, **how)

    def pick(self, rows, key):
        """Click a row of a `PickList`, scrolling to it first."""
        rows.reveal(key)
        self.settle()
        self.click(rows.canvas, *rows.middle_of(key))

    def go_to(self, place):
        """Click a place in the rail."""
        if not self.screen.rail.winfo_viewable():
            self.click("Lists")
        self.pick(self.screen.rail.places, place)

    def filter_by(self, title, *values):
        """Choose a column in the filter popover, and tick these of its values."""
        popover = self.screen.filters
        if not popover.is_open:
            self.click("Filter")
        columns = columns_of(self.files.collection)
        self.pick(popover.columns, next(column for column in columns if column.title == title))
        for value in values:
            self.pick(popover.editor.values, value)

    def answers(self, *replies):
        """Reply to each coming question with a button's text, or a function. Gives their texts."""
        shown = []

        def poll(replies):
            dialog = self.dialog()
            if dialog is None or isinstance(dialog, ProgressDialog):
                self.window.after(5, poll, replies)
                return
            try:
                self.settle()
                shown.append(" ".join(self.texts(dialog)))
                replies[0]() if callable(replies[0]) else self.click(replies[0])
            finally:
                if dialog.winfo_exists():
                    dialog.destroy()
            if replies[1:]:
                self.window.after(5, poll, replies[1:])

        self.window.after(5, poll, replies)
        return shown
