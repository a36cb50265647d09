from tkinter import filedialog, ttk

import pytest

from app.shell.collection import jobs
from app.shell.collection.jobs import ProgressDialog
from app.widgets.commands import IS_MAC
from tests.model.trading.samples import CARDS, table, write_xlsx


class Owner:
    """A Driver on the Collection screen, which can answer several dialogs in a row."""

    def __init__(self, driver):
        self.driver = driver
        self.files = driver.window.screen.open_collection

    def __getattr__(self, name):
        return getattr(self.driver, name)

    @property
    def cards(self):
        return list(self.files.collection.cards)

    def edit(self, card=CARDS[0]):
        self.files.collection.add([card], "Add a card")

    def shortcut(self, key):
        self.press(f"{'Command' if IS_MAC else 'Control'}-{key}")

    def cancel_once_begun(self, progress_dialog):
        (bar,) = self.visible(ttk.Progressbar, progress_dialog)
        self.wait_until(lambda: bar["value"] > 0)
        self.press("Escape")

    def answers(self, *replies):
        """Reply to each coming question with a button's text, or a function. Gives their texts."""
        shown = []

        def poll(replies):
            dialog = self.dialog()
            if dialog is None or isinstance(dialog, ProgressDialog):
                self.window.after(5, poll, replies)
                return
            try:
                self.settle()
                shown.append(" ".join(self.texts(dialog)))
                replies[0]() if callable(replies[0]) else self.click(replies[0])
            finally:
                if dialog.winfo_exists():
                    dialog.destroy()
            if replies[1:]:
                self.window.after(5, poll, replies[1:])

        self.window.after(5, poll, replies)
        return shown


@pytest.fixture
def path(tmp_path):
    return write_xlsx(tmp_path / "deck.xlsx", table())


@pytest.fixture
def start(launch):
    return lambda: Owner(launch("collection"))


@pytest.fixture
def owner(start, path):
    """The window with `path` open."""
    owner = start()
    owner.files.open(path)
    assert owner.cards == CARDS
    return owner


@pytest.fixture
def restart(start, monkeypatch):
    """Start again, and give the offer of recovery this answer."""

    def restart(answer):
        with monkeypatch.context() as quiet:  # Hold the offer back until we can answer it.
            quiet.setattr("app.shell.collection.OpenCollection.restore", lambda *_, **__: None)
            owner = start()
            owner.window.screen.on_hide()
        shown = owner.answers(answer) if answer else []
        owner.files.restore()
        return owner, shown

    return restart


@pytest.fixture
def picks(monkeypatch):
    """The paths that the system's file choosers will give, in turn."""
    paths = []
    for chooser in ("askopenfilename", "asksaveasfilename"):
        monkeypatch.setattr(filedialog, chooser, lambda **_: str(paths.pop(0)))
    return paths


@pytest.fixture
def in_background(monkeypatch):
    """Every existing file counts as large."""
    monkeypatch.setattr(jobs, "_LARGE_TEXT_BYTES", 0)
