from pathlib import Path

import pytest

from model.collection import Collection
from model.collection.editing import photo_matching
from model.collection.editing.photo_matching import match_photos, photos_in
from tests.model.collection.cards import card, columns_of

CARDS = [
    card("Zéphyrine"),
    card("Ka-Ro", Set="Base", Number="004/102"),
    card("Ka-Ro", Set="Neo Dawn", Number="17b"),
    card("Old Cairn", Set="Base", Number=9),
    card("Cairn", Set="Base", Number=10),
    card("Moth", Picture="moth.png"),
    card("Newt"),
    card("Newt").replace(shiny=True),
    card("炎の竜"),
    card("Zéphyrine"),
]


def matched(*names):
    matches = match_photos(list(map(Path, names)), Collection(CARDS, columns_of(CARDS)).cards)
    return [(each.photo.as_posix(), each.place, each.verdict) for each in matches]


@pytest.mark.parametrize(
    ("name", "places", "verdict"),
    [
        ("ZEPHYRINE (2).JPG", [0, 9], "sure"),
        ("Ze\u0301phyrine.jpg", [0, 9], "sure"),
        ("karo_base.png", [1], "sure"),
        ("04 Ka Ro.png", [1], "sure"),
        ("KaRo17B.png", [2], "sure"),
        ("neo dawn/ka-ro.png", [2], "sure"),
        ("NeoDawn-017b.png", [2], "sure"),
        ("base/009.png", [3], "sure"),
        ("OldCairn.png", [3], "sure"),
        ("old_cairn.png", [3], "sure"),
        ("newt holo.png", [7], "sure"),
        ("炎の竜.png", [8], "sure"),
        ("Ka-Ro.png", [1, 2], "which printing"),
        ("moth.png", [5], "has a photo"),
        ("mothra.png", [None], "no card"),
        ("Cairn neo dawn.png", [None], "no card"),
        ("IMG_0009.jpg", [None], "no card"),
    ],
)
def test_a_name_is_read_forgivingly(name, places, verdict):
    assert matched(name) == [(name, place, verdict) for place in places]


def test_a_card_gets_its_best_photo_and_leaves_a_vague_one_to_the_other_printing():
    assert matched("karo base back.png", "karo base front.png", "karo.png") == [
        ("karo base back.png", None, "another photo"),
        ("karo base front.png", 1, "sure"),
        ("karo.png", 2, "sure"),
    ]


def test_a_folder_is_searched_two_levels_down(tmp_path, monkeypatch):
    for name in ("a.PNG", "a.txt", "._a.png", ".cache/b.png", "x/y/c.png", "x/y/z/d.png"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    assert [each.name for each in photos_in(tmp_path, [".png"])] == ["a.PNG", "c.png"]
    monkeypatch.setattr(photo_matching, "MOST_PHOTOS", 1)
    with pytest.raises(ValueError, match="folder with fewer"):
        photos_in(tmp_path, [".png"])
