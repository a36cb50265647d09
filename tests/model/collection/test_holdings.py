import pytest

from model.collection.filter import Part
from model.collection.holdings import Holdings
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
        ("Deck", ["×2", "×4, own 2", "×1, own 0"]),
        (Part.WANTED, ["Wanted"]),
        (Part.SPARES, ["×2", ""]),
    ],
)
def test_a_badge_says_what_the_row_stands_for_here(within, badges):
    holdings = Holdings(browse(CARDS, ["Quantity", "Lists", "Set"], within=within))
    assert [holdings.of(entry).badge for entry in holdings.view.rows] == badges
