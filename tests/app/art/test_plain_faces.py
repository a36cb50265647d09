import pytest
from PIL import Image

from app.art.trading import face_height, render_face
from model.cardlist.roles import Roles
from model.cardlist.row import Row

ROLES = Roles(
    set="Set",
    number="No",
    rarity="Rarity",
    type="Type",
    hp="HP",
    finish="Foil",
    moves=(("M", "D"),),
)
CELLS = {"Name": "Zap", "Set": "Base", "No": 4, "Rarity": "Rare", "Type": "Lightning", "HP": 40}
CELLS |= {"Foil": "foil", "M": "Jolt", "D": 30}


@pytest.mark.parametrize("column", [name for name in CELLS if name != "Name"])
def test_each_cell_shows(column):
    row = Row(CELLS, ROLES)
    assert render_face(row, 140) != render_face(row.with_value(column, None), 140)


@pytest.mark.parametrize("width", [1, 9, 80, 744])
@pytest.mark.parametrize("text", ["?", "\u200b", "\ufeff", "ピカチュウ", "long word " * 99, 10**14])
def test_any_text_fits_at_any_size(text, width):
    face = render_face(Row(dict.fromkeys(CELLS, text), ROLES), width)
    assert face.size == (width, face_height(width))


def test_a_scan_fills_the_face_unless_it_was_attached_as_a_portrait(tmp_path):
    for name, is_whole in (("scan.png", True), ("scan-0123abcd.png", False)):
        Image.new("RGB", (63, 88), "red").save(tmp_path / name)
        face = render_face(Row(CELLS, ROLES), 140, tmp_path / name)
        assert (face.getpixel((70, 180)) == (255, 0, 0, 255)) == is_whole
