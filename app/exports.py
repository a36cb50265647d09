"""Trading cards as PNG and PDF files, for the window and the terminal alike.

The art is imported where it is used, so that `collection stats` and `list` need not load Pillow.
"""

import re
from collections.abc import Sequence
from pathlib import Path

from model.atomic import replacing
from model.trading import Card
from model.trading.files.records import Progress
from model.trading.pictures import find_picture

_PNG_DPI = 400
_CARD_WIDTH_INCHES = 63 / 25.4


def page_count(cards: Sequence[Card]) -> int:
    """How many pages `save_pdf` writes."""
    from app.art.trading.sheets import CARDS_A_PAGE

    return -(-len(cards) // CARDS_A_PAGE)


def ending_in(suffix: str, path: Path) -> Path:
    """`path`, with `suffix` added unless it has it."""
    return path if path.suffix.lower() == suffix else path.with_name(path.name + suffix)


def file_stem(card: Card) -> str:
    """The card's name, as far as every file system allows it."""
    return re.sub(r"[^\w-]+", " ", card.name)[:60].strip() or "card"


def save_png(card: Card, path: Path, picture_folders: Sequence[Path]) -> Path:
    """Write the card's face, sized so that it prints at 63 × 88 mm."""
    from app.art.trading import render_face

    width = round(_CARD_WIDTH_INCHES * _PNG_DPI)
    face = render_face(card, width, find_picture(card.picture, picture_folders))
    with replacing(path) as file:
        face.save(file, "PNG", dpi=(_PNG_DPI, _PNG_DPI), compress_level=3)
    return path


def save_pdf(
    cards: Sequence[Card],
    path: Path,
    paper: str,
    picture_folders: Sequence[Path],
    progress: Progress,
) -> Path:
    """Write sheets of true-size cards on "A4" or "Letter" paper."""
    from app.art.trading.sheets import write_pdf

    write_pdf(
        cards, path, paper, lambda card: find_picture(card.picture, picture_folders), progress
    )
    return path
