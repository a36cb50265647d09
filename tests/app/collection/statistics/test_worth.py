import pytest

from model.trading import Card
from tests.app.collector import Collector

pytestmark = pytest.mark.slow


def pick(app, figures, index):
    app.click(figures.canvas, 20, figures.centre_of(index))


def test_worth_goes_by_copies_and_a_group_filters(ledger):
    ledger.shortcut("i")
    page = ledger.screen.view.statistics.worth
    ledger.wait_until(lambda: "£37.00" in ledger.texts(page))
    assert {
        *("£6.50", "+£7.50", "4 cards; 2 more have no value", "Of the 3 cards with both amounts")
    } <= set(ledger.texts(page))
    assert [line.name for line in page.most_valuable.lines] == ["Kilnjaw", "Mossback"]
    menu = page.nametowidget(page.grouping_button["menu"])
    menu.invoke(menu.index("Set"))
    ledger.wait_until(lambda: [line.name for line in page.groups.lines] == ["Base", "Tide"])
    pick(ledger, page.groups, 1)
    assert ledger.shown() == ["Puddlehop"]
    ledger.wait_until(lambda: ledger.shows("None of these has a value"))


def test_a_card_that_the_filter_hides_is_not_lacking(ledger):
    ledger.shortcut("i")
    ledger.click("Binder")
    page = ledger.screen.view.statistics.binder
    ledger.wait_until(lambda: ledger.shows("2 of 9"))
    pick(ledger, page.list, 1)
    assert ledger.shows("1 of 3") and ledger.shows("By its highest number")
    ledger.screen.narrow_filter(text="moss")
    ledger.wait_until(lambda: [line.figures for line in page.list.lines] == [["2/9"]])


def test_without_the_columns_the_pages_say_what_to_do(launch):
    app = Collector(launch("collection"))
    app.edit(Card("Newt", "Water", 40, {"Splash": 15}, False))
    app.wait_until(lambda: app.view.winfo_ismapped())
    app.shortcut("i")
    for tab, advice in (
        ("Worth", "Add a column named Value"),
        ("Binder", "Add a column named Set"),
    ):
        app.click(tab)
        app.wait_until(lambda advice=advice: app.shows(advice) and app.is_enabled("Add a column…"))
