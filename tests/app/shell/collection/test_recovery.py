import subprocess
import sys
from datetime import date, datetime, time, timedelta
from pathlib import Path

import pytest

from app.shell.collection.recovery import has_orphans
from tests.model.trading.samples import CARDS, cards_in, table, write_xlsx

ROOT = Path(__file__).parents[4]
OWN = {"A": datetime(2031, 5, 17, 9), "B": date(2031, 1, 2), "C": time(9), "D": timedelta(2)}
ADDED = CARDS[0].replace(name="Wisp", extras={**OWN, "Paid": 2.5, "Code": "007", "Ok": True})

OTHER_WINDOW = """
from app.shell.window import MainWindow
window = MainWindow()
files = window.show("collection").files
files.open_starter()
files.collection.remove(files.collection.entries[:1], "Delete a card")
window.mainloop()
"""


@pytest.fixture
def snapshots(home):
    return lambda: list(home.glob("recovery/*/unsaved.jsonl"))


@pytest.fixture
def crashed(owner, snapshots):
    """A window went away with an edit unsaved. Gives its recovery file."""
    owner.edit(ADDED)
    (snapshot,) = owner.wait_until(snapshots)
    owner.window.destroy()
    return snapshot


def test_edits_come_back_with_their_file_and_types(crashed, restart, path, home):
    owner, shown = restart("Recover")
    assert "deck.xlsx" in shown[0]
    assert (owner.cards, owner.cards[-1].extras) == ([*CARDS, ADDED], ADDED.extras)
    assert owner.files.collection.is_modified
    assert crashed.exists()
    assert not has_orphans()
    assert owner.files.save()
    assert cards_in(path) == [*CARDS, ADDED]
    assert not list((home / "recovery").iterdir())


def test_recovered_work_does_not_overwrite_a_later_save_unasked(crashed, restart, path):
    write_xlsx(path, table()[:2])
    owner, _ = restart("Recover")
    shown = owner.answers("Cancel")
    assert not owner.files.save()
    assert "changed on disk" in shown[0]


@pytest.mark.parametrize(("answer", "is_kept"), [("Later", True), ("Discard", False)])
def test_declining(crashed, restart, answer, is_kept):
    owner, _ = restart(answer)
    assert owner.cards == CARDS
    assert has_orphans() == crashed.exists() == is_kept


@pytest.mark.parametrize("content", [b"{", b'{"version": 99}'])
def test_an_unreadable_recovery_file_is_set_aside(crashed, restart, home, content):
    crashed.write_bytes(content)
    owner, _ = restart(None)
    owner.wait_until(lambda: owner.shows("set aside"))
    assert [each.read_bytes() for each in home.glob("recovery.set-aside-*/*.jsonl")] == [content]
    assert not has_orphans()


def test_undoing_or_giving_up_the_edits_leaves_nothing(owner, snapshots, home):
    owner.edit()
    owner.wait_until(snapshots)
    owner.shortcut("z")
    assert not snapshots()
    owner.edit()
    owner.wait_until(snapshots)
    owner.answers("Don't save")
    owner.window.close()
    assert not list((home / "recovery").iterdir())


def test_only_the_work_of_a_window_that_died_is_offered(owner, snapshots):
    owner.edit()
    (ours,) = owner.wait_until(snapshots)
    with subprocess.Popen([sys.executable, "-c", OTHER_WINDOW], cwd=ROOT) as other:
        try:
            owner.wait_until(lambda: len(snapshots()) == 2)
            assert not has_orphans()
        finally:
            other.kill()
    shown = owner.answers("Discard")
    owner.files.restore()
    assert "Starter collection" in shown[0]
    assert snapshots() == [ours]


def test_a_folder_that_cannot_be_written_is_reported(owner, home):
    (home / "recovery").touch()
    owner.edit()
    owner.wait_until(lambda: owner.shows("not protected against a crash"))
