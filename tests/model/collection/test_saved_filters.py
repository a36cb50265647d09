from model.collection import Collection, Filter
from model.collection.editing.filter_undo import CombinedUndo
from model.collection.query.filter import BuiltInList
from tests.model.collection.cards import browse, card, columns_of


def test_a_filter_counts_copies_as_its_place_does_and_follows_edits():
    cards = [card("Ash", Qty=3), card("Ashen", Qty=2), card("Bog", Qty=4)]
    browser = browse(cards, columns_of(cards))
    filters = {"Owned": Filter(text="ash"), "Spare": Filter(text="ash", within=BuiltInList.SPARES)}

    def counted():
        return [browser.copies_matching(each) for each in filters.values()]

    assert counted() == [5, 3]
    browser.collection.remove(browser.collection.version_ids[:1], "Delete")
    assert counted() == [2, 1]


def test_filters_and_edits_are_undone_and_redone_in_the_order_made():
    collection, stored, foils = Collection(), [], {"Foils": Filter(shiny_only=True)}
    steps = CombinedUndo(collection, stored.append)
    steps.change_filters("Save", {}, foils)
    assert not collection.is_modified
    collection.add([card("Ash")], "Add")
    steps.change_filters("Delete", foils, {})
    states = [("Save", 0, foils), ("Add", 1, foils), ("Delete", 1, {})]
    for state in reversed(states):
        assert (steps.undo_label, len(collection), stored[-1]) == state
        steps.undo()
    assert (steps.undo_label, stored[-1]) == (None, {})
    for state in states:
        label = steps.redo_label
        steps.redo()
        assert (label, len(collection), stored[-1]) == state
    assert steps.redo_label is None
