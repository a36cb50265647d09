import pytest
from PIL import ExifTags, Image

from app.art.trading import render_face
from app.art.trading.colours import IVORY, rgb
from app.art.trading.pictures import PICTURE_SUFFIXES, PictureError, load_picture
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
