import pytest

from model.collection.copies import change_copies, selected_stacks
from tests.model.collection.cards import browse, card, columns_of


def browsing(*cards, stacked=False):
    return browse(cards, columns_of(cards), stacked=stacked)


def step(browser, by):
    done = change_copies(browser.collection, selected_stacks(browser), by)
    browser.refresh()
    return done


def cells(browser, column):
    return [each.extras.get(column) for each in browser.collection.cards]


def test_minus_stops_at_a_wanted_row():
    browser = browsing(card("Ash", Qty=1))
    assert step(browser, 1) == "Added a copy of Ash. You own 2."
    step(browser, -1)
    assert step(browser, -1) == "Removed a copy of Ash. It stays, as wanted."
    with pytest.raises(ValueError, match="no copy"):
        step(browser, -1)
    assert cells(browser, "Qty") == [0]


@pytest.mark.parametrize("stacked", [False, True])
def test_without_a_quantity_a_copy_is_a_row_of_that_printing(stacked):
    browser = browsing(card("Pyreling", Value=4), card("Pyreling", Value=25), stacked=stacked)
    step(browser, 1)
    assert cells(browser, "Value") == [4, 25, 4]
    for left in ([4, 25], [25]):
        browser.selection.select(cells(browser, "Value").index(4))
        step(browser, -1)
        assert sorted(cells(browser, "Value")) == left


def test_a_stack_changes_by_one_copy():
    browser = browsing(card("Ash", Qty=2), card("Ash", Qty=0), card("Bog", Qty=1), stacked=True)
    browser.selection.select_all()
    assert step(browser, -1) == "Removed 2 cards."
    assert cells(browser, "Qty") == [1, 0, 0]


def test_a_column_of_ticks_keeps_its_spelling():
    browser = browsing(card("Ash", Owned="no"), card("Bog", Owned="yes"))
    step(browser, 1)
    assert cells(browser, "Owned") == ["yes", "yes"]
