import tkinter as tk

import pytest

from app.collection.views.marks import Marks
from model.collection.query.holdings import Holding
from tests.app.collector import Collector


@pytest.fixture
def owner(launch, tmp_path):
    (tmp_path / "bulk.csv").write_text("Name,Qty,Price\nAsh,1234567,$2.50\n")
    owner = Collector(launch("collection"))
    owner.resize(900, 600)
    owner.files.open(tmp_path / "bulk.csv")
    return owner


def test_minus_and_plus_make_way_for_a_long_badge(launch):
    marks = Marks(tk.Canvas(launch("collection").window))
    marks.width = 130
    short, long = (marks.buttons((0, 0), Holding(copies))[1][1] for copies in (12, 123_456_789))
    assert short - long == 26


def test_an_amount_in_the_pane_stays_on_one_line(owner):
    def heights():
        return {
            canvas.itemcget(item, "text"): canvas.bbox(item)[3] - canvas.bbox(item)[1]
            for canvas in owner.visible(tk.Canvas)
            for item in canvas.find_all()
            if canvas.type(item) == "text" and canvas.itemcget(item, "anchor") == "ne"
        }

    owner.wait_until(lambda: "$3,086,417.50" in heights())
    assert heights()["$3,086,417.50"] < 1.5 * heights()["$2.50"]
