from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from threading import Barrier

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops, ImageFont, ImageStat

from app.art.assets import font_file
from app.art.trading import face, fonts, layout, render_face
from app.art.trading.cache import image_cache
from app.art.trading.creatures import FOLDER, creature_for, layers
from app.art.trading.fitting import LINE_PITCH, Style, fit
from app.art.trading.lettering import short_number
from app.art.trading.paint import gradient
from model.trading import TYPES, Card
from model.values.cells import MAX_NUMBER

CARD = Card("Kilnjaw", "Fire", 130, {"Bite": 60, "Glaze": 25}, False)
STYLE = Style("Semibold", 40)
LONG = "Incomprehensibly Long Incantation of Doom"


def distance(first, second):
    return sum(ImageStat.Stat(ImageChops.difference(first, second).convert("RGB")).mean) / 3


@pytest.fixture
def lettering(monkeypatch):
    """Draws a card, and gives what was written on it with the extent of each text's ink."""

    def lettering(card):
        written, write = [], face.write

        def record(image, scale, text, *place):
            before = image.copy()
            write(image, scale, text, *place)
            written.append((text, ImageChops.difference(before, image).getbbox()))

        with monkeypatch.context() as patch:
            patch.setattr(face, "write", record)
            render_face(card, layout.WIDTH)
        return written

    return lettering


@pytest.mark.parametrize("width", [1, 7, 80, 315])
def test_a_face_has_a_cards_proportions_at_any_width(width):
    assert render_face(CARD.replace(shiny=True), width).size == (width, round(width * 88 / 63))


def test_only_the_corners_are_clear():
    alpha = render_face(CARD, 315).getchannel("A")
    assert alpha.getpixel((0, 0)) == alpha.getpixel((314, 439)) == 0
    assert alpha.crop((0, 20, 315, 420)).getextrema() == (255, 255)


def test_a_face_needs_a_width():
    with pytest.raises(ValueError, match="at least 1 pixel"):
        render_face(CARD, 0)


def test_every_type_looks_different_plain_and_shiny():
    faces = [render_face(CARD.replace(type=t, shiny=s), 80) for t in TYPES for s in (False, True)]
    assert min(distance(*pair) for pair in combinations(faces, 2)) > 8


@pytest.mark.parametrize("kind", TYPES)
def test_a_shiny_cards_frame_is_gold(kind):
    edge = render_face(CARD.replace(type=kind, shiny=True), 315).crop((0, 80, 10, 400))
    red, green, blue, _ = ImageStat.Stat(edge).mean
    assert red > green > 0.72 * red and blue < 0.7 * green


def test_drawing_one_card_leaves_no_trace_on_the_next():
    before = render_face(CARD, 140)
    render_face(CARD.replace(name="Other", hp=5, moves={"A": 1, "B": 2}), 140)
    render_face(CARD.replace(shiny=True), 140)
    assert render_face(CARD, 140) == before


@pytest.mark.parametrize(
    "text",
    [LONG, "W" * 32_000, "Ångström Việt Ẩn Жар", "非常に長い技の名前" * 4, "a\nb\tc"],
    ids=len,
)
@pytest.mark.parametrize("number", [1, 999_999_999, MAX_NUMBER])
def test_no_text_leaves_its_plate_or_touches_another(lettering, text, number):
    inks = [ink for _, ink in lettering(Card(text, "Air", number, [(text, number)] * 5, True))]
    plates = [layout.TITLE_PLATE] * 3 + [layout.panel_box(5)] * 11
    for (left, top, right, bottom), plate in zip(inks, plates, strict=True):
        assert plate.left < left < right < plate.right and plate.top <= top < bottom <= plate.bottom
    for a, b in combinations(inks, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


def test_the_moves_of_a_card_share_one_size_and_are_all_there(lettering):
    moves = {LONG: 120, "Jab": 5, "Twin Moon Crescent Slash": 1000, "Eye": 0, "Gale Force": 45}
    written = [text for text, _ in lettering(CARD.replace(moves=moves))]
    names, damages = written[3:-1:2], written[4:-1:2]
    assert [" ".join(name.lines) for name in names] == list(moves)
    assert [damage.lines for damage in damages] == [(str(n),) for n in moves.values()]
    assert len({name.style for name in names}) == len({damage.style for damage in damages}) == 1


def test_text_shrinks_then_breaks_between_words_and_only_then_is_cut():
    short, longer, long, endless = (
        fit([text], STYLE, 400, 60)[0] for text in ("Jab", LONG[:25], LONG, LONG * 3)
    )
    assert short == (("Jab",), STYLE)
    assert longer.lines == (LONG[:25],) and longer.style.size < STYLE.size
    assert long.lines == ("Incomprehensibly Long", "Incantation of Doom")
    assert endless.lines[1].endswith("…")


@pytest.mark.slow
@settings(max_examples=60)
@given(st.lists(st.text("Wi -é火\n\u200b", max_size=90), min_size=1, max_size=3))
def test_fitted_text_stays_in_its_box(texts):
    for fitted in fit(texts, STYLE, 300, 58):
        assert fitted.width <= 300.01
        assert len(fitted.lines) * fitted.style.size * LINE_PITCH <= 58


@pytest.mark.parametrize(
    ("number", "text"),
    [(999_999_999, "999999999"), (10**9, "1B"), (12_399 * 10**6, "12.3B"), (MAX_NUMBER, "999T")],
)
def test_huge_numbers_are_cut_to_three_figures(number, text):
    assert short_number(number) == text


@pytest.fixture
def install_fonts(monkeypatch):
    """Stands in for the system's fonts, which differ from one machine to the next."""

    def install(*files):
        monkeypatch.setattr(fonts, "system_fonts", lambda: tuple(map(str, files)))
        fonts._file_for.cache_clear()

    yield install
    fonts._file_for.cache_clear()


def test_accents_greek_and_cyrillic_need_no_system_font(install_fonts):
    install_fonts()
    assert not fonts.has_undrawable("Zéphyrine Việt Ωμέγα Жар")
    assert fonts.has_undrawable("Fire 火")
    assert fonts.font_runs("Fire 火", "Bold") == [(str(font_file("Bold")), "Fire 火")]


def test_a_missing_character_comes_from_the_first_sound_font_that_has_it(
    install_fonts, monkeypatch, tmp_path
):
    # Pillow's built-in font, which has no accents, plays our own.
    narrow, damaged, wide = tmp_path / "narrow.ttf", tmp_path / "damaged.ttf", font_file("Bold")
    narrow.write_bytes(ImageFont.load_default(16).font_bytes)
    damaged.write_bytes(b"no font")
    monkeypatch.setattr(fonts, "_own_file", lambda weight: str(narrow))
    install_fonts(damaged, wide)
    assert fonts.font_runs("Hot Жар птица!", "Bold") == [
        (str(narrow), "Hot "),
        (str(wide), "Жар птица"),
        (str(narrow), "!"),
    ]


def test_installed_fonts_are_found_with_the_widest_first(monkeypatch, tmp_path):
    names = ["NotoSansCJK-Bold.ttc", "DejaVuSans.ttf", "NotoSansThai-Regular.ttf"]
    for name in [*names, "Comic.ttf"]:
        (tmp_path / name).touch()
    monkeypatch.setattr(fonts, "_font_folders", lambda: [tmp_path, tmp_path / "absent"])
    assert fonts.system_fonts.__wrapped__() == tuple(str(tmp_path / name) for name in names)


def test_a_name_has_one_creature_however_it_is_spelt_and_names_rarely_share_one():
    assert creature_for("Zéphyr", "Air") == creature_for("ZE\u0301PHYR", "Air")
    assert len({creature_for(f"Card {number}", "Air") for number in range(200)}) > 190


def test_the_layers_on_disk_are_those_that_the_casts_name():
    named = {
        f"{slot}/{part}"
        for cast in layers()["casts"].values()
        for slot, parts in cast.items()
        for part in parts
        if part != "none"
    }
    stencils = {f"{kind.lower()}/{name}" for kind in TYPES for name in ("emblem", "frame")}
    assert {f"{f.parent.name}/{f.stem}" for f in FOLDER.glob("*/*")} == named | stencils


def test_the_cache_drops_the_least_recently_used_once_its_memory_is_full():
    drawn = []

    @image_cache(megabytes=1)
    def draw(name):
        drawn.append(name)
        return gradient((350, 350), ("#000", "#fff"))

    for name in "abacab":
        draw(name)
    assert drawn == list("abcb")


def test_an_image_that_two_threads_draw_at_once_is_counted_once():
    both_drawing, drawn = Barrier(2, timeout=10), []

    @image_cache(megabytes=1)
    def draw(name):
        if name == "a" and len(drawn) < 2:
            both_drawing.wait()
        drawn.append(name)
        return gradient((350, 350), ("#000", "#fff"))

    with ThreadPoolExecutor(2) as workers:
        list(workers.map(draw, "aa"))
    for name in "bab":
        draw(name)
    assert drawn == list("aab")
