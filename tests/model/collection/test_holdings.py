import pytest

from model.collection.query.filter import BuiltInList
from model.collection.query.holdings import Holdings
from tests.model.collection.cards import browse, card

CARDS = [
    card("Three", Quantity=3, Lists="Deck ×2"),
    card("Short", Quantity=1, Lists="Deck ×4"),
    card("Short", Quantity=1),
    card("Short", Quantity=1, Set="Promo"),
    card("Dream", Quantity=0, Lists="Deck"),
]


@pytest.mark.parametrize(
    ("within", "badges"),
    [
        (None, ["×3", "", "", "", "Wanted"]),
        ("Deck", ["×2", "×4, own 3", "×1, own 0"]),
        (BuiltInList.WANTED, ["Wanted"]),
        (BuiltInList.SPARES, [""]),
    ],
)
def test_a_badge_says_what_the_row_stands_for_here(within, badges):
    holdings = Holdings(browse(CARDS, ["Quantity", "Lists", "Set"], within=within))
    assert [holdings.of(version_id).badge for version_id in holdings.view.rows] == badges


@pytest.mark.parametrize(
    ("stacked", "badges"), [(False, ["×2", "×2, own 1", "×1, own 0"]), (True, ["×5, own 3"])]
)
def test_rows_of_one_printing_are_short_of_what_their_list_is(stacked, badges):
    cards = [
        card("Twin", Quantity=2, Lists="Deck ×2"),
        card("Twin", Quantity=1, Lists="Deck ×2"),
        card("Twin", Quantity=0, Lists="Deck"),
    ]
    browser = browse(cards, ["Quantity", "Lists"], stacked=stacked, within="Deck")
    holdings = [Holdings(browser).of(version_id) for version_id in browser.view.rows]
    assert [each.badge for each in holdings] == badges
    assert sum(each.short for each in holdings) == browser.overview.named("Deck").missing == 2
