import json
from pathlib import Path

import pytest

from app.document.recent_files import MAX_RECENT, RecentFiles, Remembered
from app.storage import Store
from model.cardlist.records import Origin
from tests.absurd import absurd_variants

FROM_1_0_0 = {"recent": ["a/b.xlsx"], "reopen": True, "sheet": "S", "paper": "A4", "version": 1}


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def load(home, warnings):
    """Gives a new window's recent files, after storing `data` if there is any."""

    def load(data=None):
        if data:
            (home / "collection-files.json").write_text(json.dumps(data))
        return RecentFiles(Store("collection-files", 1, warnings.append))

    return load


def test_what_the_first_release_stored_is_read(load):
    assert load(FROM_1_0_0).remembered == Remembered([Path("a/b.xlsx")], True, "S", None, "A4")


def test_the_newest_come_first_and_once(load):
    recent = load()
    for name in "abcdefghijklc":
        recent.note_open(Origin(Path(name), ""))
    assert list(map(str, recent.remembered.recent)) == list("clkjihgfedb"[:MAX_RECENT])


def test_two_windows_keep_each_others_changes(load):
    first, second = load(), load()
    first.note_open(Origin(Path("a"), ""))
    second.note_open(Origin(Path("b"), ""))
    first.note_sharing(None, "Letter")
    second.note_open(Origin(Path("c"), ""))
    first.note_missing(Path("c"))
    expected = Remembered([Path("b"), Path("a")], reopen=False, paper="Letter")
    assert first.remembered == second.remembered == load().remembered == expected


def test_absurd_values_are_set_aside(load, warnings):
    values = {key: FROM_1_0_0[key] for key in ("recent", "sheet", "paper")} | {"encoding": "cp850"}
    for variant in (*absurd_variants(values), {"recent": ["a\0b"]}):
        # Nothing is wrong with these: Windows allows half a character in a file's name.
        if None not in variant.values() and variant["recent"] != ["\ud800"]:
            warnings.clear()
            assert load(FROM_1_0_0 | variant).remembered == Remembered([], False)
            assert "set aside" in warnings[0]
