import pytest

from model.collection import Collection, Filter
from model.collection.editing import edits
from model.collection.editing.copies import (
    change_copies,
    copy_to_edit,
    edit_all_copies,
    edit_one_copy,
    fold_rows,
    one_copy_of,
    selected_stacks,
)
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
    assert step(browser, 1) == "Added a copy of Ash. Its row has 2 copies."
    step(browser, -1)
    assert step(browser, -1) == "Removed a copy of Ash. Its row has 0 copies."
    with pytest.raises(ValueError, match="no copy"):
        step(browser, -1)
    assert cells(browser, "Qty") == [0]


@pytest.mark.parametrize("stacked", [False, True])
def test_without_a_quantity_a_copy_is_an_identical_row(stacked):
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


def test_folding_adds_up_copies_and_lists_and_keeps_other_rows_apart():
    browser = browsing(
        card("Ash", Value=4, Lists="Burn"),
        card("Ash", Value=25),
        card("Ash", Value=4, Lists="burn; Trade"),
    )
    assert fold_rows(browser.collection) == "Folded 3 rows into 2. Quantity counts the copies."
    assert cells(browser, "Quantity") == [2, 1]
    assert cells(browser, "Lists") == ["Burn ×2; Trade", None]
    with pytest.raises(ValueError, match="No rows are identical"):
        fold_rows(browser.collection)
    browser.collection.undo()
    assert (len(browser.collection), browser.collection.own_columns) == (3, ("Value", "Lists"))


def test_folding_keeps_a_quantity_that_is_no_number():
    browser = browsing(card("Ash", Qty=2), card("Ash", Qty="a few"), card("Ash"))
    fold_rows(browser.collection)
    assert cells(browser, "Qty") == [3, "a few"]


def test_a_duplicate_is_one_copy_in_no_list():
    ash = card("Ash", Qty=3, Lists="Burn ×3", Set="A")
    assert one_copy_of(Collection([ash], ash.extras).cards[0]).extras == {
        "Qty": 1,
        "Set": "A",
    }


@pytest.mark.parametrize("ours", ["Quantity", "Owned"])
@pytest.mark.parametrize("theirs", [{"Qty": 3}, {"quantity": 3}, {"Qty": 3, "Owned": "no"}])
def test_arriving_cards_keep_their_count_and_bring_no_second_quantity(ours, theirs):
    collection = browsing(card("Ash", **{ours: 2})).collection
    edits.add(collection, [card("Bog", **theirs)], "Paste")
    assert [each.quantity for each in collection.cards] == [2, 3]
    assert set(collection.own_columns) <= {ours, "Owned (other)"}
    assert collection.undo_label == "Paste Bog ×3"


def test_the_editors_quantity_is_not_multiplied_by_the_rows_of_a_stack():
    browser = browsing(card("Ash", Qty=1), card("Ash", Qty=1))
    edits.edit(browser.collection, [0, 1], card("Ash", Qty=1), card("Ash", Qty=4, Set="A"))
    assert (cells(browser, "Qty"), cells(browser, "Set")) == ([4, 1], ["A", "A"])


@pytest.mark.parametrize(
    ("quantities", "words"),
    [((3, 2), "5 cards"), ((3, 0), "3 cards and 1 wanted"), ((0, 0), "2 wanted cards")],
)
def test_labels_count_copies(quantities, words):
    assert edits.describe([card("Ash", Qty=each) for each in quantities]) == words


def regrade_one(browser, condition):
    collection, stack = browser.collection, browser.current_version_ids
    edited = copy_to_edit(collection, stack).with_value("Condition", condition)
    done = edit_one_copy(collection, stack, edited)
    browser.refresh()
    return done


def graded(browser):
    return [(each.extras["Condition"], each.quantity) for each in browser.collection.cards]


def test_a_regraded_copy_gets_a_row_and_the_next_joins_it():
    browser = browsing(card("Ash", Qty=3, Condition="Mint"))
    assert "Nothing changed" in regrade_one(browser, "Mint")
    assert "a row of its own" in regrade_one(browser, "Poor")
    assert graded(browser) == [("Mint", 2), ("Poor", 1)]
    assert "joins" in regrade_one(browser, "Poor")
    assert graded(browser) == [("Mint", 1), ("Poor", 2)]
    browser.collection.undo()
    browser.collection.undo()
    assert graded(browser) == [("Mint", 3)] and browser.collection.undo_label is None


def test_a_regraded_copy_stays_in_the_lists_that_need_it():
    browser = browsing(card("Ash", Qty=3, Condition="Mint", Lists="Deck ×3; Trade ×2"))
    regrade_one(browser, "Poor")
    assert cells(browser, "Lists") == ["Deck ×2; Trade ×2", "Deck"]


def test_regrading_a_copy_out_of_sight_keeps_the_filter():
    browser = browsing(card("Ash", Qty=3, Condition="Mint"))
    browser.filter = Filter(text="mint")
    browser.refresh()
    regrade_one(browser, "Poor")
    assert browser.filter == Filter(text="mint") and browser.view.totals.copies == 2


def test_one_copy_of_a_stack_of_rows_is_its_last_row():
    browser = browsing(*(card("Ash", Condition="Mint") for _ in range(3)), stacked=True)
    regrade_one(browser, "Poor")
    assert graded(browser) == [("Mint", 1), ("Mint", 1), ("Poor", 1)]


def test_a_wanted_row_has_no_copy_to_edit():
    with pytest.raises(ValueError, match="no copy"):
        regrade_one(browsing(card("Ash", Qty=0, Condition="Mint")), "Poor")


@pytest.mark.parametrize(("column", "value", "changed"), [("Condition", "Poor", 3), ("Qty", 5, 0)])
def test_a_new_condition_changes_every_copy_and_a_new_quantity_none(column, value, changed):
    browser = browsing(card("Ash", Qty=3, Condition="Mint"))
    edited = browser.current_card.with_value(column, value)
    assert edit_all_copies(browser.collection, browser.current_version_ids, edited) == changed
    assert cells(browser, column) == [value]
