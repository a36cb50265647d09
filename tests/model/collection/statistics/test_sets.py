import pytest

from model.collection.columns.column import Column
from model.collection.statistics.sets import Basis, Sets
from tests.model.collection.cards import card


def completions(cards, names=None):
    sets = Sets(cards, Column("Set"), Column("Number"))
    return list(sets.completions(names))


@pytest.mark.parametrize(
    ("owned", "wanted", "expected"),
    [
        (["1/9", "002/9", "2b", 5, "10/9"], [], (3, 9, Basis.PRINTED_SIZE, ("3", "4", "6–9"), 1)),
        (["1/2", "2 of 2", "TG1/TG30"], [], (2, 2, Basis.PRINTED_SIZE, (), 1)),
        ([1, 3], [2, 3, 4], (2, 4, Basis.WANTED_ROWS, ("2", "4"), 0)),
        ([1, "#2"], [6], (2, 6, Basis.HIGHEST_NUMBER, ("3–6",), 0)),
        (["SV1-001", "SV1-003", "promo"], [], (2, 3, Basis.HIGHEST_NUMBER, ("2",), 1)),
        ([999_999], [], (1, 999_999, Basis.HIGHEST_NUMBER, ("1–999998",), 0)),
        ([None], ["?"], (1, 2, Basis.WANTED_ROWS, ("Card ?",), 0)),
        ([None, None], [], (1, 1, Basis.UNKNOWN, (), 0)),
    ],
)
def test_a_set_says_what_it_lacks_and_what_it_went_by(owned, wanted, expected):
    cards = [
        card(f"Card {number}", Set="Base", Number=number, Quantity=quantity)
        for numbers, quantity in ((owned, 2), (wanted, 0))
        for number in numbers
    ]
    assert completions(cards) == [("Base", *expected)]


def test_sets_come_from_a_to_z_whatever_their_case():
    cards = [card("A", Set=name) for name in ("Wave 10", "wave 2", "Wave 2", None, "Base")]
    assert [each.name for each in completions(cards)] == ["Base", "wave 2", "Wave 10"]
    assert [each.name for each in completions(cards, ["BASE", ""])] == ["Base"]
