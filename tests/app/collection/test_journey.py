"""A new collector's first evening, from the keyboard alone."""

from tkinter import filedialog

import pytest

from model.trading import TYPES
from tests.app.collection.workbooks import write_workbook
from tests.app.collector import Collector

pytestmark = pytest.mark.slow

ENTERED = [(f"Pup {number}", TYPES[number % 6], 10 * number) for number in range(1, 21)]


def test_cards_are_entered_found_changed_undone_merged_printed_and_reopened(
    launch, tmp_path, monkeypatch
):
    friend = write_workbook(tmp_path / "friend.xlsx")
    picks = [friend, tmp_path / "cards.pdf", tmp_path / "mine.xlsx"]
    for chooser in ("askopenfilename", "asksaveasfilename"):
        monkeypatch.setattr(filedialog, chooser, lambda **_: str(picks.pop(0)))
    app = Collector(launch("collection"))
    app.wait_until(lambda: app.shows("No cards yet"))

    def enter():
        for name, kind, hp in ENTERED:
            app.type(f"{name}\t{kind[:2].lower()}\t{hp}\t\tNip\t5")
            app.shortcut("Return")
        app.press("Escape")

    app.answers("Start", enter)
    app.shortcut("Shift-A")
    assert [(card.name, card.type, card.hp) for card in app.cards] == ENTERED
    assert app.window.focus_lastfor() is app.view.canvas

    app.type("pup 17\n")
    assert app.shows("1 of 20 cards")
    app.on_dialog(lambda _: app.type("\t\t999\n"))
    app.press("Return")
    app.press("Delete")
    assert len(app.cards) == 19
    app.shortcut("z")
    assert app.cards[16].hp == 999
    app.choose("Edit", "Undo Edit Pup 17")
    assert app.cards[16].hp == 170

    app.press("Escape")
    app.on_dialog(lambda _: app.press("Return"))
    app.shortcut("Shift-O")
    assert app.shows("26 cards") and app.shows("6 cards selected")

    app.type("puddle\n")
    app.on_dialog(lambda _: app.press("Return"))
    app.shortcut("p")
    assert app.shows("Saved 3 cards")
    assert (tmp_path / "cards.pdf").read_bytes().startswith(b"%PDF")

    app.shortcut("s")
    cards = app.cards
    app.shortcut("q")
    assert not app.is_open()
    again = Collector(launch("collection"))
    again.wait_until(lambda: again.shows("26 cards"))
    assert again.cards == cards and again.window.title().startswith("mine.xlsx")
