"""Saving a workbook that a scanner holds, and one so large that the work shows its progress."""

import re
from pathlib import Path

from openpyxl import load_workbook
from PIL import ImageColor

from app.widgets import theme
from model.trading import Card, Deck
from tests.ledger import ROWS, write_ledger
from tools.wine.download import Download
from tools.wine.failure import expect

_LARGE = 60_000
# Holds the workbook until 0.3 s after the last write to the draft that is to replace it.
_SCANNER = """
import os, sys, time
with open(sys.argv[1], "rb"):
    open("holding", "w").close()
    while not any(each.name.endswith(".tmp") and each.stat().st_size for each in os.scandir()):
        time.sleep(0.002)
    time.sleep(0.3)
"""


def in_place(app: Download) -> None:
    """an edit is saved into a workbook that a scanner holds, and its formulas stay"""
    path = write_ledger(app.documents / "Mon grand livre é.xlsx")
    app.launch(path.name)
    window = _add_a_copy(app, path)
    scanner = app.prefix.start("python", "-c", _SCANNER, path.name, folder=app.documents)
    app.wait_for("the scanner", (app.documents / "holding").exists)
    _save(app, window, path)
    app.screenshot("saved")
    app.quit()
    expect(scanner.wait(30) == 0, "The scanner failed.")
    book = load_workbook(path)
    found = [book["Mine"][cell].value for cell in ("A1", "B3", "I3", "I6")], book.sheetnames
    wanted = ["My ledger", ROWS[0][1] + 1, "=B3*H3", "=SUM(I3:I5)"], ["Mine", "Wishes"]
    expect(found == wanted, f"The workbook holds {found}, not {wanted}.")
    names = {file.name for file in app.documents.iterdir()}
    expect(names == {path.name, "holding"}, f"The save left {names}.")


def long_job(app: Download) -> None:
    """60,000 cards open with a progress dialog, and are edited and saved"""
    path, deck, saved = app.documents / "Très grand.xlsx", Deck(), Deck()
    for number in range(_LARGE):
        deck.addCard(Card(f"Card {number}", "Fire", 50, [("Spark", 20)], False))
    deck.saveToFile(path)
    app.launch(path.name)
    dialog = app.window(f"^Reading {_pattern(path)}")
    app.wait_for("the progress bar to move", lambda: _shows_progress(app, dialog))
    app.screenshot("long-job", when_still=False)
    _save(app, _add_a_copy(app, path), path)
    app.screenshot("long-job-saved")
    app.quit()
    saved.inputFromFile(path)
    expect(len(saved) == _LARGE + 1, f"The workbook holds {len(saved):,} cards.")


def _shows_progress(app: Download, dialog: str) -> bool:
    picture = app.desktop.picture().crop(app.desktop.edges(dialog))
    colours = picture.getcolors(picture.width * picture.height) or []
    return any(colour == ImageColor.getrgb(theme.GOLD) for _, colour in colours)


def _add_a_copy(app: Download, path: Path) -> str:
    window = app.main_window(_pattern(path))
    app.wait_for("the file to be read", lambda: not app.desktop.in_front_of(window))
    app.desktop.press(window, "plus")
    return app.main_window(rf"\*{_pattern(path)}")


def _save(app: Download, window: str, path: Path) -> None:
    def is_saved() -> str | None:
        expect(not app.desktop.find("was not saved"), f"{path.name} was not saved.")
        return app.desktop.find(f"^{_pattern(path)} ")

    app.desktop.press(window, "ctrl+s")
    app.wait_for("the save", is_saved)


def _pattern(path: Path) -> str:
    """The file's name in a title, where xdotool sees accents in one of two encodings."""
    return re.sub(r"[^ -~]", ".+", path.name)
