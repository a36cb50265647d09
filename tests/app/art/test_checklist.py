import re
import zlib

import pytest

from app.art.box import Box
from app.art.trading.checklist import Checklist, _width
from app.art.trading.checklist_pages import write_checklist
from model.progress import no_progress
from tests.model.collection.cards import card
from tests.model.collection.test_sharing import listing_of


def pdf_content(path):
    """The file with its streams unpacked."""
    data = path.read_bytes()
    streams = re.findall(rb"(?<!end)stream\r?\n(.*?)endstream", data, re.DOTALL)
    return data + b"".join(map(zlib.decompress, streams))


@pytest.mark.parametrize(("columns", "is_upright"), [(1, True), (12, False)])
def test_every_line_is_on_a_page_and_no_texts_overlap(columns, is_upright):
    notes = {f"Note {at}": "bent corner " * at for at in range(1, columns + 1)}
    listing = listing_of([card(f"Moth {number}", **notes) for number in range(60)])
    listing = listing.showing(listing.own_columns())
    checklist = Checklist(listing, listing.lines(), "A4")
    pages = [checklist.page(number, listing.summary) for number in range(len(checklist.starts))]
    assert sum(len(page.ticks) for page in pages) == 60
    assert pages[-1].texts[-1].text == f"Page {len(pages)} of {len(pages)}" != "Page 1 of 1"
    width, height = pages[0].size
    assert (width < height) == is_upright
    boxes = [Box(x, y - 4, x + _width(t, style), y + 4) for x, y, t, style, _ in pages[0].texts]
    assert all(box.left > 30 and box.right < width - 30 and box.bottom < height for box in boxes)
    assert not any(box.overlaps(other) for at, box in enumerate(boxes) for other in boxes[:at])


@pytest.mark.slow
def test_names_in_any_script_are_text(tmp_path):
    listing = listing_of([card("Moth (a) \\ b"), card("تنين"), card("🔥")])
    write_checklist(listing, path := tmp_path / "list.pdf", "A4", no_progress)
    content = pdf_content(path)
    assert rb"(Moth \(a\) \\ b) Tj" in content
    for name in ("تنين", "🔥"):
        assert f"/ActualText <FEFF{name.encode('utf-16-be').hex()}>".encode() in content
