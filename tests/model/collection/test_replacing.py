import pytest

from model.collection import Collection
from model.collection.columns.column import MOVES, Column
from model.collection.editing.replacing import Replacement, Replacer
from tests.model.collection.cards import NAME, card, columns_of, names

CARDS = [
    card("Splsh", move="Big splsh", Qty=3, Notes="splsh (a.b)", Picture="splsh.png", Value=12),
    card("Bog", move="Splsh", Qty=2, Value="ask"),
    card("Cob", Qty=1, Value=3),
]


def replacing(*wanted, **options):
    collection = Collection(CARDS, columns_of(CARDS))
    replacer = Replacer(collection, Replacement(*wanted, **options))
    return collection, replacer, replacer.preview(collection.version_ids)


def test_the_preview_tells_what_the_one_edit_does():
    collection, replacer, outcome = replacing("splsh", "Splash")
    assert [(hit.after, copies) for hit, copies in outcome.hits.items()] == [
        ("Splash", 3),
        ("Big Splash", 3),
        ("Splash (a.b)", 3),
        ("Splash", 2),
    ]
    assert replacer.replace(collection.version_ids) == "5 cards"
    first = collection.cards[0]
    assert (first.name, first.moves[0][0], first.picture) == ("Splash", "Big Splash", "splsh.png")
    collection.undo()
    assert not collection.is_modified


@pytest.mark.parametrize(
    ("find", "options", "found"),
    [
        ("splsh", {"column": NAME}, ["Splsh"]),
        ("splsh", {"column": MOVES, "whole_cell": True}, ["Bog"]),
        ("splsh", {"match_case": True}, ["Splsh"]),
        ("(a.", {}, ["Splsh"]),
        (".o", {}, []),
        ("12", {}, []),
        ("", {}, []),
    ],
)
def test_what_is_found(find, options, found):
    assert names(replacing(find, r"\1", **options)[2].cards) == found


@pytest.mark.parametrize("wanted", [("Bog", ""), ("ask", "dear")])
def test_a_replacement_that_spoils_a_cell_changes_nothing(wanted):
    collection, replacer, outcome = replacing(*wanted)
    assert outcome.problem.startswith(f"{wanted[0]} in ")
    with pytest.raises(ValueError, match=wanted[0]):
        replacer.replace(collection.version_ids)
    assert not collection.is_modified


def test_text_in_a_column_of_money_can_become_an_amount():
    collection, replacer, _ = replacing("ask", "£2.50", Column("Value"))
    replacer.replace(collection.version_ids)
    assert collection.cards[1].extras["Value"] == 2.5
