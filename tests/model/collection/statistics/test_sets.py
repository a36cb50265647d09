import pytest

from model.cardlist.roles import roles_of
from model.cardlist.row import Row
from model.collection import Collection
from model.collection.editing import pockets
from model.collection.statistics.sets import Basis, binders
from tests.model.collection.cards import card


def base_set(owned, wanted=()):
    cards = [
        card(f"Card {number}", Set="Base", Number=number, Quantity=quantity)
        for numbers, quantity in ((wanted, 0), (owned, 2))
        for number in numbers
    ]
    (binder,) = binders(Collection(cards, ["Set", "Number", "Quantity"]))
    return binder


def plain_list(**cells):
    roles = roles_of(cells)
    return Collection([Row({"Name": "Island", **cells}, roles)], cells, roles=roles)


@pytest.mark.parametrize(
    ("owned", "wanted", "expected"),
    [
        (["1/9", "002/9", "2b", 5, "10/9"], [], (3, 9, Basis.PRINTED_SIZE, 1)),
        (["1/2", "2 of 2", "TG1/TG30"], [], (2, 2, Basis.PRINTED_SIZE, 1)),
        ([1, 3], [2, 3, 4], (2, 4, Basis.WANTED_ROWS, 0)),
        ([1, "#2"], [6], (2, 6, Basis.HIGHEST_NUMBER, 0)),
        (["SV1-001", "SV1-003", "promo"], [], (2, 3, Basis.HIGHEST_NUMBER, 1)),
        ([999_999], [], (1, 999_999, Basis.HIGHEST_NUMBER, 0)),
        ([None], ["?"], (1, 2, Basis.WANTED_ROWS, 0)),
        ([None, None], [], (1, 1, Basis.UNKNOWN, 0)),
    ],
)
def test_a_set_says_how_complete_it_is_and_what_it_went_by(owned, wanted, expected):
    assert base_set(owned, wanted).completion == ("Base", *expected)


def test_sets_come_from_a_to_z_whatever_their_case():
    cards = [card("A", Set=name) for name in ("Wave 10", "wave 2", "Wave 2", None, "Base")]
    collection = Collection(cards, ["Set"])
    assert [each.name for each in binders(collection)] == ["Base", "wave 2", "Wave 10"]
    assert [each.name for each in binders(collection, ["BASE", ""])] == ["Base"]


def test_pockets_are_in_number_order_and_the_rest_follow():
    binder = base_set([None, "TG12", "5/4", "1/4", "1b"], wanted=["1/4", "3/4"])
    found = map(binder.pocket, range(len(binder)))
    assert [(each.label, each.copies, each.is_wanted) for each in found] == [
        *[("1", 4, False), ("2", 0, False), ("3", 0, True), ("4", 0, False)],
        *[("5", 2, False), ("TG12", 2, False), ("", 2, False)],
    ]


@pytest.mark.parametrize(
    ("written", "second"),
    [
        ("004/102", "002/102"),
        ("SV1-003", "SV1-002"),
        ("4b", "2"),
        ("3 of 9", "2 of 9"),
        ("3of9", "2of9"),
        ("103/102", "2/102"),
    ],
)
def test_a_missing_number_is_written_like_the_others(written, second):
    assert base_set([written]).pocket(1).number == second


@pytest.mark.parametrize("counted", [{"Qty": 3}, {"Owned": "Yes"}, {}])
def test_a_missing_card_is_wanted_and_then_owned_in_a_step_each(counted):
    collection = plain_list(**{"Set Name": "Alpha", "Set Code": "LEA", "No": "3/9"}, **counted)
    before = collection.columns
    for edit, copies in ((pockets.want_unnamed, 0), (pockets.own, 1)):
        (binder,) = binders(collection)
        edit(collection, binder, binder.pocket(1))
        first, new = collection.cards
        assert (new.name, new.quantity, first.quantity) == (
            "Alpha #2",
            copies,
            counted.get("Qty", 1),
        )
        assert (new.cells["Set Code"], new.cells["No"]) == ("LEA", "2/9")
    collection.undo()
    collection.undo()
    assert (len(collection), collection.columns) == (1, before)
