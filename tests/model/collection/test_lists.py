import pytest

from model.collection import Filter
from model.collection.editing import edits, list_edits, taking_away
from model.collection.query.filter import BuiltInList
from model.collection.query.list_contents import shortage_words
from tests.model.collection.cards import browse, card, columns_of, shown


def owning(*cards, **conditions):
    return browse(cards, columns_of(cards), **conditions)


def lists_of(browser):
    return {each.name: (each.copies, each.missing) for each in browser.overview.lists}


def cells(browser):
    return [each.extras.get("Lists") for each in browser.collection.cards]


def test_each_edit_of_a_list_is_one_undo():
    browser = owning(card("A", Qty=2), card("B", Qty=1))
    held = browser.collection
    steps = [
        (lambda: list_edits.make_list(held, "Deck"), {"Deck": (0, 0)}),
        (lambda: list_edits.add_to_list(held, held.version_ids, "deck"), {"deck": (2, 0)}),
        (lambda: list_edits.set_in_list(held, held.version_ids, "Deck", 3), {"deck": (6, 3)}),
        (lambda: list_edits.add_to_list(held, held.version_ids[1:], "Deck", -1), {"deck": (5, 2)}),
        (lambda: list_edits.rename_list(held, "DECK", "Burn"), {"Burn": (5, 2)}),
        (lambda: list_edits.set_in_list(held, held.version_ids, "Burn", 0), {"Burn": (0, 0)}),
        (lambda: list_edits.delete_list(held, "Burn"), {}),
    ]
    for edit, lists in steps:
        edit()
        assert lists_of(browser) == lists
    for lists in reversed([{}, *(lists for _, lists in steps[:-1])]):
        held.undo()
        assert list(lists_of(browser).values()) == list(lists.values())
    assert held.own_columns == ("Qty",) and not held.is_modified


def test_an_edit_leaves_other_lists_and_other_cells_as_they_are():
    browser = owning(card("A", Lists="Box; Deck x2;Trade"), card("B", Lists="Box x2 ;"))
    list_edits.rename_list(browser.collection, "Deck", "Burn")
    assert cells(browser) == ["Box; Burn ×2; Trade", "Box x2 ;"]
    list_edits.make_list(browser.collection, "Later")
    assert list_edits.empty_lists(browser.collection) == ("Later",)


@pytest.mark.parametrize("name", [" ", "a;b", "wanted", "All cards", "DÉCK", "x" * 61, "\x07"])
def test_names_that_a_list_cannot_have(name):
    with pytest.raises(ValueError):
        list_edits.check_list_name(name, ["Deck"])


def test_identical_rows_lend_each_other_copies_but_other_printings_do_not():
    browser = owning(
        card("A", Set="Base", Lists="Deck ×2"),
        card("A", Set="Base"),
        card("A", Set="Promo", Lists="Deck ×3"),
    )
    assert lists_of(browser) == {"Deck": (5, 2)}
    assert shortage_words(browser.overview.named("deck"), browser.collection.versions) == (
        "Short of 2 cards: A ×2"
    )


def test_deleting_spares_keeps_one_of_each_printing():
    rows = [card("A", Qty=0), card("A", Qty=3), card("A", Qty=2), card("A", Qty=2, Set="Promo")]
    browser = owning(*rows, within=BuiltInList.SPARES)
    assert browser.overview.parts == {BuiltInList.WANTED: 0, BuiltInList.SPARES: 5}
    assert browser.view.totals.copies == 5
    taking_away.delete_spares(browser.collection, browser.view.counts, browser.stock)
    assert [each.quantity for each in browser.collection.cards] == [0, 1, 1]


def test_a_new_card_or_copy_is_never_out_of_sight():
    browser = owning(card("A", Lists="Deck"), card("B", Qty=1), within="Deck", text="a")
    held = browser.collection
    edits.add(held, [card("Aa", Lists="Deck"), card("C", Lists="Deck")])
    browser.refresh()
    assert (browser.filter, shown(browser)) == (Filter(within="Deck"), ["A", "Aa", "C"])
    held.replace({1: card("B", Qty=2)}, "Add a copy")
    browser.refresh()
    assert (browser.filter, browser.current_card.name) == (Filter(), "B")
