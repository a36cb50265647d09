"""The committed pictures and sounds. Nothing here needs the SVG renderer."""

import hashlib
import struct
import subprocess
import sys
import wave
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from app.shell.catalogue import SCREENS

ROOT = Path(__file__).resolve().parents[1]
ASSETS = ROOT / "assets"
IVORY = (0xFD, 0xFA, 0xF2, 255)


def cards(folder, suits="shdc", ranks=range(1, 14)):
    return [f"{folder}/{rank}{suit}" for suit in suits for rank in ranks]


FACES = cards("DECK") + cards("four-colour", "dc")
BACKS = ["DECK/b", "backs/crimson", "backs/emerald", "backs/plum"]
COURTS = cards("DECK", ranks=(11, 12, 13))
SUITS = [f"suits/{suit}" for suit in "shdc"]
DICE = [f"dice/{value}" for value in range(1, 7)]
GLYPHS = [info.glyph for info in SCREENS.values() if info.glyph not in SUITS]
SIZES = {
    **dict.fromkeys(FACES + BACKS, (500, 700)),
    **dict.fromkeys(SUITS + DICE, (256, 256)),
    **dict.fromkeys(GLYPHS, (96, 96)),
    "icon/icon": (512, 512),
    "icon/icon-64": (64, 64),
}
SOUNDS = ["deal", "flip", "shuffle", "dice", "chips", "tie", "win", "lose", "fall"]
TYPES = ("water", "fire", "air", "earth", "magi", "astral")
SOUNDS += [f"attack_{type}" for type in TYPES]


def picture(name):
    with Image.open(ASSETS / f"{name}.png") as image:
        return image.copy()


@cache
def small(name):
    return picture(name).convert("RGB").reduce(5)


def dark(image):
    return image.convert("L").point(lambda level: 255 if level < 150 else 0)


def largest_difference(first, second):
    return max(high for _, high in ImageChops.difference(first, second).getextrema())


def count_blobs(mask):
    width, height = mask.size
    left = {(x, y) for x in range(width) for y in range(height) if mask.getpixel((x, y))}
    blobs = 0
    while left:
        blobs += 1
        edge = {left.pop()}
        while edge:
            edge = left & {(x + i, y + j) for x, y in edge for i in (-1, 0, 1) for j in (-1, 0, 1)}
            left -= edge
    return blobs


def read_sound(path):
    with wave.open(str(path)) as file:
        frames = file.readframes(file.getnframes())
        return file.getparams(), struct.unpack(f"={len(frames) // 2}h", frames)


def test_the_folders_hold_exactly_the_expected_pictures():
    folders = {name.split("/")[0] for name in SIZES}
    found = {f"{each}/{path.stem}" for each in folders for path in (ASSETS / each).glob("*.png")}
    assert found == set(SIZES)


def test_every_picture_has_its_size_and_is_small_on_disk():
    for name, size in SIZES.items():
        path = ASSETS / f"{name}.png"
        with Image.open(path) as image:
            assert (image.size, image.mode) == (size, "RGBA"), name
        assert path.stat().st_size < 250_000, name


def test_no_two_pictures_are_the_same():
    assert len({hashlib.sha256(small(name).tobytes()).digest() for name in SIZES}) == len(SIZES)


def test_cards_are_ivory_and_share_one_smooth_outline():
    outline = picture("DECK/b").getchannel("A")
    assert outline.getpixel((6, 6)) == 0
    assert outline.crop((30, 0, 470, 700)).getextrema() == (255, 255)
    assert len(outline.getcolors()) > 10
    for name in FACES + BACKS:
        card = picture(name)
        assert card.getpixel((250, 10)) == IVORY, name
        assert card.getchannel("A").tobytes() == outline.tobytes(), name


def test_a_fan_shows_the_whole_index():
    for name in cards("DECK"):
        corner = dark(picture(name).crop((10, 10, 112, 104)))
        _, top, right, bottom = corner.getbbox()
        assert bottom - top > 70, name
        # A court's frame begins at the very edge of this corner, and is no part of the index.
        assert name in COURTS or 10 + right <= 0.22 * 500, name


def test_pip_cards_show_as_many_pips_as_their_rank():
    for suit in "shdc":
        for rank in range(2, 11):
            middle = picture(f"DECK/{rank}{suit}").crop((110, 50, 390, 650)).reduce(4)
            grey = middle.convert("L").point(lambda level: 255 if level < 200 else 0)
            assert count_blobs(grey) == rank, f"{rank}{suit}"


def test_double_headed_cards_look_the_same_upside_down():
    diamonds = cards("DECK", "d", (1, 3, 5, 6, 8, 9))
    for name in COURTS + BACKS + diamonds + cards("DECK", ranks=(2, 4, 10)):
        assert largest_difference(small(name), small(name).rotate(180)) < 32, name


def test_the_courts_have_twelve_different_heads():
    heads = {name: small(name).crop((35, 10, 65, 46)).convert("L") for name in COURTS}
    for first, second in combinations(COURTS, 2):
        difference = ImageStat.Stat(ImageChops.difference(heads[first], heads[second]))
        assert difference.mean[0] > 20, (first, second)


@pytest.mark.parametrize(("suit", "strongest_channel"), [("d", 2), ("c", 1)])
def test_four_colour_diamonds_are_blue_and_clubs_green(suit, strongest_channel):
    for name in cards("four-colour", suit):
        index_pip = small(name).getpixel((11, 31))
        assert index_pip[strongest_channel] == max(index_pip) > 100, name


def test_dice_show_their_values():
    for value, name in enumerate(DICE, 1):
        green = small(name).crop((5, 5, 46, 46)).getchannel("G")
        assert count_blobs(green.point(lambda level: 255 if level > 200 else 0)) == value


def test_each_opponent_has_a_portrait_and_a_beaten_face_of_their_own():
    names = [f"{name}{look}" for name in (*TYPES, "computer") for look in ("", "-beaten")]
    portraits = [ASSETS / "rivals" / f"{name}.jpg" for name in (*names, "trophy")]
    assert len({path.read_bytes() for path in portraits}) == len(portraits)
    for path in portraits:
        with Image.open(path) as image:
            assert image.size == (480, 480)


def test_masks_are_white_on_transparent():
    for name in SUITS + GLYPHS:
        colours = [colour for _, colour in picture(name).getcolors(10_000)]
        assert {colour[:3] for colour in colours if colour[3]} == {(255, 255, 255)}, name
        assert {0, 255} <= {colour[3] for colour in colours}, name


@pytest.mark.parametrize(("suffix", "kind"), [("ico", "ICO"), ("icns", "ICNS")])
def test_platform_icons_open(suffix, kind):
    with Image.open(ASSETS / "icon" / f"icon.{suffix}") as icon:
        assert icon.format == kind
        assert icon.width >= 256


@pytest.mark.parametrize("name", SOUNDS)
def test_sounds_are_short_and_quiet_and_do_not_click(name):
    header, samples = read_sound(ASSETS / "sounds" / f"{name}.wav")
    assert (header.nchannels, header.sampwidth) == (1, 2)
    assert 0.05 < header.nframes / header.framerate < 1.5
    assert 0.1 < max(map(abs, samples)) / 32768 < 0.3
    assert max(map(abs, samples[:3] + samples[-3:])) < 100


@pytest.mark.slow
def test_the_script_reproduces_the_committed_sounds(tmp_path):
    subprocess.run([sys.executable, "-m", "tools.make_sounds", tmp_path], cwd=ROOT, check=True)
    for name in SOUNDS:
        _, made = read_sound(tmp_path / f"{name}.wav")
        _, committed = read_sound(ASSETS / "sounds" / f"{name}.wav")
        # Maths libraries may round the last bit differently.
        assert all(abs(a - b) <= 1 for a, b in zip(made, committed, strict=True)), name
