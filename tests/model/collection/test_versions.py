import json
from datetime import datetime, timedelta

import pytest

from model.collection.document import versions as module
from model.collection.document.versions import Versions
from model.trading import WorkbookError
from tests.model.collection.cards import card

NOON = datetime.now().replace(hour=12, minute=0, second=0, microsecond=0)


@pytest.fixture
def versions(tmp_path, monkeypatch):
    monkeypatch.setattr(module, "MOST_A_DAY", 4)
    return Versions(tmp_path / "versions", tmp_path / "cards.csv")


def kept(versions):
    return [version.data().decode().strip() for version in versions.newest_first()]


@pytest.mark.parametrize("limit", [{"MOST_A_DAY": 4}, {"MOST_A_DAY": 99, "MOST_BYTES_A_DAY": 4900}])
def test_a_burst_of_saves_keeps_yesterday_the_first_and_one_that_lost_a_card(
    versions, monkeypatch, limit
):
    for name, value in limit.items():
        monkeypatch.setattr(module, name, value)
    versions.keep(b"yesterday", None, [], NOON - timedelta(days=1))
    for save in range(12):
        lost = [card("Gone")] * (save == 3)
        versions.keep(str(save).encode().ljust(1000), None, lost, NOON + timedelta(seconds=save))
    assert kept(versions) == ["11", "10", "3", "0", "yesterday"]


@pytest.mark.parametrize("limit", [{"MOST_A_FILE": 2}, {"MOST_IN_ALL": 2}, {"MOST_BYTES": 2500}])
def test_the_oldest_go_first(versions, monkeypatch, limit):
    for name, value in limit.items():
        monkeypatch.setattr(module, name, value)
    for day in range(4):
        versions.keep(str(day).encode().ljust(1000), None, [], NOON - timedelta(days=4 - day))
    assert kept(versions) == ["3", "2"]


def test_two_windows_that_save_in_the_same_instant_keep_both(versions, tmp_path):
    versions.keep(b"one", None, [], NOON)
    Versions(tmp_path / "versions", tmp_path / "." / "cards.csv").keep(b"two", None, [], NOON)
    assert sorted(kept(versions)) == ["one", "two"]
    assert kept(Versions(tmp_path / "versions", tmp_path / "other.csv")) == []


@pytest.mark.parametrize(
    "change",
    [
        {"version": 2},
        {"replaced": 1e300},
        {"replaced": -1},
        {"lost": "many"},
        {"lost_name": "\ud800"},
        {"sheet": []},
        {"encoding": "no such"},
        {"encoding": "hex"},
        {"digest": None},
    ],
)
def test_absurd_values_are_set_aside(versions, change):
    versions.keep(b"data", None, [], NOON)
    (version,) = versions.newest_first()
    head = json.loads(version.file.read_bytes().splitlines()[0])
    version.file.write_text(json.dumps(head | change) + "\ndata", encoding="ascii")
    set_aside = []
    assert versions.newest_first(set_aside.append) == []
    assert [file.read_bytes()[-4:] for file in set_aside] == [b"data"]


def test_damaged_content_is_not_handed_out(versions):
    versions.keep(b"data", None, [], NOON)
    (version,) = versions.newest_first()
    version.file.write_bytes(version.file.read_bytes()[:-1])
    with pytest.raises(WorkbookError, match="damaged"):
        version.data()
