from model.collection import Filter, starter_cards
from model.collection.query.browser import Browser
from model.collection.query.filter import BuiltInList
from model.collection.starter import starter_collection


def test_the_plain_cards_stay_as_released():
    cards = starter_cards()
    assert (len(cards), len(set(cards))) == (24, 22)
    assert not any(card.extras for card in cards)


def test_the_collection_has_a_wanted_card_spares_and_a_deck():
    collection = starter_collection()
    assert set(collection.cards) == set(starter_cards())
    assert all(collection.roles[:3]) and collection.roles.lists and not collection.is_modified
    browser, copies = Browser(collection), []
    for within in (None, BuiltInList.WANTED, BuiltInList.SPARES, "Burn deck"):
        browser.filter = Filter(within=within)
        browser.refresh()
        copies.append(browser.view.totals.copies)
        assert within is BuiltInList.WANTED or all(
            browser.view.counts[version_id] <= collection.versions[version_id].quantity
            for version_id in browser.view.matches
        )
    assert copies == [35, 1, 7, 12]
