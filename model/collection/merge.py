"""Cards that come from another collection: which of them are new, and their pictures."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from pathlib import Path

from model.progress import Progress, no_progress, reporting
from model.trading import PICTURE_COLUMN, Card, picture_folder
from model.trading.files.reading import read_file
from model.trading.files.records import Contents, Reading
from model.trading.pictures import find_picture, store_picture


@dataclass(frozen=True)
class Incoming:
    """Another file's cards, and for each whether the collection lacks it."""

    reading: Reading
    is_new: Sequence[bool]

    def contents(self, *, keep_duplicates: bool) -> Contents:
        """What to add, in the file's order."""
        whole = self.reading.contents
        if keep_duplicates:
            return whole
        return replace(whole, cards=list(compress(whole.cards, self.is_new)))


def compare(reading: Reading, owned: Iterable[Card]) -> Incoming:
    """Tell which of a file's cards are new. All copies of a card that is not owned yet are."""
    known = set(owned)
    return Incoming(reading, [card not in known for card in reading.contents.cards])


def read_incoming(
    path: Path,
    sheet: str | None,
    owned: Iterable[Card],
    pictures: Path,
    progress: Progress = no_progress,
) -> Incoming:
    """Read a file, copy its pictures to the folder `pictures`, and `compare` its cards."""
    reading = read_file(path, sheet, progress)
    folders = [picture_folder(path)]
    cards = bring_pictures(reading.contents.cards, folders, pictures, lambda _: progress(1.0))
    return compare(replace(reading, contents=replace(reading.contents, cards=cards)), owned)


def bring_pictures(
    cards: Sequence[Card], folders: Sequence[Path], target: Path, progress: Progress = no_progress
) -> list[Card]:
    """Copy the cards' pictures from `folders` to `target`, and give cards that name the copies.

    The names change, since two collections may use one name for two pictures.
    """
    names, renamed = {card.picture for card in cards}, {}
    for name in reporting(names, progress):
        if source := find_picture(name, folders):
            renamed[name] = store_picture(source, target)
    return [
        card.replace(extras={**card.extras, PICTURE_COLUMN: renamed[card.picture]})
        if card.picture in renamed
        else card
        for card in cards
    ]
