"""Cards as files for other people and programs, for the window and the terminal alike.

The art is imported where it is used, so that `collection stats` and `list` need not load Pillow.
"""

import io
import re
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from model.atomic import replacing
from model.collection.sharing.forms import Form
from model.collection.sharing.listing import Listing
from model.collection.sharing.page import page_parts
from model.collection.sharing.text import as_text
from model.collection.sharing.workbook import save_workbook
from model.progress import Progress, reporting, stage
from model.trading import Card
from model.trading.files.saving import save_file
from model.trading.pictures import find_picture
from model.words import listed_briefly

_PNG_DPI = 400
_CARD_WIDTH_INCHES = 63 / 25.4
_WIDTH_ON_A_PAGE = 360  # Sharp at two to a row on a phone.


def ending_in(suffix: str, path: Path) -> Path:
    """`path`, with `suffix` added unless it has it."""
    return path if path.suffix.lower() == suffix else path.with_name(path.name + suffix)


def file_stem(name: str, otherwise: str = "card") -> str:
    """The name, as far as every file system allows it."""
    return re.sub(r"[^\w-]+", " ", name)[:60].strip() or otherwise


def save_png(card: Card, path: Path, picture_folders: Sequence[Path]) -> Path:
    """Write the card's face, sized so that it prints at 63 × 88 mm."""
    from app.art.trading import render_face

    width = round(_CARD_WIDTH_INCHES * _PNG_DPI)
    face = render_face(card, width, find_picture(card.picture, picture_folders))
    with replacing(path) as file:
        face.save(file, "PNG", dpi=(_PNG_DPI, _PNG_DPI), compress_level=3)
    return path


def save_listing(
    listing: Listing,
    form: Form,
    path: Path,
    paper: str,
    picture_folders: Sequence[Path],
    progress: Progress,
) -> str:
    """Write a listing that has no `obstacle`. Gives a line on any backup or omission."""
    if form is Form.COLLECTION:
        return _save_collection(listing, path, picture_folders, progress)
    if form is Form.WORKBOOK:
        return save_workbook(listing, path, progress)
    if form is Form.TEXT:
        with replacing(path) as file:
            file.write(as_text(listing, progress).encode())
    elif form is Form.PAGE:
        _save_page(listing, path, picture_folders, progress)
    elif form is Form.CHECKLIST:
        from app.art.trading.checklist_pages import write_checklist

        write_checklist(listing, path, paper, progress)
    else:
        from app.art.trading.sheets import write_pdf

        cards = listing.printed()
        write_pdf(cards, path, paper, lambda c: find_picture(c.picture, picture_folders), progress)
    return ""


def _save_collection(
    listing: Listing, path: Path, picture_folders: Sequence[Path], progress: Progress
) -> str:
    contents = listing.contents(lambda _: progress(0))
    names = {card.picture for card in contents.cards}
    photos = set(filter(None, (find_picture(name, picture_folders) for name in names)))
    unreadable: list[str] = []
    with TemporaryDirectory() as folder:
        if photos:
            from app.art.trading.shared_photos import copy_without_metadata

            copying = reporting(photos, stage(progress, 0, 0.5))
            unreadable = copy_without_metadata(copying, Path(folder))
        writing = stage(progress, 0.5 if photos else 0, 1)
        saved = save_file(path, contents, None, [Path(folder)], progress=writing)
    left_out = (
        unreadable and f"Left out, as no picture could be read: {listed_briefly(unreadable)}."
    )
    return " ".join(filter(None, [left_out or None, saved.describe_backup()]))


def _save_page(
    listing: Listing, path: Path, picture_folders: Sequence[Path], progress: Progress
) -> None:
    from app.art.trading.face import render_square_face

    def webp_of(card: Card) -> bytes:
        picture, data = find_picture(card.picture, picture_folders), io.BytesIO()
        render_square_face(card, _WIDTH_ON_A_PAGE, picture).save(data, "WEBP", quality=70, method=2)
        return data.getvalue()

    lines = listing.lines()
    with replacing(path) as file:
        for done, part in enumerate(page_parts(listing, lines, webp_of)):
            progress(done / (len(lines) + 1))
            file.write(part.encode())
