import pytest

from model.collection import Collection
from model.collection.columns.kinds import DATE
from model.collection.columns.usual import USUAL_COLUMNS, currency_of, missing_columns
from model.collection.editing.column_edits import add_columns, check_new_column, effect_on_counts
from tests.model.collection.cards import card


def counted_collection():
    return Collection([card("Ash", Qty=3, Box=7), card("Bog", Qty=0)], ["Qty", "Box"])


def test_the_usual_columns_arrive_with_their_kinds_as_one_edit():
    collection = Collection([card("Ash")])
    formats = {each.title: each.kind.new_format("£", ()) for each in USUAL_COLUMNS}
    add_columns(collection, formats)
    assert list(map(collection.kind_of, formats)) == [each.kind for each in USUAL_COLUMNS]
    assert collection.cards[0].extras == {"Quantity": 1}
    assert (currency_of(collection), missing_columns(collection)) == ("£", [])
    collection.undo()
    assert collection.own_columns == ()


def test_a_column_that_is_there_under_another_name_is_not_offered():
    collection = Collection([], ["Qty", "Price", "Grade", "notes", "Got"], {"Got": "d/m/yy"})
    titles = [each.title for each in missing_columns(collection)]
    assert titles == ["Set", "Number", "Rarity", "Paid", "Bought"]
    assert DATE.new_format("", collection.formats.values()) == "d/m/yy"


@pytest.mark.parametrize("renaming", [None, "Box"])
def test_there_is_no_second_quantity(renaming):
    with pytest.raises(ValueError, match="Qty does that already"):
        check_new_column(counted_collection(), "Count", renaming)
    assert check_new_column(counted_collection(), "Count", "Qty") == "Count"
    with pytest.raises(ValueError, match="both count copies"):
        add_columns(Collection(), {"Quantity": None, "Owned": None})


def test_a_change_of_the_quantity_column_says_what_it_does_to_the_count():
    collection = counted_collection()
    for name in (None, "Shelf"):
        assert "2 cards in all, where there are now 3" in effect_on_counts(collection, "Qty", name)
    assert effect_on_counts(collection, "Qty", "Quantity") is None
    assert effect_on_counts(collection, "Box", None) is None
    plain = Collection([card("Ash", Box=7)], ["Box"])
    assert "Count would count the copies: 7 cards" in effect_on_counts(plain, "Box", "Count")
