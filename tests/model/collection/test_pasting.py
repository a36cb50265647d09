from datetime import datetime

from model.collection import Collection
from model.collection.editing.pasting import read_pasted
from tests.model.collection.cards import card

HEADINGS = "Name\tType\tHP\tShiny\tMove 1\tDamage 1\tvalue\tBought\tSet\tQty\n"


def pasted(*cells):
    ours = card("Ash", Value=1, Bought=datetime(2026, 1, 1), Set="Base", Quantity=1)
    text = HEADINGS + "".join(f"Bog\tAir\t10\t0\tHop\t5\t{each}\n" for each in cells)
    return read_pasted(Collection([ours], ours.extras), text)


def test_cells_take_the_kind_of_their_column():
    cards, misfits = pasted("£3.00\t25/12/2026\tbase\t2", "4,50\t\tJungle\t")
    assert not misfits
    assert [list(each.extras.values()) for each in cards] == [
        [3, datetime(2026, 12, 25), "Base", 2],
        [4.5, "Jungle"],
    ]


def test_each_cell_that_would_stay_text_is_named():
    cards, misfits = pasted("1.200\t3/4/2026\tBase\tsome")
    assert [each.partition(":")[0] for each in misfits] == [
        f"Row 1, Bog, {column}" for column in ("value", "Bought", "Qty")
    ]
    assert cards[0].extras["value"] == "1.200"
