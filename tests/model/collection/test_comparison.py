from pathlib import Path
from random import Random

import pytest

from model.cardlist.records import Origin, Reading
from model.collection import Collection
from model.collection.merge import pairing
from model.collection.merge.columns import match_columns, rematch
from model.collection.merge.two_way import TwoWayMerge, compare_version
from model.values.cells import UncalculatedFormula
from tests.model.collection.cards import card, columns_of, contents_of, rows


def reading(cards):
    return Reading(contents_of(cards, columns_of(cards)), Origin(Path("other.csv"), ""))


def merging(ours, theirs, purpose="update"):
    collection = Collection(ours, columns_of(ours))
    names = match_columns(columns_of(theirs), collection.own_columns)
    return collection, TwoWayMerge(collection, reading(theirs), purpose, names)


def applied(collection, comparison):
    comparison.revision().apply(collection, "Merge")
    return rows(collection.cards)


def kinds(comparison):
    return [each.kind for each in comparison.checklist.differences]


def test_a_new_price_updates_the_owned_card():
    assert applied(*merging([card("Moth", Price=2.5)], [card("Moth", Price=9.75)])) == rows(
        [card("Moth", Price=9.75)]
    )


def test_an_owned_card_can_be_added_as_a_further_copy():
    ours, theirs = [card("Moth", Price=2.5)], [card("Moth", Price=9.75)]
    assert applied(*merging(ours, theirs, "add")) == rows(ours + theirs)


def test_a_missing_column_or_an_empty_cell_wipes_nothing():
    ours = [card("A", Price=1, Notes="mine", Set="Base"), card("B", Price=2, Set="Base")]
    theirs = [card("A", Set="Base"), card("B", Price=3)]
    assert applied(*merging(ours, theirs)) == rows([ours[0], card("B", Price=3, Set="Base")])


@pytest.mark.parametrize("value", ["2.50", 2.5000000000000004, UncalculatedFormula("=A1")])
def test_another_spelling_of_a_value_is_no_difference(value):
    assert kinds(merging([card("A", Price=2.5)], [card("A", Price=value)])[1]) == []


@pytest.mark.parametrize(
    "other", [card("A", Set="Promo", No=1), card("A", Set="Base", No=2), card("A", shiny=True)]
)
def test_another_printing_is_another_card(other):
    assert kinds(merging([card("A", Set="Base", No=1)], [other])[1]) == ["added"]


def test_other_figures_without_a_set_are_not_taken_unasked():
    collection, comparison = merging([card("A"), card("B")], [card("A", hp=9), card("B", "Air")])
    assert kinds(comparison) == ["unclear", "changed"]
    assert applied(collection, comparison) == rows([card("A"), card("B")])


def test_one_card_cannot_be_the_answer_to_two_questions():
    collection, comparison = merging([card("A", Price=1)], [card("A", Price=2), card("A", Price=3)])
    checklist = comparison.checklist
    for line in (1, 4, 2):  # Ours for the first, ours for the second, then "another card".
        checklist.toggle(checklist.lines[line])
    assert applied(collection, comparison) == rows([card("A", Price=3), card("A", Price=2)])


def test_single_fields_can_be_left_out():
    ours, theirs = card("A", Set="S", Price=1), card("A", hp=9, damages=(7,), Set="S", Price=2)
    collection, comparison = merging([ours], [theirs])
    checklist = comparison.checklist
    assert [line.part.field.title for line in checklist.lines[1:]] == ["HP", "Damage 1", "Price"]
    checklist.toggle(checklist.lines[1])
    assert applied(collection, comparison) == rows([theirs.replace(hp=ours.hp)])


def test_columns_match_by_name_before_meaning_and_never_twice():
    names = match_columns(["Worth", "price", "Copies"], ["Price", "Qty"])
    assert names == {"Worth": "Worth", "price": "Price", "Copies": "Qty"}
    assert rematch(names, "Worth", "Price", ["Price", "Qty"]) == {
        "Worth": "Price",
        "price": "price",
        "Copies": "Qty",
    }


def test_going_back_follows_a_renamed_column_and_ticks_only_missing_cards():
    then = [card("A", Cost=1), card("B", Cost=2), card("C", Cost=3), card("D", Cost=4)]
    now = [card("A", Paid=1), card("C", hp=7, Paid=3), card("D", Paid=4), card("E", move="Zap")]
    collection = Collection(now, ["Paid"])
    comparison = compare_version(collection, reading(then))
    assert kinds(comparison) == ["added", "changed", "removed"]
    assert applied(collection, comparison) == rows([*now, card("B", Paid=2)])


def test_the_card_that_a_save_lost_is_ticked_even_if_a_like_one_has_come():
    then, now = [card("A", Set="Base")], [card("A", Set="Promo")]
    collection = Collection(now, ["Set"])
    assert not compare_version(collection, reading(then)).checklist.ticked()
    assert applied(collection, compare_version(collection, reading(then), "A")) == rows(now + then)


def random_cards(random):
    def value(*choices):
        return random.choice([None, *choices])

    return [
        card(
            random.choice("ABCD"),
            hp=random.choice((10, 20)),
            damages=random.choice([(1,), (2,), (1, 2)]),
            shiny=random.random() < 0.3,
            Set=value("Base", "Promo"),
            Price=value(1, 2),
        )
        for _ in range(random.randrange(12))
    ]


@pytest.mark.parametrize("seed", range(150))
def test_a_merge_takes_nothing_away_and_changes_no_printing(seed):
    random = Random(seed)
    ours = random_cards(random)
    collection, comparison = merging(ours, random_cards(random))
    comparison.checklist.tick_all(True)
    applied(collection, comparison)
    for before, after in zip(ours, collection.cards[: len(ours)], strict=True):
        assert (before.name, before.shiny) == (after.name, after.shiny)
        assert before.extras.keys() <= after.extras.keys()
        assert before.extras.get("Set") in (None, after.extras.get("Set"))
    if collection.undo_label:
        collection.undo()
    assert rows(collection.cards) == rows(ours)


@pytest.mark.parametrize("seed", range(150))
def test_taking_every_difference_gives_the_earlier_version(seed):
    random = Random(seed)
    now, then = random_cards(random), random_cards(random)
    collection = Collection(now, ["Set", "Price"])
    version = Reading(contents_of(then, ("Set", "Price")), Origin(Path("cards.csv"), ""))
    comparison = compare_version(collection, version)
    checklist = comparison.checklist
    checklist.tick_all(True)
    removed = {each.place for each in checklist.differences if each.kind == "removed"}
    for line in checklist.lines:  # Each unclear card gets the first candidate that is still free.
        difference, part = line
        taken = {each.choice.place for each in checklist.differences if each.choice} - {None}
        is_open = difference.kind == "unclear" and part and not difference.is_ticked
        if is_open and part.place not in taken | removed:
            checklist.toggle(line)
    assert sorted(applied(collection, comparison), key=repr) == sorted(rows(then), key=repr)


def test_pairing_many_cards_of_one_name_compares_only_a_few_each(monkeypatch):
    compared = []
    monkeypatch.setattr(pairing, "differing", lambda *cards: compared.append(1) or [])
    ours, theirs = ([card("A", Price=n + extra) for n in range(1000)] for extra in (0, 0.5))
    assert len(pairing.pair_cards(ours, theirs, ["Price"], are_versions=True).doubts) == 1000
    assert len(compared) <= 3000


def moths(*quantities, column="Quantity"):
    return [card("Moth", **({} if each is None else {column: each})) for each in quantities]


@pytest.mark.parametrize(
    ("ours", "theirs", "updated", "added"),
    [
        (moths(3), moths(None, None, None), 3, 6),
        (moths(None, None, None), moths(3), 3, 6),
        (moths(None, None), moths(5), 5, 7),
        (moths(2), moths(None, None, None), 3, 5),
        (moths(2, 1), moths(1, 2), 3, 6),
        (moths(4), moths(1, column="Qty"), 4, 5),
        (moths(4), moths(0), 4, 4),
        (moths(4), moths(None), 4, 5),
        (moths(0), moths(None), 0, 1),
        (moths(0), moths(2), 2, 2),
        (moths(4, column="Owned"), [card("Moth", Quantity=6, Owned="yes")], 6, 10),
    ],
)
def test_copies_are_counted_by_printing_whether_in_rows_or_a_column(ours, theirs, updated, added):
    for purpose, copies in (("update", updated), ("add", added)):
        collection, comparison = merging(ours, theirs, purpose)
        applied(collection, comparison)
        assert sum(each.quantity for each in collection.cards) == copies
        assert purpose == "add" or len(collection) == len(ours)


def test_fewer_copies_are_offered_but_not_ticked():
    collection, comparison = merging([card("Moth", Qty=4, Price=1)], [card("Moth", Qty=1, Price=2)])
    assert (comparison.offered, comparison.owned) == (1, 1)
    assert [each.is_ticked for each in comparison.checklist.differences[0].changes] == [True, False]
    comparison.checklist.tick_all(True)
    assert applied(collection, comparison) == rows([card("Moth", Qty=1, Price=2)])


def test_further_copies_join_only_the_row_of_their_own_printing():
    ours = [card("Moth", Quantity=2, Condition="Mint"), card("Newt", Quantity=0)]
    theirs = [card("Moth", Quantity=3, Condition="Played"), card("Newt", Quantity=1)]
    assert applied(*merging(ours, theirs, "add")) == rows([ours[0], theirs[1], theirs[0]])


def moth(**extras):
    return card("Moth", Set="Base", **extras)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ([moth(Qty=1, Paid=3), moth(Qty=1, Paid=5)], [moth(Qty=2)]),
        ([moth(Qty=1, Value=2.5), moth(Qty=1, Value="2.50")], [moth(Qty=2, Value=2.5)]),
        ([moth(Qty=2, Value=2.5)], [moth(Qty=1, Value=2.5), moth(Qty=1, Value="2.50")]),
    ],
)
def test_rows_that_the_file_cannot_tell_apart_count_together(ours, theirs):
    comparison = merging(ours, theirs)[1]
    assert (kinds(comparison), comparison.owned) == ([], 2)


@pytest.mark.parametrize(
    ("ours", "theirs", "answers", "quantities"),
    [
        ([moth(Qty=1), moth(Qty=2)], [moth(Qty=3, Value=2)], [1], [1, 2]),
        ([moth(Qty=1), moth(Qty=2)], [moth(Qty=4, Value=2)], [1], [2, 2]),
        ([moth(Qty=2)], [moth(Qty=1, Value=2), moth(Qty=2, Value=2)], [1], [3]),
        ([moth(Qty=2)], [moth(Qty=1, Value=2), moth(Qty=2, Value=2)], [1, 5], [2, 2]),
        ([moth(Qty=0), moth(Qty=2, Notes="bent")], [moth(Notes="rare")], [1], [0, 2]),
    ],
)
def test_an_answered_question_counts_copies_by_printing(ours, theirs, answers, quantities):
    collection, comparison = merging(ours, theirs)
    assert set(kinds(comparison)) == {"unclear"}
    for line in answers:
        comparison.checklist.toggle(comparison.checklist.lines[line])
    applied(collection, comparison)
    assert [each.quantity for each in collection.cards] == quantities


def test_a_new_price_reaches_every_repeated_row_but_a_list_only_one():
    merged = applied(*merging([moth(Value=1)] * 3, [moth(Value=2, Lists="Deck")]))
    assert merged == rows([moth(Value=2, Lists="Deck"), moth(Value=2), moth(Value=2)])


def test_a_repeated_row_stays_where_the_file_has_two_values_for_it():
    merged = applied(*merging([moth(Value=1)] * 3, [moth(Value=1), moth(Value=2)]))
    assert merged == rows([moth(Value=1), moth(Value=2), moth(Value=1)])


@pytest.mark.parametrize(
    ("theirs", "merged"), [("Trade", "Deck ×2; Trade"), ("deck", "Deck x2"), ("Deck x3", "Deck ×3")]
)
def test_a_merge_takes_no_card_out_of_a_list(theirs, merged):
    ours = [moth(Lists="Deck x2")]
    assert applied(*merging(ours, [moth(Lists=theirs)])) == rows([moth(Lists=merged)])


@pytest.mark.parametrize(("now", "ticked"), [(2, 0), (1, 1)])
def test_a_row_that_was_folded_into_another_is_not_missing(now, ticked):
    collection = Collection([moth(Qty=now)], ["Set", "Qty"])
    comparison = compare_version(collection, reading([moth(Qty=1)] * 2), "Moth")
    assert len(comparison.checklist.ticked()) == ticked
    applied(collection, comparison)
    assert sum(each.quantity for each in collection.cards) == 2


@pytest.mark.parametrize(("text", "value"), [("1.50", 1.5), ("$1.50", "$1.50"), ("1.200", "1.200")])
def test_a_price_in_plain_text_arrives_as_a_number(text, value):
    theirs = [moth(Value=text, Notes="2.10"), card("Newt", Value=text)]
    merged = applied(*merging([moth(Value=1, Notes="mine")], theirs))
    assert merged == rows([moth(Value=value, Notes="2.10"), card("Newt", Value=value)])


@pytest.mark.parametrize("value", [2.5, "2.50"])
def test_further_copies_join_their_row_however_its_price_is_spelled(value):
    merged = applied(*merging([moth(Qty=1, Value=value)], [moth(Qty=2, Value="2.50")], "add"))
    assert merged == rows([moth(Qty=3, Value=value)])
