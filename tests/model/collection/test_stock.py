"""Spares and shortages, against a plain count by card and printing."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from model.collection import Filter
from model.collection.editing.taking_away import delete_spares
from model.collection.lists import copies_in_list
from model.collection.query.filter import BuiltInList
from model.collection.query.holdings import Holdings
from tests.model.collection.cards import browse, card, columns_of

cards = st.builds(
    card,
    st.sampled_from("AB"),
    Set=st.sampled_from(["Base", "base ", "Promo"]),
    Paid=st.sampled_from([None, 2]),
    Quantity=st.sampled_from([None, 0, 1, 3]),
    Lists=st.sampled_from([None, "Deck", "Deck ×3", "Trade; deck ×2"]),
)


@given(st.lists(cards, min_size=1, max_size=12), cards, st.booleans())
def test_spares_and_shortages_go_by_printing_and_card_through_an_edit(start, new, stacked):
    browser = browse(start, ["Set", "Quantity", "Lists", "Paid"], stacked=stacked)
    browser.collection.replace({0: new}, "Edit")
    browser.refresh()
    owned, asked = Counter(), {"Deck": Counter(), "Trade": Counter()}
    for each in browser.collection.cards:
        printing = each.name, each.extras["Set"].strip().lower()
        owned[printing] += each.quantity
        for name, copies in asked.items():
            copies[printing] += copies_in_list(each.extras.get("Lists"), name)
    kept = missing = 0
    for name in "AB":
        printings = [each for each in owned if each[0] == name]
        own = sum(
            min(owned[p], max(1, *(copies[p] for copies in asked.values()))) for p in printings
        )
        needs = [sum(copies[p] for p in printings) for copies in asked.values()]
        has = sum(owned[p] for p in printings)
        kept, missing = kept + min(has, max(own, *needs)), missing + max(0, needs[0] - has)
    assert browser.overview.parts[BuiltInList.WANTED] == len(owned) - len(+owned)

    browser.filter = Filter(within=BuiltInList.SPARES)
    browser.refresh()
    spares = owned.total() - kept
    assert browser.overview.parts[BuiltInList.SPARES] == browser.view.totals.copies == spares

    browser.filter = Filter(within="Deck")
    browser.refresh()
    deck = browser.overview.named("Deck")
    assert (deck.missing if deck else 0) == missing
    assert sum(Holdings(browser).of(row).short for row in browser.view.rows) == missing


def spares_of(*rows):
    browser = browse(rows, columns_of(rows), within=BuiltInList.SPARES)
    return browser, dict(browser.view.counts)


def test_the_best_condition_is_kept_and_inherits_the_lists():
    worn = card("A", Condition="HP", Lists="Deck")
    browser, spares = spares_of(worn, card("A", Condition="near_mint"), card("A", Condition="LP"))
    assert spares == {0: 1, 2: 1}
    delete_spares(browser.collection, spares, browser.stock)
    assert [each.extras for each in browser.collection.cards] == [
        {"Condition": "near_mint", "Lists": "Deck"}
    ]


@pytest.mark.parametrize(
    ("column", "first", "second", "is_same"),
    [
        ("Number", "007/102", 7, True),
        ("Number", "7", "7a", False),
        ("Language", "en", "English", True),
        ("Language", "de", "English", False),
        ("Set", "Émber  Vale", "ember vale", True),
        ("Notes", "signed", None, True),
    ],
)
def test_printings_go_by_meaning(column, first, second, is_same):
    assert bool(spares_of(*(card("A", **{column: each}) for each in (first, second)))[1]) == is_same


def test_a_sets_code_joins_rows_but_a_series_does_not():
    coded = card("A", **{"Set": "Ember Vale", "Set code": "EMB"})
    assert spares_of(card("A", Set="emb"), coded)[1]
    assert not spares_of(*(card("A", Set=name, Series="Base") for name in ("Jungle", "Fossil")))[1]


@pytest.mark.parametrize("wanted", [card("A", Qty=0), card("Base #7", Qty=0, Set="Base", Number=7)])
def test_a_vague_wish_ends_when_a_copy_arrives(wanted):
    for arrival, is_wanted in (("A", 0), ("B", 1)):
        rows = [wanted, card(arrival, Qty=1, Set="Base", Number="007" if arrival == "A" else 8)]
        assert browse(rows, columns_of(rows)).overview.parts[BuiltInList.WANTED] == is_wanted
