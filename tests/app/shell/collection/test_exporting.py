import re

import pytest

from tests.model.trading.samples import CARDS, cards_in, write_xlsx

pytestmark = pytest.mark.slow


def test_a_csv_file_holds_the_given_cards_in_their_order(owner, path, picks, tmp_path):
    picks.append(tmp_path / "part.csv")
    cards = [CARDS[2].replace(extras={"Paid": 2.5}), CARDS[0]]
    owner.edit(cards[0])
    owner.answers(
        lambda: (owner.click("CSV file (.csv), for other programs"), owner.press("Return"))
    )
    owner.files.export(cards)
    exported = cards_in(tmp_path / "part.csv")
    assert (exported, exported[0].extras) == (cards, {"Paid": 2.5})
    assert (owner.files.path, owner.files.collection.is_modified) == (path, True)


def test_the_open_collection_is_not_replaced_by_a_part_of_it(owner, path, picks):
    picks.append(path)
    shown = owner.answers("Export…", "OK")
    owner.files.export(CARDS[1:])
    assert "is the open collection" in shown[1]
    assert cards_in(path) == CARDS


def test_an_ending_that_we_add_replaces_nothing_unasked(owner, picks, tmp_path):
    original = write_xlsx(tmp_path / "notes.xlsx", [["Mine"]]).read_bytes()
    picks.append(tmp_path / "notes")
    shown = owner.answers("Export…", "Cancel")
    owner.files.export(CARDS)
    assert "Replace notes.xlsx?" in shown[1]
    assert (tmp_path / "notes.xlsx").read_bytes() == original


def test_a_png_gets_its_ending_and_a_failure_its_reason(owner, picks, tmp_path):
    picks += [tmp_path / "card", tmp_path / "gone" / "card"]
    owner.files.export_png(CARDS[0])
    assert (tmp_path / "card.png").read_bytes().startswith(b"\x89PNG")
    shown = owner.answers("OK")
    owner.files.export_png(CARDS[0])
    assert "folder does not exist" in shown[0]


def test_the_paper_of_a_pdf_is_remembered(owner, picks, tmp_path):
    picks += [tmp_path / "first", tmp_path / "second"]
    owner.answers(lambda: (owner.click("Letter (8½ × 11 in)"), owner.click("Export…")))
    owner.files.export_pdf(CARDS)
    owner.answers("Export…")
    owner.files.export_pdf(CARDS[:1])
    for name in ("first.pdf", "second.pdf"):
        assert b"612" in (tmp_path / name).read_bytes().partition(b"/MediaBox")[2][:30]


def test_a_cancelled_pdf_leaves_the_old_one(owner, path, picks, tmp_path, during_job):
    old = tmp_path / "sheets.pdf"
    old.write_bytes(b"old")
    picks.append(old)
    owner.answers("Export…")
    during_job(lambda: owner.click("Cancel"))
    owner.files.export_pdf(CARDS)
    assert old.read_bytes() == b"old"
    assert set(tmp_path.iterdir()) == {path, old}


def test_a_large_print_says_how_large_and_asks_first(owner):
    shown = owner.answers("Cancel")
    owner.files.export_pdf(CARDS[:1] * 10_000)
    assert re.search(r"1,112 pages, fill up to about [\d.]+ GB and take some \d minutes", shown[0])
