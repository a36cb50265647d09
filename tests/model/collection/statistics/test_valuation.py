from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from model.cardlist.prices import Amount
from model.collection import Collection
from model.collection.columns.column import Column
from model.collection.statistics.charts import Statistics
from model.collection.statistics.valuation import Valuation, groupings
from tests.model.collection.cards import card

CARDS = [
    card("Pyreling", Quantity=3, Value=4, Paid=1.5, Set="Base"),
    card("Promo", Quantity=1, Value="£25.00", Set="base"),
    card("Gift", "Water", Quantity=2, Value="ask", Paid=10),
    card("Dream", "Air", hp=900, damages=(500,), Quantity=0, Value=900, Paid=1, Set="Sky"),
]


def rows_and_columns(cards):
    summed = Collection(cards, ["Quantity", "Value", "Paid"]).summed_columns
    return [(each, each.quantity) for each in cards], summed


def test_gain_is_over_the_copies_that_have_both_amounts():
    rows, summed = rows_and_columns(CARDS)
    totals = summed.totals_of(rows)
    sums = totals.value, totals.paid, totals.gain
    assert [each.amounts for each in sums] == [[(37, "£")], [(24.5, "£")], [(7.5, "£")]]
    assert (totals.copies, totals.unvalued, *(each.copies for each in sums)) == (6, 2, 4, 5, 3)


def test_groups_ignore_case_and_keep_the_cards_without_a_name():
    groups = Valuation(*rows_and_columns(CARDS), Column("Set")).groups
    assert [(name, totals.copies, totals.value.amounts) for name, totals in groups] == [
        ("Base", 4, [(37, "£")]),
        ("", 2, []),
    ]


def test_the_most_valuable_go_by_one_copy_and_the_commonest_currency_and_are_owned():
    cards = [card("Yen", Value="¥900"), card("Penny", Value="£0.01"), *CARDS[1:]]
    found = Valuation(*rows_and_columns(cards), Column("Type")).most_valuable
    assert [each.card.name for each in found] == ["Promo", "Penny", "Yen"]


def test_statistics_go_by_copies_and_leave_out_wanted_cards():
    statistics = Statistics((each, each.quantity) for each in CARDS)
    assert statistics.cards == sum(bin.cards for bin in statistics.hp_bins(4)) == 6
    assert {kind: cards for kind, cards, _ in statistics.by_type() if cards} == {
        "Fire": 4,
        "Water": 2,
    }
    assert CARDS[3] not in statistics.strongest


@given(st.lists(st.tuples(st.integers(0, 9), st.none() | st.floats(-1e6, 1e6), st.booleans())))
def test_the_groups_add_up_to_the_collections_worth(rows):
    cards = [card("A", "Air" if air else "Fire", Qty=qty, Value=value) for qty, value, air in rows]
    valuation = Valuation(*rows_and_columns(cards), Column("Type"))
    whole = sum(qty * value for qty, value, _ in rows if value)
    assert sum(map(valuation.value_of, valuation.groups)) == pytest.approx(whole, abs=1e-4)
    assert sum(totals.copies for _, totals in valuation.groups) == sum(row[0] for row in rows)


def test_worth_is_grouped_by_type_or_by_a_choice():
    collection = Collection(CARDS, ["Quantity", "Value", "Paid", "Set"])
    assert [column.title for column in groupings(collection)] == ["Type", "Set"]


@pytest.mark.parametrize(
    ("heading", "number_format", "cell", "text"),
    [
        ("Value", '"£"0', 1, "-£1,204.50"),
        ("Value", "#,##0.00\\ [$€-407]", 1, "-1,204.50 €"),
        ("Value", "0%", "$3", "-$1,204.50"),
        ("Value (CHF)", None, 1, "-CHF 1,204.50"),
        ("Value", None, "ask Kris", "-1,204.50"),
    ],
)
def test_sums_show_in_the_columns_currency(heading, number_format, cell, text):
    collection = Collection([card("A", **{heading: cell})], [heading], {heading: number_format})
    prices = collection.price_column(heading)
    assert prices.text([Amount(Decimal("-1204.5"), prices.currency)], signed=True) == text
