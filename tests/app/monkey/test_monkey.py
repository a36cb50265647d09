"""A short run by default. For a long one, set MONKEY_ACTIONS, and MONKEY_SEED for other moves."""

import os
from itertools import count
from pathlib import Path
from tkinter import filedialog

import pytest
from PIL import Image

from app.shell.catalogue import SCREENS
from app.shell.collection import file_watch
from model.collection import starter_cards
from model.trading import Deck
from tests.app.monkey.auditor import Auditor
from tests.app.monkey.monkey import Monkey

pytestmark = pytest.mark.slow

ACTIONS = int(os.environ.get("MONKEY_ACTIONS", 750))
SEED = os.environ.get("MONKEY_SEED", "0")


@pytest.fixture
def workbook(tmp_path):
    deck = Deck()
    for card in starter_cards():
        deck.addCard(card)
    deck.saveToFile(tmp_path / "cards.xlsx")
    deck.saveToFile(tmp_path / "cards.csv")
    (tmp_path / "damaged.xlsx").write_bytes((tmp_path / "cards.xlsx").read_bytes()[:900])
    Image.new("RGB", (40, 30), "teal").save(tmp_path / "picture.png")
    return tmp_path / "cards.xlsx"


def answer_file_choosers(monkeypatch, folder, random):
    """They are the system's own on Windows and macOS, and must never leave the test's folder."""
    numbers = count()

    def to_open(**_):
        return random.choice(["", *map(str, sorted(folder.glob("[!.]*.*")))])

    def to_save(initialfile, **_):
        name = f"{next(numbers)}{Path(initialfile).suffix}"
        return random.choice(["", str(folder / "no such folder" / name), *[str(folder / name)] * 3])

    monkeypatch.setattr(filedialog, "askopenfilename", to_open)
    monkeypatch.setattr(filedialog, "askdirectory", lambda **_: str(folder))
    monkeypatch.setattr(filedialog, "asksaveasfilename", to_save)


@pytest.mark.parametrize("first_screen", SCREENS)
def test_random_use_raises_nothing_and_loses_no_card(launch, workbook, monkeypatch, first_screen):
    monkeypatch.setattr(file_watch, "POLL_MS", 40)
    monkeypatch.setattr(file_watch, "SETTLE_MS", 10)
    app = launch(first_screen, speed="normal", file=workbook)
    app.wait_until(lambda: app.window.screens["collection"].open_collection.path)
    monkeypatch.setattr(app.window, "play", lambda sound: None)
    app.window.clipboard_clear()
    auditor = Auditor(app)
    monkey = Monkey(app, f"{SEED} {first_screen}", auditor.inspect, auditor.edit_outside)
    answer_file_choosers(monkeypatch, workbook.parent, monkey.random)

    monkey.run(ACTIONS // len(SCREENS))

    auditor.finish()
    assert monkey.done.total() == ACTIONS // len(SCREENS)
