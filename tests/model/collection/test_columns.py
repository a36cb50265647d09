from datetime import datetime

from model.collection import Collection
from model.collection.columns.column import columns_of
from model.collection.query.sort import Sort
from tests.model.collection.cards import HP, NAME, TYPE, card


def test_shift_clicks_add_a_level_turn_it_and_take_it_away():
    sort, seen = Sort(TYPE), []
    for column in (HP, NAME, HP, HP, TYPE):
        sort = Sort.after_shift_click(sort, column)
        seen.append(" ".join("-" * each.descending + each.column.title for each in sort.levels))
    assert seen == ["Type -HP", "Type -HP Name", "Type HP Name", "Type Name", "-Type Name"]


def test_columns_show_and_align_by_their_kind():
    cells = {"Value": 2.5, "Paid": 3, "Bought": datetime(2026, 12, 25), "No.": 12, "Set": "Base"}
    cards = [card("A", **cells), card("B", Value="£4.00")]
    own = columns_of(Collection(cards, cells, {"Paid": '"$"0', "Bought": "d mmm yy"}))[5:-1]
    assert [(column.text(cards[0]), column.kind.is_right_aligned) for column in own] == [
        ("£2.50", True),
        ("$3", True),
        ("25 Dec 26", True),
        ("12", False),
        ("Base", False),
    ]
