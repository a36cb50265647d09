from tkinter import filedialog

import pytest
from PIL import Image

from app.collection.editor.preview import Preview
from app.widgets.dialogs.dialog import Dialog
from model.cardlist.pictures import is_whole_card

pytestmark = pytest.mark.slow


def test_a_card_shaped_photo_starts_whole_and_the_tick_changes_that(launch, tmp_path, monkeypatch):
    Image.new("RGB", (300, 400), "blue").save(photo := tmp_path / "IMG_1.jpg")
    monkeypatch.setattr(filedialog, "askopenfilename", lambda **_: str(photo))
    app = launch("deck")
    dialog = Dialog(app.window, "Edit card")
    preview = Preview(dialog.body, 128, lambda: None)
    preview.pack()
    dialog.present()
    app.settle()
    app.click("Choose picture…")
    assert is_whole_card(preview.picture) and preview.is_picture_changed
    app.click("It shows the whole card")
    assert not is_whole_card(preview.picture)
    assert preview.picture.read_bytes() == photo.read_bytes()
    dialog.close()
    assert not preview.picture.exists()
