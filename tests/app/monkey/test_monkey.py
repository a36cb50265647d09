"""A short run by default. For a long one, set MONKEY_ACTIONS, and MONKEY_SEED for other moves.

Each round is a new user, whose window ends without warning halfway and is opened again.
"""

import os
from itertools import count
from pathlib import Path
from random import Random
from tkinter import filedialog

import pytest

from app.document import file_watch
from app.shell.catalogue import SCREENS
from tests.app.monkey import spreadsheet
from tests.app.monkey.auditor import Auditor
from tests.app.monkey.monkey import Monkey
from tests.app.monkey.tally import Tally

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore::UserWarning:openpyxl")]

ACTIONS = int(os.environ.get("MONKEY_ACTIONS", 1000))
SEED = int(os.environ.get("MONKEY_SEED", 0))
ACTIONS_A_ROUND = 500
ROUNDS = range(-(-ACTIONS // ACTIONS_A_ROUND))


@pytest.fixture(scope="module")
def tally(pytestconfig):
    """Its report ends a run whose length was asked for."""
    yield (tally := Tally())
    if "MONKEY_ACTIONS" in os.environ:
        with pytestconfig.pluginmanager.get_plugin("capturemanager").global_and_fixture_disabled():
            print(f"\n\n{tally.report()}")


def answer_file_choosers(monkeypatch, folder, random):
    """They are the system's own on Windows and macOS, and must never leave the test's folder."""
    numbers = count()

    def to_open(filetypes, **_):
        patterns = filetypes[0][1].split() if random.random() < 0.9 else ["[!.]*.*"]
        return random.choice(["", *sorted(str(p) for each in patterns for p in folder.glob(each))])

    def to_save(initialfile, filetypes, **_):
        ending = random.choice([initialfile] * 4 + [kinds.split()[0] for _, kinds in filetypes])
        name = f"{next(numbers)}{Path(ending).suffix}"
        return random.choice(["", str(folder / "no such folder" / name), *[str(folder / name)] * 6])

    monkeypatch.setattr(filedialog, "askopenfilename", to_open)
    monkeypatch.setattr(filedialog, "askdirectory", lambda **_: str(folder))
    monkeypatch.setattr(filedialog, "asksaveasfilename", to_save)


@pytest.mark.parametrize("number", ROUNDS)
@pytest.mark.columns_view
def test_random_use_raises_nothing_and_loses_nothing(launch, tmp_path, monkeypatch, tally, number):
    random = Random(f"{SEED} {number}")
    monkeypatch.setattr(file_watch, "POLL_MS", 100)
    monkeypatch.setattr(file_watch, "SETTLE_MS", 10)
    ledger = spreadsheet.write_files(tmp_path, random)
    answer_file_choosers(monkeypatch, tmp_path, random)
    tally.listen(monkeypatch)
    games = [name for name in SCREENS if name != "collection"]

    for screen in ("collection", games[(SEED + number) % len(games)]):
        tally.follow(None)
        app = launch("deck", speed=random.choice(("normal", "fast", "off")))
        monkeypatch.setattr(app.window, "play", lambda sound: None)
        tally.follow(app.window)
        auditor = Auditor(app, tally.checks)
        monkey = Monkey(app, random, auditor, tally, ledger)
        if screen == "collection":
            monkey.open_ledger()
        app.window.show(screen)
        try:
            monkey.run(ACTIONS_A_ROUND // 2)
            if app.errors:
                raise app.errors.pop(0)
            auditor.crash()
        finally:
            print("The last actions:", *(" ".join(map(str, x)) for x in monkey.recent), sep="\n  ")
