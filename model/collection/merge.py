"""Pictures that come with the cards of another collection."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from model.progress import Progress, no_progress, reporting
from model.trading import PICTURE_COLUMN, Card
from model.trading.pictures import find_picture, store_picture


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
