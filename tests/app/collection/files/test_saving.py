import errno
import os

from PIL import Image

from model.trading import picture_folder
from tests.model.trading.samples import CARDS, HEADINGS, cards_in, table, write_xlsx

EDITED = [*CARDS, CARDS[0]]


def test_save_needs_no_question(owner, path):
    owner.edit()
    owner.shortcut("s")
    assert cards_in(path) == EDITED
    assert not owner.files.collection.is_modified
    assert list(path.parent.iterdir()) == [path]


def test_closing_asks_and_a_save_that_is_called_off_keeps_the_window(start, picks, tmp_path):
    owner = start()
    owner.edit()
    picks += ["", tmp_path / "v1.2"]
    for answer in ("Cancel", "Save"):
        owner.answers(answer)
        owner.window.close()
        assert owner.is_open()
    owner.answers("Save")
    owner.window.close()
    assert not owner.is_open()
    assert cards_in(tmp_path / "v1.2.xlsx") == CARDS[:1]


def test_more_than_cards_offers_a_copy(owner, path, picks):
    original = write_xlsx(path, [["Mine"], *table()]).read_bytes()
    owner.files.open(path)
    owner.edit()
    picks.append(path.with_name("copy.xlsx"))
    shown = owner.answers("Save a copy…")
    owner.shortcut("s")
    assert "titles" in shown[0]
    assert path.read_bytes() == original
    assert cards_in(owner.files.path) == EDITED


def test_overwriting_it_keeps_a_backup_and_says_where(owner, path):
    original = write_xlsx(path, [["Mine"], *table()]).read_bytes()
    owner.files.open(path)
    owner.answers("Overwrite")
    owner.shortcut("s")
    owner.edit()
    owner.shortcut("s")
    (backup,) = set(path.parent.iterdir()) - {path}
    assert (backup.read_bytes(), cards_in(path)) == (original, EDITED)
    assert owner.shows(str(backup))


def test_a_change_on_disk_is_asked_about(owner, path):
    owner.edit()
    theirs = write_xlsx(path, table()[:2]).read_bytes()
    shown = owner.answers("Cancel")
    assert not owner.files.save()
    assert "changed on disk" in shown[0]
    assert path.read_bytes() == theirs
    owner.answers("Overwrite")
    assert owner.files.save()
    assert {len(cards_in(each)) for each in path.parent.iterdir()} == {1, 4}


def test_a_full_disk_loses_nothing(owner, path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left")

    owner.edit()
    monkeypatch.setattr(os, "fsync", full)
    shown = owner.answers("Close")
    assert not owner.files.save()
    assert "disk is full" in shown[0]
    assert (cards_in(path), owner.cards) == (CARDS, EDITED)
    assert owner.files.collection.is_modified


def test_a_format_that_cannot_be_written_leads_to_save_as(owner, path, picks):
    owner.files.open(write_xlsx(path.with_name("macros.xlsm"), table()))
    picks.append(path.with_name("macros.xlsx"))
    assert owner.files.save()
    assert cards_in(path.with_name("macros.xlsx")) == CARDS


def test_pictures_are_carried_by_save_and_save_as(owner, path, picks, tmp_path, home):
    Image.new("RGB", (8, 8), "red").save(tmp_path / "lark.png")
    card = CARDS[0].replace(extras={"Picture": owner.files.adopt_picture(tmp_path / "lark.png")})
    (tmp_path / "lark.png").unlink()
    owner.edit(card)
    owner.files.save()
    picks.append(tmp_path / "copy.xlsx")
    owner.files.save_as()
    assert (picture_folder(path) / card.picture).is_file()
    assert owner.files.picture_path(card) == picture_folder(tmp_path / "copy.xlsx") / card.picture
    owner.window.close()
    assert not list((home / "recovery").iterdir())


def test_merged_pictures_keep_apart_from_those_of_the_same_name(owner, path, tmp_path):
    other = tmp_path / "other.xlsx"
    for workbook, row, colour in ((path, table()[1], "red"), (other, table()[2], "blue")):
        write_xlsx(workbook, [[*HEADINGS, "picture"], [*row, "1.png"]])
        picture_folder(workbook).mkdir()
        Image.new("RGB", (8, 8), colour).save(picture_folder(workbook) / "1.png")
    owner.files.open(path)
    owner.answers("Add 1 card")
    owner.files.merge(other)
    assert [owner.files.picture_path(card).read_bytes() for card in owner.cards] == [
        (picture_folder(workbook) / "1.png").read_bytes() for workbook in (path, other)
    ]


def test_exports(owner, path, picks, tmp_path):
    picks += [tmp_path / "part.csv", tmp_path / "card", tmp_path / "sheets", path]
    owner.answers(
        lambda: (owner.click("CSV file (.csv), for other programs"), owner.press("Return"))
    )
    owner.files.export(CARDS[1:])
    assert cards_in(tmp_path / "part.csv") == CARDS[1:]
    owner.files.export_png(CARDS[0])
    assert (tmp_path / "card.png").read_bytes().startswith(b"\x89PNG")
    owner.answers(lambda: (owner.click("Letter (8½ × 11 in)"), owner.click("Export…")))
    owner.files.export_pdf(CARDS)
    assert b"612" in (tmp_path / "sheets.pdf").read_bytes().partition(b"/MediaBox")[2][:30]
    shown = owner.answers("Export…", "OK")
    owner.files.export(CARDS[1:])
    assert "is the open collection" in shown[1]
    assert (owner.files.path, cards_in(path)) == (path, CARDS)
