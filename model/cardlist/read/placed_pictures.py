"""Gives the cards that were read from a workbook the pictures on their rows."""

import posixpath
from contextlib import suppress

from model.cardlist.picture_links import PICTURE_SUFFIXES
from model.cardlist.placed_picture import PlacedPicture
from model.cardlist.records import Placement
from model.spreadsheet import limits


def note_placed_pictures(placement: Placement | None) -> None:
    """Set `placed` on its cards, which nobody else holds yet.

    Of several on a row the largest file counts, as the others are mostly symbols.
    """
    if placement is None or not placement.data.startswith(b"PK"):
        return
    from model.spreadsheet.xlsx.package import UNUSUAL_CONTENT, Package
    from model.spreadsheet.xlsx.row_pictures import row_pictures

    package = Package(placement.data)
    if not any(name.lower().endswith(PICTURE_SUFFIXES) for name in package.archive.namelist()):
        return
    cards = dict(zip(placement.rows, placement.cards, strict=True))
    pictures: dict[str, PlacedPicture] = {}
    room = 2 * limits.MAX_FILE_BYTES
    for row, column, part in row_pictures(package, placement.sheet):
        card, suffix = cards.get(row), posixpath.splitext(part)[1].lower()
        if card is None or suffix not in PICTURE_SUFFIXES or not placement.edges.is_near(column):
            continue
        if part not in pictures and (room := room - package.archive.getinfo(part).file_size) > 0:
            with suppress(*UNUSUAL_CONTENT):
                pictures[part] = PlacedPicture(package.archive.read(part), suffix)
        found = pictures.get(part)
        if found and (card.placed is None or len(found.data) > len(card.placed.data)):
            card.placed = found
