"""Spares and shortages, against a plain count by printing."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from model.collection import Filter
from model.collection.lists import copies_in_list
from model.collection.query.filter import BuiltInList
from model.collection.query.holdings import Holdings
from tests.model.collection.cards import browse, card

cards = st.builds(
    card,
    st.sampled_from("AB"),
    Set=st.sampled_from([None, "Base", "Promo"]),
    Quantity=st.sampled_from([None, 0, 1, 3]),
    Lists=st.sampled_from([None, "Deck", "Deck ×3", "Trade; deck ×2"]),
)


@given(st.lists(cards, min_size=1, max_size=12), cards, st.booleans())
def test_spares_and_shortages_go_by_printing_through_an_edit(start, new, stacked):
    browser = browse(start, ["Set", "Quantity", "Lists"], stacked=stacked)
    browser.collection.replace({0: new}, "Edit")
    browser.refresh()
    owned, asked = Counter(), Counter()
    for each in browser.collection.cards:
        printing = each.name, each.extras.get("Set")
        owned[printing] += each.quantity
        asked[printing] += copies_in_list(each.extras.get("Lists"), "Deck")

    browser.filter = Filter(within=BuiltInList.SPARES)
    browser.refresh()
    spares = owned.total() - len(+owned)
    assert browser.overview.parts[BuiltInList.SPARES] == browser.view.totals.copies == spares

    browser.filter = Filter(within="Deck")
    browser.refresh()
    deck, missing = browser.overview.named("Deck"), (asked - owned).total()
    assert (deck.missing if deck else 0) == missing
    assert sum(Holdings(browser).of(row).short for row in browser.view.rows) == missing
