"""Keeps another file's paths to pictures out of the collection."""

from dataclasses import replace

from model.cardlist.pictures import picture_folder, without_foreign_links
from model.cardlist.records import Reading
from model.cardlist.roles import Roles


def safe_to_merge(reading: Reading, ours: Roles) -> Reading:
    """It names only pictures in its own picture folder."""
    theirs, column = reading.contents, reading.contents.roles.picture_column
    cards = without_foreign_links(theirs.cards, ours, [picture_folder(reading.origin.path)])
    added = [column] if any(column in card.cells for card in cards) else []
    columns = tuple(dict.fromkeys([*theirs.columns, *added]))
    return replace(reading, contents=replace(theirs, cards=cards, columns=columns))
