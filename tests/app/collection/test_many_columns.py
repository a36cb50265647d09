"""A collection with as many of the owner's columns as a file may have."""

import pytest

from model.drafts import Field
from model.spreadsheet.limits import MAX_COLUMNS
from model.trading import Card
from tests.app.collector import Collector

pytestmark = pytest.mark.slow

VALUES = {f"Mine {number}": number for number in range(1, MAX_COLUMNS - 14 + 1)}
LAST = list(VALUES)[-1]


@pytest.fixture
def wide(launch):
    app = Collector(launch("collection"))
    newt = Card("Newt", "Water", 40, {"Splash": 15}, False, extras=VALUES)
    app.files.collection.add([newt, newt.replace(extras={LAST: 0})], "Add")
    app.wait_until(lambda: app.shows("2 cards selected"))
    return app


def test_the_editor_reaches_any_column_and_keeps_those_it_does_not_show(wide):
    def edit(editor):
        wide.on_dialog(lambda _: wide.type(f"{LAST}\n"))
        wide.click("Another column…")
        field = editor.form.entries[Field("extra", LAST)]
        assert field.get() == str(VALUES[LAST])
        wide.wait_until(lambda: 0 < field.winfo_rooty() < editor.footer.winfo_rooty())
        wide.type("7\n")

    wide.click_row(0)
    wide.on_dialog(edit)
    wide.press("Return")
    assert wide.cards[0].extras == {**VALUES, LAST: 7}


def test_the_table_scrolls_to_the_last_column_and_draws_only_those_in_sight(wide):
    wide.click("Table")
    wide.view.sideways.scroll_by(10**9)
    wide.settle()
    texts = wide.texts(wide.view)
    assert {LAST, str(VALUES[LAST]), "Splash 15"} <= set(texts) and len(texts) < 50


def test_the_pane_says_what_it_leaves_out(wide):
    assert {"Mine 50, sum", "Not summed", "16,320 columns"} <= set(wide.texts())
    wide.click_row(0)
    assert {"Mine 50", "More in the table", "16,320 columns"} <= set(wide.texts())
    wide.click_row(1)
    assert wide.shows(LAST) and not wide.shows("More in the table")


def test_the_menus_list_a_few_columns_and_offer_the_rest(wide):
    assert len(wide.screen.commands_by_id["view.sort_by"].children()) < 30
    wide.on_dialog(lambda _: wide.type(f"{LAST}\n"))
    wide.choose("View", "Sort by", "Another column…")
    assert wide.screen.browser.card_at(0).extras == {LAST: 0}
    wide.on_dialog(lambda _: wide.press("Down", "Return"))
    wide.choose("Edit", "Delete column", "Another column…")
    assert wide.files.collection.own_columns[:2] == ("Mine 1", "Mine 3")
    assert wide.shows("Deleted column Mine 2.")
