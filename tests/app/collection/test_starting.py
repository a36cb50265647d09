import pytest

from model.cardlist.read.reading import read_file
from model.cardlist.write.saving import save_file
from model.collection import Collection
from model.collection.columns.kinds import CHOICE, IDENTIFIER, MONEY
from model.collection.columns.role_kinds import QUANTITY
from model.collection.columns.usual import currency_of, new_collection
from model.collection.document import recovery
from model.collection.document.working_copy import WorkingCopy
from model.drafts import NAME, blank_row
from tests.app.collector import Collector
from tests.model.collection.cards import card

KINDS = {
    "Quantity": QUANTITY,
    "Set": CHOICE,
    "Number": IDENTIFIER,
    "Condition": CHOICE,
    "Value": MONEY,
}


@pytest.mark.parametrize("has_a_card", [False, True])
@pytest.mark.parametrize("is_for_creatures", [False, True])
def test_a_new_collection_keeps_its_columns(is_for_creatures, has_a_card, tmp_path):
    new = new_collection(is_for_creatures, "€")
    if has_a_card:
        first = card("Newt") if is_for_creatures else blank_row(new.roles).replace(name="Newt")
        new.add([first], "Add")
    copy = WorkingCopy(new)
    save_file(tmp_path / "new.xlsx", copy.contents)
    reopened = Collection.of(read_file(tmp_path / "new.xlsx", mode="any").contents)
    for each in (new, reopened, recovery.decode(recovery.encode(copy)).collection):
        assert {title: each.kind_of(title) for title in each.own_columns} == KINDS
        assert (each.roles.is_standard, currency_of(each)) == (is_for_creatures, "€")


def test_the_first_card_asks_what_is_collected_and_the_next_does_not(launch):
    app = Collector(launch("collection"))
    app.wait_until(lambda: app.shows("No cards yet"))

    def choose():
        app.press("Down", "Return")

    def enter():
        app.dialog().form.entries[NAME].insert(0, "Island")
        app.click("Save")

    app.answers("Cancel")
    app.click("Start your own…")
    assert not app.files.collection.own_columns
    app.answers(choose, enter)
    app.click("Start your own…")
    app.answers(enter)
    app.click("Add card")
    assert [each.cells for each in app.cards] == [{"Name": "Island", "Quantity": 2}]
