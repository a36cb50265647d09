"""Printed sheets, read back with Pillow's own PDF parser."""

import re
import zlib
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import NamedTuple

import pytest
from PIL import Image, ImageChops, ImageStat
from PIL.PdfParser import PdfParser

from app.art.assets import font_file
from app.art.trading import sheets
from app.art.trading.face import render_square_face
from app.art.trading.fonts import load_font
from app.art.trading.sheets import write_pdf
from model.collection import starter_cards

CARDS = starter_cards()[:10]
MM = 72 / 25.4
NUMBER = r"(-?[\d.]+)"


class Page(NamedTuple):
    """In millimetres from the paper's lower left: cards as x, y, width, height, and lines."""

    size: tuple
    boxes: list
    images: list
    lines: list


def read_pages(path):
    # The parser stumbles over the comment that reportlab writes into the trailer.
    document = PdfParser(buf=re.sub(rb"% ReportLab generated PDF.*", b"", path.read_bytes()))
    return [read_page(document, document.read_indirect(page)) for page in document.pages]


def read_page(document, page):
    text = zlib.decompress(document.read_indirect(page[b"Contents"]).buf).decode()
    origin = re.search(rf"{NUMBER} 0 0 \1 {NUMBER} {NUMBER} cm\nq", text)
    unit, left, top = (float(number) / MM for number in origin.groups())
    assert unit == pytest.approx(1)
    boxes, images = [], []
    for *box, name in re.findall(
        rf"q\n{NUMBER} 0 0 {NUMBER} {NUMBER} {NUMBER} cm\n/(\S+) Do", text
    ):
        width, height, x, y = map(float, box)
        boxes.append((round(left + x, 2), round(top + y, 2), width, height))
        stream = document.read_indirect(page[b"Resources"][b"XObject"][name.encode()])
        images.append(Image.open(BytesIO(stream.buf)))
    lines = [
        tuple(round(float(n) + shift, 2) for n, shift in zip(line, (left, top) * 2, strict=True))
        for line in re.findall(rf"{NUMBER} {NUMBER} m {NUMBER} {NUMBER} l", text)
    ]
    return Page(tuple(round(side / MM, 1) for side in page[b"MediaBox"][2:]), boxes, images, lines)


def shows(image, card, picture=None):
    difference = ImageChops.difference(image, render_square_face(card, image.width, picture))
    return max(ImageStat.Stat(difference).mean) < 3


@pytest.mark.parametrize(("paper", "size"), [("A4", (210, 297)), ("letter", (215.9, 279.4))])
def test_nine_true_size_cards_lie_in_the_middle_with_a_mark_for_every_cut(tmp_path, paper, size):
    write_pdf(CARDS[:1] * 9, tmp_path / "cards.pdf", paper)
    (page,) = read_pages(tmp_path / "cards.pdf")
    xs = [round(size[0] / 2 + 63 * step, 2) for step in (-1.5, -0.5, 0.5, 1.5)]
    ys = [round(size[1] / 2 - 88 * step, 2) for step in (-1.5, -0.5, 0.5, 1.5)]
    assert page.size == size
    assert page.boxes == [(x, y, 63, 88) for y in ys[1:] for x in xs[:3]]
    assert page.images[0].width / 63 * 25.4 == pytest.approx(300, abs=1)
    assert [x for x, y, _, to_y in page.lines if min(y, to_y) > ys[0]] == xs
    assert [x for x, y, _, to_y in page.lines if max(y, to_y) < ys[-1]] == xs
    assert [y for x, y, to_x, _ in page.lines if max(x, to_x) < xs[0]] == ys
    assert [y for x, y, to_x, _ in page.lines if min(x, to_x) > xs[-1]] == ys
    assert all(0 < x < size[0] and 0 < y < size[1] for *_, x, y in page.lines)


@pytest.mark.slow
@pytest.mark.parametrize("batch", [9, 900])
def test_cards_keep_their_order_and_their_pictures_across_pages(tmp_path, monkeypatch, batch):
    monkeypatch.setattr(sheets, "_BATCH", batch)
    Image.new("RGB", (9, 9), "blue").save(tmp_path / "cat.png")
    pictures, steps = {CARDS[3]: tmp_path / "cat.png"}, []
    write_pdf(CARDS, tmp_path / "cards.pdf", "A4", pictures.get, steps.append)
    first, second = read_pages(tmp_path / "cards.pdf")
    assert len(second.images) == 1
    for image, card in zip(first.images + second.images, CARDS, strict=True):
        assert shows(image, card, pictures.get(card))
    assert not shows(first.images[3], CARDS[3])
    assert steps == [done / 10 for done in range(1, 11)]


def test_copies_are_stored_once_and_printed_unscaled(tmp_path, monkeypatch):
    monkeypatch.setattr(sheets, "_BATCH", 9)
    write_pdf(CARDS[:1] * 30, tmp_path / "cards.pdf")
    assert (tmp_path / "cards.pdf").read_bytes().count(b"/DCTDecode") == 1
    assert b"/PrintScaling /None" in (tmp_path / "cards.pdf").read_bytes()


def test_cancelling_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "cards.pdf"
    path.write_bytes(b"old")

    def cancel(share):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        write_pdf(CARDS, path, progress=cancel)
    assert [(file, file.read_bytes()) for file in tmp_path.iterdir()] == [(path, b"old")]


@pytest.mark.parametrize(
    ("cards", "paper", "words"), [(CARDS, "A3", "A4 or Letter, not A3"), ([], "A4", "no cards")]
)
def test_a_print_that_makes_no_sense_is_refused(tmp_path, cards, paper, words):
    with pytest.raises(ValueError, match=words):
        write_pdf(cards, tmp_path / "cards.pdf", paper)
    assert not list(tmp_path.iterdir())


def test_copies_each_get_their_place(tmp_path):
    write_pdf(CARDS[:2] * 2, tmp_path / "cards.pdf")
    assert len(read_pages(tmp_path / "cards.pdf")[0].images) == 4


def test_each_thread_has_its_own_fonts():
    file = str(font_file("Bold"))
    with ThreadPoolExecutor(1) as worker:
        assert worker.submit(load_font, file, 20).result() is not load_font(file, 20)
    assert load_font(file, 20) is load_font(file, 20)
