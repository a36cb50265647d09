import pytest

from app.collection.statistics import compare_cards
from model.trading import Card
from model.values.cells import MAX_NUMBER

pytestmark = pytest.mark.slow


def card(name, hp, damage):
    return Card(name, "Air", hp, {"Hit": damage}, False)


def test_two_selected_cards_show_the_hits_that_each_move_needs(opened):
    opened.press("Home", "Shift-Right")
    shown = opened.answer("Close")
    opened.shortcut("Shift-C")
    for row in (["Shove", "35", "3 hits"], ["Gust", "75", "3 hits"]):
        assert shown[shown.index(row[0]) :][:3] == row
    assert "Evenly matched: each needs 3 hits." in shown


@pytest.mark.parametrize(
    ("first", "second", "verdict"),
    [
        (card("Ant", 10, 5), card("Bee", 20, 10), "Bee needs only 1 hit; Ant needs 4."),
        (card("Ant", 10, 5), card("Bee", 20, 0), "Ant needs only 4 hits; Bee can do no harm."),
        (card("Ant", 10, 0), card("Bee", 20, 0), "Neither can do harm."),
    ],
)
def test_the_verdict_names_the_favourite(opened, first, second, verdict):
    shown = opened.answer("Close")
    compare_cards(opened.screen, first, second, lambda card: None)
    assert verdict in shown


def test_the_longest_cards_fit_the_smallest_window(opened):
    opened.resize(900, 600)
    moves = [("W" * 300, damage) for damage in (1, 999_999, 999_999, 999_998, 999_997)]
    giant, sizes = Card("W" * 300, "Air", MAX_NUMBER, moves, True), []

    def measure(dialog):
        sizes.extend((dialog.winfo_reqwidth(), dialog.winfo_reqheight()))
        opened.press("Escape")

    opened.on_dialog(measure)
    compare_cards(opened.screen, giant, giant.replace(hp=999_999), lambda card: None)
    assert sizes[0] <= 900 and sizes[1] <= 600
