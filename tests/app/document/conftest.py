import threading
from tkinter import filedialog

import pytest

from app.shell.screen import Screen
from app.widgets.tasks import jobs
from app.widgets.tasks.jobs import ProgressDialog
from tests.app.collector import Collector
from tests.model.trading.samples import CARDS, table, write_xlsx


@pytest.fixture
def path(tmp_path):
    return write_xlsx(tmp_path / "deck.xlsx", table())


@pytest.fixture
def start(launch, monkeypatch):
    """Opens a window, by default on a blank screen: the collection is the shell's."""
    monkeypatch.setattr("app.deck.screen.DeckScreen", Screen)
    return lambda screen="deck": Collector(launch(screen))


@pytest.fixture
def owner(start, path):
    """The window with `path` open."""
    owner = start()
    owner.files.open(path)
    assert owner.cards == CARDS
    return owner


@pytest.fixture
def picks(monkeypatch):
    """The paths that the system's file choosers will give, in turn."""
    paths = []
    for chooser in ("askopenfilename", "asksaveasfilename"):
        monkeypatch.setattr(filedialog, chooser, lambda **_: str(paths.pop(0)))
    return paths


@pytest.fixture
def restart(start):
    """Start again, and give any offer of recovery this answer."""

    def restart(answer=None):
        owner = start()
        shown = owner.answers(answer) if answer else []
        owner.files.restore()
        return owner, shown

    return restart


@pytest.fixture
def during_job(owner, monkeypatch):
    """Hold the next job at its first report of progress, and call `act()` while it is shown."""

    def during_job(act):
        is_held, has_acted = threading.Event(), threading.Event()
        report = jobs._Job._report

        def held_report(job, fraction):
            is_held.set()
            has_acted.wait()
            report(job, fraction)

        def poll():
            if not is_held.is_set() or not isinstance(owner.dialog(), ProgressDialog):
                owner.window.after(5, poll)
                return
            try:
                owner.settle()
                act()
            finally:
                has_acted.set()

        monkeypatch.setattr(jobs._Job, "_report", held_report)
        monkeypatch.setattr(jobs, "QUIET_SECONDS", 0.02)
        owner.window.after(5, poll)

    return during_job
