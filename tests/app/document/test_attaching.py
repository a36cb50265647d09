from tkinter import filedialog

import pytest
from PIL import Image

from model.cardlist.pictures import is_whole_card
from tests.model.trading.samples import CARDS

pytestmark = pytest.mark.slow


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (folder := tmp_path / "photos").mkdir()
    monkeypatch.setattr(filedialog, "askdirectory", lambda **_: str(folder))
    return folder


def test_photos_are_attached_in_one_step_and_replace_none_unasked(owner, path, folder):
    owner.edit(CARDS[0].replace(name="Moth", extras={"Picture": "mine.png"}))
    for name, size in (("pyrelark", (63, 88)), ("brumeuse_fee", (88, 63)), ("moth", (9, 9))):
        Image.new("RGB", size).save(folder / f"{name}.png")
    (folder / "cairn.jpg").write_text("no picture")
    (folder / "IMG_1.jpg").touch()
    shown = owner.answers("Attach 3 photos", "OK")
    owner.files.attach_photos()
    assert "4 of 5 photos matched" in shown[0] and "cairn.jpg" in shown[1]
    assert [card.picture for card in owner.cards[2:]] == [None, "mine.png"]
    assert owner.files.save()
    owner.files.collection.undo()
    assert [card.picture for card in owner.cards] == [None, None, None, "mine.png"]
    owner.files.collection.redo()
    owner.files.open(path)
    photos = map(owner.files.picture_path, owner.cards[:2])
    assert list(map(is_whole_card, photos)) == [True, False]


def test_a_folder_without_readable_photos_says_why(owner, folder):
    (folder / "pyrelark.HEIC").touch()
    shown = owner.answers("OK")
    owner.files.attach_photos()
    assert "must be saved as JPEG" in shown[0]


def test_file_dialogs_first_open_in_documents(start, folder, monkeypatch):
    asked = {}
    monkeypatch.setattr("app.widgets.dialogs.folders.user_documents_path", lambda: folder)
    monkeypatch.setattr(filedialog, "askopenfilename", lambda **options: asked.update(options))
    start().files.open()
    assert asked["initialdir"] == folder


def test_a_photo_without_a_name_is_given_to_a_card(start, path, folder):
    Image.new("RGB", (63, 88)).save(folder / "IMG_2041.jpg")
    owner = start()
    owner.files.open(path)

    def give(dialog):
        dialog.search.focus_force()
        owner.type("cairn")
        owner.press("Return")
        owner.click("Attach 1 photo")

    owner.on_dialog(give)
    owner.files.attach_photos()
    assert [bool(card.picture) for card in owner.cards] == [False, False, True]
