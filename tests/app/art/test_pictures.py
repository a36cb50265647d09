import pytest
from PIL import ExifTags, Image

from app.art.trading import render_face
from app.art.trading.colours import IVORY, rgb
from app.art.trading.pictures import PictureError, is_card_shaped, load_picture
from model.cardlist.picture_links import PICTURE_SUFFIXES
from model.cardlist.pictures import is_whole_card, store_picture
from model.trading import Card

CARD = Card("Kilnjaw", "Fire", 130, {"Bite": 60}, False)
RED, BLUE = (255, 0, 0), (0, 0, 255)
Turn = Image.Transpose
AS_A_CAMERA_STORES_IT = {
    2: Turn.FLIP_LEFT_RIGHT,
    3: Turn.ROTATE_180,
    4: Turn.FLIP_TOP_BOTTOM,
    5: Turn.TRANSPOSE,
    6: Turn.ROTATE_90,
    7: Turn.TRANSVERSE,
    8: Turn.ROTATE_270,
}


def near(colour):
    return pytest.approx(colour, abs=12)


def saved(path, image, **options):
    image.save(path, **options)
    return path


@pytest.mark.parametrize("suffix", PICTURE_SUFFIXES)
def test_the_owners_picture_fills_the_portrait(tmp_path, suffix):
    path = saved(tmp_path / f"cat{suffix}", Image.new("RGB", (300, 40), BLUE))
    face = render_face(CARD, 315, path)
    for point in ((25, 72), (290, 295)):
        assert face.getpixel(point)[:3] == near(BLUE)


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".webp", ".tif"])
@pytest.mark.parametrize("orientation", AS_A_CAMERA_STORES_IT)
def test_a_photograph_is_upright_by_its_exif_tag(tmp_path, orientation, suffix):
    upright = Image.new("RGB", (120, 80), BLUE)
    upright.paste(RED, (0, 0, 60, 40))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    stored = upright.transpose(AS_A_CAMERA_STORES_IT[orientation])
    picture = load_picture(saved(tmp_path / f"photo{suffix}", stored, exif=exif), (60, 40))
    corners = [picture.getpixel(point) for point in ((5, 5), (55, 5), (5, 35), (55, 35))]
    assert corners == [near(RED), near(BLUE), near(BLUE), near(BLUE)]


@pytest.mark.parametrize(
    ("name", "mode", "stored", "shown"),
    [
        ("clear.png", "RGBA", (0, 0, 0, 0), rgb(IVORY)),
        ("deep.png", "I;16", 0x8000, (128, 128, 128)),
        ("print.jpg", "CMYK", (0, 255, 255, 0), RED),
        ("bits.png", "1", 0, (0, 0, 0)),
    ],
)
def test_unusual_colour_modes_keep_their_look(tmp_path, name, mode, stored, shown):
    path = saved(tmp_path / name, Image.new(mode, (20, 20), stored))
    assert load_picture(path, (10, 10)).getpixel((5, 5)) == near(shown)


def cut_short(path):
    data = saved(path, Image.effect_noise((200, 200), 60)).read_bytes()
    path.write_bytes(data[: len(data) // 2])


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda path: None, "was not found"),
        (lambda path: path.touch(), "can't be read"),
        (lambda path: path.mkdir(), "can't be read"),
        (cut_short, "can't be read"),
        (lambda path: Image.new("1", (6000, 6000)).save(path), "is too large"),
    ],
    ids=["missing", "empty", "folder", "cut short", "huge"],
)
def test_a_bad_picture_says_why_and_the_drawn_portrait_stays(tmp_path, make, words):
    path = tmp_path / "cat.png"
    make(path)
    with pytest.raises(PictureError, match=f"cat.png {words}"):
        load_picture(path, (10, 10))
    assert render_face(CARD, 80, path) == render_face(CARD, 80)


def test_a_picture_that_changes_on_disk_is_read_again(tmp_path):
    for side, colour in ((10, RED), (20, BLUE)):
        path = saved(tmp_path / "cat.bmp", Image.new("RGB", (side, side), colour))
        assert load_picture(path, (4, 4)).getpixel((1, 1)) == colour


def test_a_shiny_cards_sheen_does_not_stay_on_the_picture(tmp_path):
    path = saved(tmp_path / "cat.png", Image.new("RGB", (40, 40), BLUE))
    plain = render_face(CARD, 80, path)
    render_face(CARD.replace(shiny=True), 80, path)
    assert render_face(CARD, 80, path) == plain


@pytest.mark.parametrize("size", [(63, 88), (300, 400), (90, 160), (400, 300)])
def test_a_whole_card_keeps_its_edges_and_gets_no_sparkles(tmp_path, size):
    photo = Image.new("RGB", size, RED)
    photo.paste(BLUE, (size[0] // 10, size[1] // 10, size[0] * 9 // 10, size[1] * 9 // 10))
    photo.save(path := tmp_path / "whole-card-kilnjaw.png")
    face = render_face(CARD.replace(shiny=True), 252, path)
    assert face.tobytes() == render_face(CARD.replace(name="Other"), 252, path).tobytes()
    assert face.getpixel((126, 176))[:3] == near(BLUE)
    for edge in ((2, 176), (249, 176), (126, 2), (126, 349)):
        assert face.getpixel(edge)[:3] == near(RED)


def test_a_broken_photo_of_a_whole_card_leaves_the_drawn_face(tmp_path):
    (path := tmp_path / "whole-card-kilnjaw.png").write_text("no picture")
    assert render_face(CARD, 126, path).tobytes() == render_face(CARD, 126).tobytes()


def test_the_shape_is_judged_as_the_camera_was_held(tmp_path):
    exif = Image.Exif()
    for orientation, is_card in ((1, False), (6, True)):
        exif[ExifTags.Base.Orientation] = orientation
        Image.new("RGB", (400, 300)).save(path := tmp_path / f"{orientation}.jpg", exif=exif)
        assert is_card_shaped(path) == is_card


def test_a_copy_stays_whole_until_it_is_told_otherwise(tmp_path):
    (source := tmp_path / f"{'Long name ' * 9}.JPG").write_bytes(b"photo")
    plain, whole = (tmp_path / store_picture(source, tmp_path, each) for each in (None, True))
    assert (is_whole_card(plain), is_whole_card(whole)) == (False, True)
    assert is_whole_card(tmp_path / store_picture(whole, tmp_path))
    assert not is_whole_card(tmp_path / store_picture(whole, tmp_path, whole=False))
