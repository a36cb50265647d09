"""Printable sheets: nine true-size cards to a page, with cut marks."""

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from app.art.trading.face import render_square_face
from app.art.trading.pdf import PdfWriter
from model.atomic import replacing
from model.trading import Card

#: Width and height in millimetres, like every length here.
PAPERS = {"A4": (210.0, 297.0), "Letter": (215.9, 279.4)}

_COLUMNS = _ROWS = 3
CARDS_A_PAGE = _COLUMNS * _ROWS
_BATCH = 100 * CARDS_A_PAGE

_CARD_WIDTH, _CARD_HEIGHT = 63, 88
_PIXELS_ACROSS = 744  # 300 to the inch
_POINTS_PER_MM = 72 / 25.4
_MARK_GAP, _MARK_END = 0.7, 6  # Letter leaves only 7.7 above and below the cards
_CROSS = 1  # lies in the corners, which a corner punch takes off
_BYTES_A_FACE, _SECONDS_A_FACE = 217_000, 0.013


def estimate(count: int) -> tuple[int, float]:
    """Roughly the bytes and the seconds that a PDF of so many different cards takes."""
    return count * _BYTES_A_FACE, count * _SECONDS_A_FACE


def write_pdf(
    cards: Sequence[Card],
    path: str | os.PathLike[str],
    paper: str = "A4",
    picture_of: Callable[[Card], Path | None] = lambda card: None,
    progress: Callable[[int, int], object] = lambda done, total: None,
) -> None:
    """Write ``cards`` on "A4" or "Letter" paper, calling ``progress(done, total)`` after each.

    If anything raises, as ``progress`` may do to cancel, ``path`` stays as it was.
    """
    sizes = {name.lower(): size for name, size in PAPERS.items()}
    if paper.lower() not in sizes:
        raise ValueError(f"The paper must be {' or '.join(PAPERS)}, not {paper}.")
    if not cards:
        raise ValueError("There are no cards to print.")
    width, height = sizes[paper.lower()]
    left, top = (width - _COLUMNS * _CARD_WIDTH) / 2, (height + _ROWS * _CARD_HEIGHT) / 2
    # From here on the unit is a millimetre, and the origin the top left of the first card.
    origin = f"{_POINTS_PER_MM:.6f} 0 0 {_POINTS_PER_MM:.6f} 0 0 cm 1 0 0 1 {left:.3f} {top:.3f} cm"

    with replacing(path) as file:
        pdf = PdfWriter(file, width * _POINTS_PER_MM, height * _POINTS_PER_MM)
        for first in range(0, len(cards), _BATCH):
            batch = cards[first : first + _BATCH]
            images = [0] * len(batch)
            for done, (index, image) in enumerate(_add_faces(pdf, batch, picture_of), start=1):
                images[index] = image
                progress(first + done, len(cards))
            for start in range(0, len(batch), CARDS_A_PAGE):
                page = images[start : start + CARDS_A_PAGE]
                placed = (_placed(image, place) for place, image in enumerate(page))
                pdf.add_page("\n".join([origin, *placed, *_cut_marks(len(page))]), set(page))
        pdf.finish()


def _add_faces(
    pdf: PdfWriter, cards: Sequence[Card], picture_of: Callable[[Card], Path | None]
) -> Iterator[tuple[int, int]]:
    """Store each different face once, yielding every card's index with the number of its image.

    Cards with the same frame are drawn one after another, while their art is still in the caches.
    """
    images: dict[tuple[Card, Path | None], int] = {}
    frames = [(card.type, card.shiny, len(card.moves)) for card in cards]
    for index in sorted(range(len(cards)), key=frames.__getitem__):
        card = cards[index]
        picture = picture_of(card)
        if (card, picture) not in images:
            images[card, picture] = pdf.add_image(render_square_face(card, _PIXELS_ACROSS, picture))
        yield index, images[card, picture]


def _placed(image: int, place: int) -> str:
    row, column = divmod(place, _COLUMNS)
    x, y = column * _CARD_WIDTH, -(row + 1) * _CARD_HEIGHT
    return f"q {_CARD_WIDTH} 0 0 {_CARD_HEIGHT} {x} {y} cm /I{image} Do Q"


def _cut_marks(count: int) -> Iterator[str]:
    """Ticks in the margins, and crosses that remain once the margins are cut away."""
    xs = [column * _CARD_WIDTH for column in range(min(count, _COLUMNS) + 1)]
    ys = [-row * _CARD_HEIGHT for row in range(-(-count // _COLUMNS) + 1)]
    yield "0.12 w"
    for x in xs:
        yield _line(x, _MARK_GAP, x, _MARK_END)
        yield _line(x, ys[-1] - _MARK_GAP, x, ys[-1] - _MARK_END)
    for y in ys:
        yield _line(-_MARK_GAP, y, -_MARK_END, y)
        yield _line(xs[-1] + _MARK_GAP, y, xs[-1] + _MARK_END, y)
        for x in xs:
            yield _line(x - _CROSS, y, x + _CROSS, y)
            yield _line(x, y - _CROSS, x, y + _CROSS)


def _line(x: float, y: float, to_x: float, to_y: float) -> str:
    return f"{x:.2f} {y:.2f} m {to_x:.2f} {to_y:.2f} l S"
