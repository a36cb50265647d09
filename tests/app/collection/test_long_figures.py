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
