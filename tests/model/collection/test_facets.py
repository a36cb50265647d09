from datetime import date

import pytest

from model.collection import Filter, Range
from model.collection.columns.column import column_of, columns_of
from model.collection.editing import column_edits, edits
from model.collection.query.facets import (
    choices_in,
    parts_of,
    toggled,
)
from model.collection.query.filter import Condition
from model.collection.query.search import search_examples
from model.collection.query.sort import Sort
from model.collection.statistics.summary import count_words, figures_of
from model.values.cells import UncalculatedFormula
from tests.model.collection.cards import NAME, TYPE, browse, card, shown

COLUMNS = ("Qty", "Rarity", "Value", "Paid", "Bought")
CARDS = [
    card("D", Qty=3, Rarity="Common", Value="£4.00", Paid=1),
    card("C", "Air", Qty=1, Rarity="Uncommon", Value=20, Bought=date(2026, 1, 5)),
    card("B", "Air", Qty=2, Rarity="common", Paid=0.5),
    card("A", Qty=0, Value=99),
]


def summary(browser):
    figures = figures_of(browser.collection, browser.view.totals)
    return [count_words(browser), *(each.words for each in figures)]


def test_choices_count_the_copies_that_pass_the_rest_of_the_filter():
    browser = browse(CARDS, COLUMNS, types=frozenset({"Air"}))
    rarity = column_of(browser.collection, "Rarity")
    ticked = toggled(browser.filter.condition_on("Rarity"), "Common")
    browser.filter = browser.filter.with_condition(ticked)
    browser.refresh()
    assert shown(browser) == ["B"]
    assert choices_in(browser, rarity) == [("Common", 2), ("Uncommon", 1), ("", 0)]
    assert dict(choices_in(browser, TYPE))["Fire"] == 3
    assert not toggled(ticked, "COMMON").asks


@pytest.mark.parametrize(
    ("title", "typed"),
    [("Value", "-£1.2500"), ("Value", "0.125"), ("Value", "1.1250"), ("Bought", "25/12/2026")],
)
def test_an_end_of_a_range_comes_back_from_its_text(title, typed):
    column = column_of(browse(CARDS, COLUMNS).collection, title)
    end = column.kind.parse_limit(typed, column.notation)
    assert (
        end is not None
        and column.kind.parse_limit(column.kind.limit_text(end), column.notation) == end
    )


def test_each_part_of_a_filter_has_words_and_can_be_removed():
    conditions = (
        Condition("Rarity", frozenset({"Common", ""})),
        Condition("Value", limits=Range(None, 5)),
    )
    browser = browse(CARDS, COLUMNS, shiny_only=True, hp=Range(10, 20), conditions=conditions)
    parts = list(parts_of(browser.filter, columns_of(browser.collection)))
    assert [part.words for part in parts] == [
        "Shiny",
        "Rarity: (blank) or Common",
        "Value: up to £5.00",
        "HP: 10 to 20",
    ]
    assert (
        parts[1].rest.conditions[:-1] == conditions[1:]
        and not parts[3].rest.condition_on("HP").asks
    )


def test_a_condition_follows_its_column_and_goes_with_it():
    held = browse(CARDS, COLUMNS).collection
    column_edits.rename_column(held, "Rarity", "Tier")
    wanted = Filter(conditions=(Condition("Rarity", text="c"),)).after(held.last_change)
    assert wanted.conditions == (Condition("Tier", text="c"),)
    column_edits.delete_column(held, "Tier")
    assert wanted.after(held.last_change) == Filter()


def test_the_summary_goes_by_copies_and_owns_up_to_gaps():
    assert summary(browse(CARDS, COLUMNS))[:5] == [
        "6 cards",
        "value £32.00 (2 without)",
        "paid £4.00",
        "gain +£9.00 on 3",
        "1 wanted",
    ]
    waiting = [*CARDS[:2], card("E", Value=UncalculatedFormula("=X9"))]
    assert summary(browse(waiting, COLUMNS, text="-d"))[:3] == [
        "2 of 5 cards",
        "value £20.00",
        "1 cell waits for the spreadsheet",
    ]


def test_the_examples_of_a_search_say_what_they_do():
    browser = browse(CARDS, COLUMNS)
    found = {}
    for typed, _ in search_examples(columns_of(browser.collection), CARDS[0]):
        found[typed] = "".join(shown(browse(CARDS, COLUMNS, text=typed)))
    assert found == {"rarity:common": "DB", "value>5": "CA", '"hit"': "DCBA", "-hit": ""}


def test_a_sort_gives_the_same_rows_until_an_edit():
    browser = browse(CARDS, COLUMNS, Sort(NAME))
    browser.filter = Filter(text="common")
    browser.refresh()
    assert shown(browser) == ["B", "C", "D"]
    edits.add(browser.collection, [card("Bb", Rarity="Common")])
    browser.refresh()
    assert shown(browser) == ["B", "Bb", "C", "D"]
