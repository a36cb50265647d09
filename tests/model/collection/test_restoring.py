"""What an earlier version offers to bring back."""

from pathlib import Path
from random import Random

import pytest

from model.cardlist.read.reading import read_file
from model.cardlist.records import Origin, Reading
from model.collection import Collection
from model.collection.merge import pairing
from model.collection.merge.restoring import Restoration
from tests.model.collection.cards import card, contents_of, rows


@pytest.fixture
def compared(tmp_path):
    """Tables are written as `Name,Qty A,1 B,2`."""

    def read(table):
        (path := tmp_path / "cards.csv").write_text(table.replace(" ", "\n"), encoding="utf-8")
        return read_file(path, mode="any")

    def compared(then, now, lost_name=""):
        held = Collection.of(read(now).contents)
        return held, Restoration(held, read(then), lost_name)

    return compared


def listed(restoration):
    differences = restoration.checklist.differences
    return [f"{each.kind} {each.subject.name}{'!' * each.is_ticked}" for each in differences]


def test_lost_cards_stand_above_questions(compared):
    _, restoration = compared("Name,Set A,x B,x C,x", "Name,Set A,y C,x D,z")
    assert listed(restoration) == ["added B!", "unclear A", "removed D"]


def test_a_lost_card_comes_back_under_renamed_columns(compared):
    held, restoration = compared("Name,Qty,Box A,1,a B,3,b", "Card,Copies,Tin A,1,a")
    restoration.revision().apply(held, "Restore")
    assert held.cards[1].cells == {"Card": "B", "Copies": 3, "Tin": "b"}
    assert held.columns == ("Card", "Copies", "Tin")


@pytest.mark.parametrize(
    ("then", "now"),
    [
        ("Name,Qty Pikachoo,1 B,1", "Name,Qty Pikachu,1 B,1"),
        ("Name,Qty Pikachuu,1 B,1", "Name,Qty Pikachu,1 B,1"),
        ("Name,Price Mouse,4.25 B,1.50", "Name,Price Pikachu,4.25 B,1.50"),
        ("Name,Set,No.,Qty Mouse,x,7,1", "Name,Set,No.,Qty Pikachu,x,007,2"),
    ],
)
def test_a_renamed_card_is_not_lost(compared, then, now):
    assert listed(compared(then, now)[1]) == ["changed Pikachu"]


@pytest.mark.parametrize(
    ("then", "now", "lost"),
    [("Name,Set A,x", "Name,Set A,y", "A"), ("Name,Price A,4.25", "Name,Price B,4.25", "A")],
)
def test_the_card_that_a_save_lost_is_ticked_even_if_a_like_one_has_come(compared, then, now, lost):
    assert not compared(then, now)[1].checklist.ticked()
    assert listed(compared(then, now, lost)[1])[0] == "added A!"


def test_another_card_of_the_same_set_hides_no_lost_one(compared):
    _, restoration = compared("Name,Set,Qty Ash,x,1 Bog,x,1", "Name,Set,Qty Cairn,x,1 Dune,x,1")
    assert listed(restoration)[:2] == ["added Ash!", "added Bog!"]


@pytest.mark.parametrize("now", [1, 2, 3])
def test_a_row_that_was_folded_into_another_is_not_missing(compared, now):
    held, restoration = compared("Name,Qty A,1 A,1 A,1", f"Name,Qty A,{now}", "A")
    restoration.revision().apply(held, "Restore")
    assert sum(each.quantity for each in held.cards) == 3


def random_cards(random):
    return [
        card(
            random.choice("ABCD"),
            hp=random.choice((10, 20)),
            damages=random.choice([(1,), (2,), (1, 2)]),
            shiny=random.random() < 0.3,
            Set=random.choice([None, "Base", "Promo"]),
            Price=random.choice([None, 1, 2]),
        )
        for _ in range(random.randrange(12))
    ]


@pytest.mark.parametrize("seed", range(150))
def test_taking_every_difference_gives_the_earlier_version(seed):
    random = Random(seed)
    now, then = random_cards(random), random_cards(random)
    held = Collection(now, ["Set", "Price"])
    version = Reading(contents_of(then, ("Set", "Price")), Origin(Path("cards.csv"), ""))
    restoration = Restoration(held, version)
    checklist = restoration.checklist
    checklist.tick_all(True)
    removed = {each.place for each in checklist.differences if each.kind == "removed"}
    for line in checklist.lines:  # Each unclear card gets the first candidate that is still free.
        difference, part = line
        taken = {each.choice.place for each in checklist.differences if each.choice} - {None}
        is_open = difference.kind == "unclear" and part and not difference.is_ticked
        if is_open and part.place not in taken | removed:
            checklist.toggle(line)
    restoration.revision().apply(held, "Restore")
    assert sorted(rows(held.cards), key=repr) == sorted(rows(then), key=repr)


def test_pairing_many_cards_of_one_name_compares_only_a_few_each(monkeypatch):
    compared = []
    monkeypatch.setattr(pairing, "differing", lambda *cards: compared.append(1) or [])
    ours, theirs = ([card("A", Price=n + extra) for n in range(1000)] for extra in (0, 0.5))
    assert len(pairing.pair_cards(ours, theirs, ["Price"]).doubts) == 1000
    assert len(compared) < 10_000
