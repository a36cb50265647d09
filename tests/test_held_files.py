"""Whatever replaces, renames or deletes a file outwaits a scanner that holds it."""

import re
from pathlib import Path

import pytest

from app.document.recovery_folder import RecoveryFolder
from app.launch import ROOT
from app.storage import Store
from model import held_files
from model.atomic import replacing
from model.trading import Card, Deck
from tests.ledger import write_ledger
from tests.scanner import Scanner


@pytest.fixture
def scanner(monkeypatch):
    return Scanner(monkeypatch)


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "deck.xlsx"
    path.write_bytes(b"old")
    return path


def test_a_workbook_is_saved_in_place(scanner, file):
    deck, again = Deck(), Deck()
    deck.inputFromFile(write_ledger(file))
    deck.addCard(Card("Dune", "Earth", 40, [("Drift", 10)], False))
    scanner.hold(file)
    deck.saveToFile(file)
    again.inputFromFile(file)
    assert (len(again.getCards()), scanner.pauses) == (4, 1)


def test_a_new_file_that_is_held_before_it_has_its_name_gets_it(scanner, file):
    with replacing(file) as draft:
        draft.write(b"new")
        scanner.hold(draft.name)
    assert (file.read_bytes(), scanner.pauses) == (b"new", 1)


def test_a_file_that_stays_held_is_refused_in_the_end_and_kept(scanner, file):
    scanner.hold(file, then=lambda: None)
    with pytest.raises(PermissionError), replacing(file) as draft:
        draft.write(b"new")
    scanner.let_go()
    assert scanner.pauses == len(held_files.PAUSES)
    assert [each.read_bytes() for each in file.parent.iterdir()] == [b"old"]


def test_what_the_holder_writes_meanwhile_is_not_replaced(scanner, file):
    scanner.hold(file, then=lambda: (file.write_bytes(b"theirs"), scanner.let_go()))
    with pytest.raises(OSError, match="Another program"), replacing(file) as draft:
        draft.write(b"new")
    assert [each.read_bytes() for each in file.parent.iterdir()] == [b"theirs"]


def test_a_missing_file_is_not_waited_for(scanner, tmp_path):
    with pytest.raises(FileNotFoundError):
        held_files.delete(tmp_path / "gone")
    assert scanner.pauses == 0


def test_a_store_is_saved_without_a_warning(scanner):
    store = Store("game", 1, pytest.fail)
    store.save({"round": 1})
    scanner.hold(store.path)
    store.save({"round": 2})
    assert (store.load(dict)["round"], scanner.pauses) == (2, 1)


def test_a_damaged_store_is_set_aside(scanner):
    reports = []
    store = Store("game", 1, reports.append)
    store.path.write_text("{")
    scanner.hold(store.path)
    store.load(dict)
    assert ("was set aside" in reports[0], scanner.pauses) == (True, 1)


def test_a_store_that_cannot_be_read_for_a_moment_is_not_set_aside(scanner, monkeypatch):
    store = Store("game", 1, pytest.fail)
    store.save({"round": 1})
    read_bytes = Path.read_bytes

    def refuse_at_first(path):
        if not scanner.pauses:
            raise PermissionError
        return read_bytes(path)

    monkeypatch.setattr(Path, "read_bytes", refuse_at_first)
    scanner.hold(store.path)
    assert store.load(dict)["round"] == 1


@pytest.mark.parametrize("name", ["unsaved.jsonl", "picture.png"])
def test_saved_work_is_not_left_to_be_recovered(scanner, name):
    folder = RecoveryFolder()
    folder.claim()
    (folder.path / name).touch()
    scanner.hold(folder.path / name)
    folder.discard()
    assert (folder.path.exists(), scanner.pauses) == (False, 1)


def test_nothing_else_renames_or_deletes():
    direct = re.compile(
        r"\b(os\.(replace|rename|remove|rmdir)|shutil\.(move|rmtree))\b|\.(unlink|rmdir)\b"
        r"|(path|file|folder)\.rename\("
    )
    sources = [path for folder in ("app", "model") for path in Path(ROOT, folder).rglob("*.py")]
    found = [path.name for path in sources if direct.search(path.read_text(encoding="utf-8"))]
    assert found == ["held_files.py"]
