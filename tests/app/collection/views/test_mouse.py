import pytest

from model.collection.query.holdings import Holding
from tests.app.collector import MOD

pytestmark = pytest.mark.slow


def step(app, row, by):
    gallery = app.view
    app.click(gallery.canvas, *gallery.marks.buttons(gallery.middle_of(row), Holding(1))[by])


def test_the_card_under_the_pointer_has_plus_and_minus(ledger):
    for _ in range(2):  # As quick as a double click, which must not open the editor.
        step(ledger, 1, 1)
    assert [card.quantity for card in ledger.cards] == [3, 3, 2, 0]
    ledger.answer("Keep as wanted")
    for _ in range(4):  # The last click finds the button gone.
        step(ledger, 1, -1)
    assert ledger.texts(ledger.view).count("Wanted") == 2


def test_a_selection_is_carried_whole_and_a_click_in_it_selects_one_row(ledger):
    ledger.shortcut("t")
    table, heard = ledger.view, []
    table.events = table.events._replace(
        dragged=lambda *_: heard.append("dragged"),
        dropped=lambda *_: heard.append(ledger.selected()),
    )

    def drag(*points):
        events = ["<Button-1>", *["<B1-Motion>"] * (len(points) - 1), "<ButtonRelease-1>"]
        for event, (x, y) in zip(events, [*points, points[-1]], strict=True):
            table.canvas.event_generate(event, x=x, y=y)
        ledger.settle()

    ledger.click_row(2, state=MOD)
    drag(table.middle_of(0), table.middle_of(3))
    drag(table.middle_of(1), table.middle_of(2), (-20, 40))
    assert heard == ["dragged", ["Mossback", "Puddlehop"], "dragged", ["Kilnjaw"]]
    ledger.shortcut("a")
    ledger.click_row(3)
    assert ledger.selected() == ["Zephyr"] and len(heard) == 4
