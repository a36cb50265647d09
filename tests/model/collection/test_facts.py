import pytest

from model.collection.editing import edits
from model.collection.statistics.facts import copies_held, facts_of
from model.words import ordinal
from tests.model.collection.cards import browse, card

COLUMNS = ["Price", "Notes", "Picture"]
CARDS = [
    card("Twin", damages=(10, 30), Price=0.1, Notes="Mint", Picture="twin.png"),
    card("Twin", damages=(10, 30), Price=0.2, Notes="Mint"),
    card("Twin", damages=(10, 30), shiny=True, Price="ask"),
    card("Giant", damages=(90,), Price="1200"),
    card("Mite", damages=(1,)),
]


def test_a_card_is_counted_and_ranked_in_the_whole_collection_whatever_the_filter():
    assert facts_of(browse(CARDS, COLUMNS, text="0.1")) == [
        ("Price", "0.10"),
        ("Notes", "Mint"),
        ("Owned in all", "3"),
        ("Rank by damage", "2nd"),
    ]
    assert facts_of(browse(CARDS, COLUMNS, text="mite"))[-1] == ("Rank by damage", "5th")
    assert facts_of(browse(CARDS, COLUMNS, text="nothing")) == []


def test_the_facts_follow_an_edit():
    browser = browse(each.replace(extras={}) for each in CARDS)
    assert (
        facts_of(browser) == [("Owned in all", "3"), ("Rank by damage", "2nd")]
        and copies_held(browser) == 2
    )
    edits.delete(browser.collection, [1, 3])
    browser.refresh()
    assert facts_of(browser) == [("Owned in all", "2"), ("Rank by damage", "1st")]
    assert copies_held(browser) == 1


def test_a_stack_lists_the_values_in_which_its_copies_differ():
    cards = [CARDS[0].replace(extras={"Price": 2, "Lists": name}) for name in ("Deck", "Trade")]
    facts = dict(facts_of(browse(cards, ["Price", "Lists"], stacked=True)))
    assert (facts["Price"], facts["Lists"]) == ("2.00", "Deck\nTrade")


@pytest.mark.parametrize("stacked", [False, True])
def test_several_cards_are_totalled(stacked):
    browser = browse(CARDS, COLUMNS, stacked=stacked)
    browser.selection.select_all()
    assert facts_of(browser) == [
        ("Price, sum", "1,200.30"),
        ("Shiny", "1"),
        ("Average damage", "30.2"),
    ]


def test_money_is_summed_by_copies_and_identifiers_are_not_summed():
    cards = [
        card("Ash", Number=7, Qty=3, Weight=2, Value=4, **{"Total value": 12}),
        card("Bog", Number=8, Qty=0, Weight=3, Value=9, **{"Total value": 0}),
    ]
    browser = browse(cards, list(cards[0].extras))
    assert facts_of(browser)[:2] == [("Value", "4.00"), ("Value of 3 copies", "12.00")]
    browser.selection.select_all()
    sums = [("Value, sum", "12.00"), ("Weight, sum", "5"), ("Total value, sum", "12.00")]
    assert facts_of(browser)[:-2] == sums and copies_held(browser) == 3


def test_ordinals():
    words = " ".join(map(ordinal, (1, 2, 3, 4, 11, 13, 21, 112, 1023)))
    assert words == "1st 2nd 3rd 4th 11th 13th 21st 112th 1,023rd"
