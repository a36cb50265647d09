"""Printable sheets: nine true-size cards to a page, with cut marks."""

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from app.art.trading.face import render_square_face
from model.atomic import replacing
from model.cardlist.row import Row
from model.progress import Progress, no_progress

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

Face = tuple[Row, Path | None]  # A card and its owner's picture.

PAPERS = {"A4": (210.0, 297.0), "Letter": (215.9, 279.4)}
"""Width and height in millimetres, like every length here."""

_COLUMNS = _ROWS = 3
CARDS_A_PAGE = _COLUMNS * _ROWS
_BATCH = 100 * CARDS_A_PAGE

_CARD_WIDTH, _CARD_HEIGHT = 63, 88
_PIXELS_ACROSS = 744  # 300 to the inch
POINTS_PER_MM = 72 / 25.4
_MARK_GAP, _MARK_END = 0.7, 6  # Letter leaves only 7.7 above and below the cards
_CROSS = 1  # lies in the corners, which a corner punch takes off
_BYTES_A_FACE, _SECONDS_A_FACE = 152_000, 0.015


def paper_size(paper: str) -> tuple[float, float]:
    """That of "A4" or "Letter", in any letter case."""
    if paper.title() not in PAPERS:
        raise ValueError(f"The paper must be {' or '.join(PAPERS)}, not {paper}.")
    return PAPERS[paper.title()]


def estimate(count: int) -> tuple[int, float]:
    """Roughly the bytes and the seconds that a PDF of so many different cards takes."""
    return count * _BYTES_A_FACE, count * _SECONDS_A_FACE


def write_pdf(
    cards: Sequence[Row],
    path: str | os.PathLike[str],
    paper: str = "A4",
    picture_of: Callable[[Row], Path | None] = lambda card: None,
    progress: Progress = no_progress,
) -> None:
    """Write `cards` on "A4" or "Letter" paper, calling `progress` after each.

    If anything raises, as `progress` may do to cancel, `path` stays as it was.
    """
    width, height = paper_size(paper)
    if not cards:
        raise ValueError("There are no cards to print.")
    faces = [(card, picture_of(card)) for card in cards]

    from reportlab import rl_config
    from reportlab.pdfgen.canvas import Canvas

    rl_config.useA85 = 0  # Or it spells every image out in ASCII, which is slow and larger.
    with replacing(path) as file:
        pdf = Canvas(file, pagesize=(width * POINTS_PER_MM, height * POINTS_PER_MM))
        pdf.setTitle("")  # A viewer then shows the file's name, not "untitled".
        pdf.setViewerPreference("PrintScaling", "None")  # Or it shrinks the page to the margins.
        # Given the name of a JPEG file, reportlab stores it as it is, and only once.
        with TemporaryDirectory() as folder:
            for page in _pages(faces, Path(folder), progress):
                _draw_page(pdf, page, width, height)
        pdf.save()


def _pages(faces: Sequence[Face], folder: Path, progress: Progress) -> Iterator[list[Path]]:
    """The image files of each page. Each different face is drawn into `folder` once."""
    files: dict[tuple[Face, tuple[str, ...]], Path] = {}
    for first in range(0, len(faces), _BATCH):
        batch = faces[first : first + _BATCH]
        # Cards with the same frame are drawn in a row, while their art is still in the caches.
        by_frame = sorted(batch, key=lambda face: (face[0].type, face[0].shiny, len(face[0].moves)))
        for done, (card, picture) in enumerate(by_frame, start=first + 1):
            if (key := ((card, picture), card.captions)) not in files:
                files[key] = folder / f"{done}.jpg"
                image = render_square_face(card, _PIXELS_ACROSS, picture)
                image.save(files[key], quality=85, subsampling="4:4:4", optimize=True)
            progress(done / len(faces))
        for start in range(0, len(batch), CARDS_A_PAGE):
            yield [files[face, face[0].captions] for face in batch[start : start + CARDS_A_PAGE]]


def _draw_page(pdf: "Canvas", images: Sequence[Path], width: float, height: float) -> None:
    # From here on the unit is a millimetre, and the origin the top left of the first card.
    pdf.scale(POINTS_PER_MM, POINTS_PER_MM)
    pdf.translate((width - _COLUMNS * _CARD_WIDTH) / 2, (height + _ROWS * _CARD_HEIGHT) / 2)
    for place, image in enumerate(images):
        row, column = divmod(place, _COLUMNS)
        x, y = column * _CARD_WIDTH, -(row + 1) * _CARD_HEIGHT
        pdf.drawImage(str(image), x, y, _CARD_WIDTH, _CARD_HEIGHT)
    pdf.setLineWidth(0.12)
    pdf.lines(list(_cut_marks(len(images))))
    pdf.showPage()


def _cut_marks(count: int) -> Iterator[tuple[float, float, float, float]]:
    """Ticks in the margins, and crosses that remain once the margins are cut away."""
    xs = [column * _CARD_WIDTH for column in range(min(count, _COLUMNS) + 1)]
    ys = [-row * _CARD_HEIGHT for row in range(-(-count // _COLUMNS) + 1)]
    for x in xs:
        yield x, _MARK_GAP, x, _MARK_END
        yield x, ys[-1] - _MARK_GAP, x, ys[-1] - _MARK_END
    for y in ys:
        yield -_MARK_GAP, y, -_MARK_END, y
        yield xs[-1] + _MARK_GAP, y, xs[-1] + _MARK_END, y
        for x in xs:
            yield x - _CROSS, y, x + _CROSS, y
            yield x, y - _CROSS, x, y + _CROSS
