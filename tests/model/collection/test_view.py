from datetime import date, datetime, time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from model.cardlist.damage import average_damage, cut_to_tenths, most_powerful
from model.collection import Filter, Range
from model.collection.columns.column import DAMAGE, Column
from model.collection.editing import column_edits, edits
from model.collection.query.sort import Sort
from model.trading import TYPES
from tests.model.collection.cards import HP, NAME, browse, card, names, selected, shown

SEARCHED = [
    card("Zéphyr", move="Große Böe"),
    card("Bjørn’s Cub", Notes="From ÅSA"),
    card("火竜", Price=12.5),
    card("Ze\u0301ro", Bought=date(2024, 3, 9)),
]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("ZEPH", [0]),
        ("zé", [0, 3]),
        ("grosse", [0]),
        ("boe zephyr", [0]),
        ("bjorn's", [1]),
        ("asa", [1]),
        ("竜", [2]),
        ("12.5", [2]),
        ("2024-03", [3]),
        ("boezephyr", []),
        (".*", []),
        ("  ", [0, 1, 2, 3]),
    ],
)
def test_search_ignores_case_and_accents_in_names_moves_and_own_columns(text, found):
    assert list(browse(SEARCHED, text=text).view.rows) == found


def test_names_sort_as_people_count():
    cards = [card(name) for name in ["card 10", "Émile", "Card 2", "Zed", "card 007", "Eve"]]
    assert shown(browse(cards, sort=Sort(NAME))) == [
        *["Card 2", "card 007", "card 10"],
        *["Émile", "Eve", "Zed"],
    ]


@pytest.mark.parametrize(("descending", "order"), [(False, "ACB"), (True, "BAC")])
def test_ties_keep_the_collections_order(descending, order):
    cards = [card("A", hp=5), card("B", hp=9), card("C", hp=5)]
    assert shown(browse(cards, sort=Sort(HP, descending))) == list(order)


def test_a_mixed_column_sorts_by_kind_with_blanks_last():
    values = [2.5, "9", 10, date(2020, 1, 1), datetime(2020, 1, 1, 8), time(7), "a", "B", True]
    cards = [card("blank"), *(card(str(n), Mixed=v) for n, v in reversed(list(enumerate(values))))]
    rising = [str(n) for n in range(len(values))]
    column = Column("Mixed")
    assert shown(browse(cards, ["Mixed"], Sort(column))) == [*rising, "blank"]
    assert shown(browse(cards, ["Mixed"], Sort(column, True))) == [*rising[::-1], "blank"]


def test_sorting_ends_when_its_column_is_deleted():
    browser = browse([card("B", P=2), card("A", P=1)], ["P"], Sort(Column("P")))
    column_edits.delete_column(browser.collection, "P")
    browser.refresh()
    assert (browser.sort, shown(browser), len(browser.selection)) == (None, ["B", "A"], 1)


def test_a_damage_range_tests_the_figure_that_is_shown():
    cards = [card("39.6", damages=(39, 40, 40)), card("40", damages=(40,))]
    assert shown(browse(cards, damage=Range(20, 39.6))) == ["39.6"]
    assert shown(browse(cards, damage=Range(39.65, None))) == ["40"]


def test_stacks_hold_identical_copies_only():
    browser = browse(
        [card("A"), card("A", shiny=True), card("A"), card("A", Price=2)], stacked=True
    )
    assert [browser.view.copies(row) for row in browser.view.rows] == [2, 1, 1]
    assert browser.selected_version_ids == [0, 2]
    assert len(browser.shown_cards()) == 4


def test_most_powerful_selects_the_first_of_the_strongest_whatever_the_sort():
    cards = [card("Z", damages=(90,)), card("M"), card("A", damages=(80, 100))]
    browser = browse(cards, sort=Sort(NAME), stacked=True)
    browser.select_most_powerful()
    assert (selected(browser), browser.selection.cursor) == (["Z"], 2)


def test_the_selection_follows_its_card_through_sort_edit_and_undo():
    browser = browse([card("B"), card("C"), card("A")])
    browser.selection.select(2)
    browser.sort = Sort(NAME)
    browser.refresh()
    assert (selected(browser), browser.selection.cursor) == (["A"], 0)
    edits.edit(browser.collection, browser.selected_version_ids, card("A"), card("Z"))
    browser.refresh()
    assert (selected(browser), browser.selection.cursor) == (["Z"], 2)
    browser.collection.undo()
    browser.refresh()
    assert (selected(browser), browser.selection.cursor) == (["A"], 0)


def test_after_a_delete_the_next_card_is_selected():
    browser = browse([card("A"), card("B"), card("C")])
    browser.selection.select(1)
    for expected in (["C"], ["A"], []):
        edits.delete(browser.collection, browser.selected_version_ids)
        browser.refresh()
        assert selected(browser) == expected
    assert browser.current_card is None


def test_hidden_cards_leave_the_selection():
    browser = browse([card("A"), card("B", shiny=True)])
    browser.selection.select_all()
    browser.filter = Filter(shiny_only=True)
    browser.refresh()
    assert selected(browser) == ["B"]


def test_clicks_with_ctrl_and_shift():
    browser = browse([card(name) for name in "ABCDE"])
    selection = browser.selection
    selection.select(3)
    selection.extend(1)
    assert selected(browser) == list("BCD")
    selection.extend(99)
    assert selected(browser) == list("DE")
    selection.toggle(0)
    selection.toggle(4)
    assert selected(browser) == list("AD")
    assert browser.current_card.name == "A"


def test_changing_some_of_the_selection_leaves_it_and_the_cursor_as_they_were():
    browser = browse([card("A"), card("B", shiny=True), card("C"), card("D")])
    browser.selection.extend(2)
    edits.set_shiny(browser.collection, browser.selected_version_ids, True)
    browser.refresh()
    assert (selected(browser), browser.current_card.name) == (["A", "B", "C"], "C")
    browser.selection.select(3)
    browser.collection.undo()
    browser.refresh()
    assert selected(browser) == ["A", "C"]


cards = st.builds(
    card,
    st.sampled_from(["Ab", "bc", "C"]),
    st.sampled_from(TYPES[:3]),
    st.integers(1, 3),
    st.lists(st.integers(0, 3), min_size=1, max_size=5),
    st.booleans(),
)
ends = st.none() | st.sampled_from([0, 1, 1.3, 1.6, 2, 3])


@pytest.mark.slow
@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(cards, max_size=12),
    st.sampled_from(["", "b", "c"]),
    st.frozensets(st.sampled_from(TYPES[:3])),
    st.tuples(st.booleans(), st.booleans(), st.booleans()),
    st.builds(Range, st.none(), ends),
    st.builds(Range, ends, ends),
)
def test_all_conditions_combine_and_the_totals_agree(owned, text, types, flags, hp, damage):
    owned = owned + owned[::2]
    shiny, duplicates, stacked = flags

    def within(value, limits):
        return (limits.low is None or value >= limits.low) and (
            limits.high is None or value <= limits.high
        )

    any_type = [
        c
        for c in owned
        if text in c.name.lower()
        and (c.shiny or not shiny)
        and (owned.count(c) > 1 or not duplicates)
        and within(c.hp, hp)
        and within(cut_to_tenths(c.mean_damage), damage)
    ]
    expected = [c for c in any_type if not types or c.type in types]
    conditions = {"shiny_only": shiny, "duplicates_only": duplicates, "hp": hp, "damage": damage}
    browser = browse(owned, (), Sort(DAMAGE), stacked, text=text, types=types, **conditions)
    view, totals = browser.view, browser.view.totals
    assert browser.shown_cards() == sorted(expected, key=lambda c: c.mean_damage)
    assert sum(map(view.copies, view.rows)) == len(expected)
    assert totals.shiny == sum(c.shiny for c in expected)
    assert totals.average_damage == average_damage(expected)
    if expected:
        assert owned[view.most_powerful] is most_powerful(expected)
    assert set(names(browser.shown_cards())) == set(shown(browser))


def test_a_filter_gives_way_to_a_new_card_that_it_would_hide():
    browser = browse([card("A"), card("B")], text="a")
    edits.add(browser.collection, [card("Aa")])
    browser.refresh()
    assert shown(browser) == ["A", "Aa"]
    edits.add(browser.collection, [card("C")])
    browser.refresh()
    assert (browser.filter, selected(browser)) == (Filter(), ["C"])
