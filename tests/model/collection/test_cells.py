from datetime import datetime

import pytest

from model.collection import Collection
from model.collection.columns.column import DAMAGE, MOVES, Column
from model.collection.editing.cells import cell_choices, cell_text, set_cells
from tests.model.collection.cards import HP, SHINY, card

FORMATS = {"Value": '"£"0.00', "Bought": "dd/mm/yyyy"}


@pytest.fixture
def ledger():
    cards = [
        card("Ash", Quantity=2, Value=3, Bought=datetime(2026, 2, 1), Condition="Mint"),
        card("Bog", Quantity=1, Value=0.125, Condition="Played"),
        card("Cob", Quantity=3, Condition="Played"),
    ]
    return Collection(cards, ["Quantity", "Value", "Bought", "Condition"], FORMATS)


@pytest.mark.parametrize(
    ("title", "typed", "value"),
    [
        ("Value", "£3.50", 3.5),
        ("Value", "$4.50", 4.5),
        ("Value", "4,50", 4.5),
        ("Value", "1.250E+03", 1250),
        ("Value", "2,5e-01", 0.25),
        ("Value", "￥１，２００", 1200),
        ("Value", "２．５", 2.5),
        ("Value", " ", None),
        ("Bought", "25/12/2026", datetime(2026, 12, 25)),
        ("Bought", "3/4/26", datetime(2026, 4, 3)),
        ("Condition", "played", "Played"),
        ("Quantity", "0", 0),
    ],
)
def test_typed_text_becomes_the_columns_kind(ledger, title, typed, value):
    set_cells(ledger, [[0]], Column(title), typed)
    assert ledger.cards[0].extras.get(title) == value


@pytest.mark.parametrize(
    ("column", "typed", "message"),
    [
        (Column("Value"), "dear", "not a number"),
        (Column("Value"), "1E5", "not a number"),
        (Column("Value"), "1.200", "thousands or a fraction"),
        (Column("Bought"), "31/2/2026", "not a date"),
        (Column("Quantity"), "-1", "whole number"),
        (HP, "0", "HP"),
        (MOVES, "Hit 10", "cannot be typed"),
    ],
)
def test_wrong_text_changes_nothing(ledger, column, typed, message):
    with pytest.raises(ValueError, match=message):
        set_cells(ledger, [[0], [1]], column, typed)
    assert not ledger.is_modified


def test_a_cell_is_edited_as_shown_unless_that_would_round_it(ledger):
    ash, bog, _ = ledger.cards
    assert cell_text(ledger, ash, Column("Value")) == "£3.00"
    assert cell_text(ledger, bog, Column("Value")) == "0.125"
    assert cell_text(ledger, ash, Column("Bought")) == "01/02/2026"
    assert (cell_text(ledger, ash, SHINY), cell_text(ledger, ash, DAMAGE)) == ("No", None)
    assert cell_choices(ledger, Column("Condition"))[:3] == ["Played", "Mint", "Near mint"]


def test_many_rows_are_set_as_one_edit_that_counts_the_changed_copies(ledger):
    assert set_cells(ledger, [[0], [1], [2]], Column("Condition"), "mint") == "4 cards"
    assert ledger.values_in("Condition") == ["Mint"]
    assert ledger.undo_label == "Set Condition of 4 cards"
    ledger.undo()
    assert not ledger.is_modified


def test_a_quantity_is_not_multiplied_by_the_rows_of_a_stack(ledger):
    set_cells(ledger, [[0, 1]], Column("Quantity"), "5")
    assert [each.quantity for each in ledger.cards] == [5, 1, 3]
