from fractions import Fraction
from math import inf

import pytest

from app.collection.statistics.figures import bin_label, percent
from model.collection import Range
from model.collection.statistics.histogram import Bin


@pytest.fixture
def panel(opened):
    opened.click("Statistics")
    opened.click("Types and strength")
    panel = opened.screen.view.statistics.cards
    opened.wait_until(lambda: panel.statistics.cards == 6 and panel.by_hp.winfo_width() > 1)
    return panel


def figures(chart):
    return {bar.label: bar.text for bar in chart.bars if bar.value}


def click_bar(opened, chart, index, horizontal):
    along = (index + 0.5) / len(chart.bars)
    x, y = (0.5, along) if horizontal else (along, 0.5)
    opened.click(chart, x * chart.winfo_width(), y * chart.winfo_height())


@pytest.mark.slow
def test_the_charts_show_the_collection(opened, panel):
    assert figures(panel.by_type) == {"Water": "3", "Fire": "1", "Earth": "1", "Air": "1"}
    assert figures(panel.damage_by_type)["Fire"] == "120.0"
    strongest = [bar.label for bar in panel.strongest.bars]
    assert strongest == ["Kilnjaw", "Zéphyr", "Mossback", "Puddlehop", "Puddlehop"]
    assert {"Kilnjaw", "120.0"} <= set(opened.texts(panel))
    assert opened.shows("33% shiny")


@pytest.mark.slow
def test_the_charts_follow_the_search_down_to_nothing(opened, panel):
    opened.shortcut("f")
    opened.type("pud")
    opened.wait_until(lambda: figures(panel.by_type) == {"Water": "3"})
    opened.type("x")
    opened.wait_until(lambda: opened.shows("No cards match"))
    assert not panel.by_hp.bars and not panel.strongest.bars


@pytest.mark.parametrize(
    ("chart", "index", "horizontal", "names"),
    [
        ("by_type", 1, True, ["Puddlehop"] * 3),
        ("damage_by_type", 2, True, ["Kilnjaw"]),
        ("strongest", 1, True, ["Zéphyr"]),
        ("by_hp", 0, False, ["Puddlehop"] * 3),
        ("by_damage", 0, False, ["Puddlehop"] * 3),
    ],
)
@pytest.mark.slow
def test_a_click_on_a_bar_filters(opened, panel, chart, index, horizontal, names):
    click_bar(opened, getattr(panel, chart), index, horizontal)
    assert opened.shown() == names
    opened.wait_until(lambda: panel.statistics.cards == len(names))


@pytest.mark.slow
def test_an_empty_bar_filters_nothing_and_the_shiny_ring_does(opened, panel):
    click_bar(opened, panel.by_type, 0, horizontal=True)
    assert len(opened.shown()) == 6
    opened.click(panel.shiny)
    assert opened.shown() == ["Zéphyr", "Puddlehop"]


@pytest.mark.slow
def test_a_bar_is_picked_from_the_keyboard(opened, panel):
    panel.by_type.focus_force()
    opened.press("Down", "Down", "Return")
    assert opened.shown() == ["Kilnjaw"]


@pytest.mark.parametrize(
    ("low", "high", "label"),
    [(20, 39.9, "20–39"), (7, 7.9, "7"), (200, inf, "200+"), (10_000, 19_999, "10K–19.9K")],
)
def test_a_bin_is_labelled_in_whole_numbers(low, high, label):
    assert bin_label(Bin(low, high, 1, Range())) == label


def test_a_share_says_all_or_none_only_when_that_is_so():
    shares = [Fraction(count, 1000) for count in (0, 1, 500, 999, 1000)]
    assert [percent(share) for share in shares] == ["0%", "<1%", "50%", ">99%", "100%"]
