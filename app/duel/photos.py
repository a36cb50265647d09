"""Copies of the photos on a duel's cards, so that a saved duel needs no workbook."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from model.cardlist.pictures import find_picture, store_picture
from model.cardlist.roles import PICTURE_COLUMN
from model.cardlist.row import Row
from model.duel.rules import Team
from model.held_files import delete

FindPhoto = Callable[[Row], Path | None]


class KeptPhotos:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def keep(self, team: Iterable[Row], find: FindPhoto) -> Team:
        """Copy the cards' photos, and return cards that name the copies (none if that fails)."""
        return tuple(card.replace(extras={PICTURE_COLUMN: self._copy(find(card))}) for card in team)

    def path_of(self, card: Row) -> Path | None:
        return find_picture(card.picture, [self._folder])

    def drop_all_but(self, cards: Iterable[Row]) -> None:
        wanted = {card.picture for card in cards}
        with suppress(OSError):
            for path in [path for path in self._folder.iterdir() if path.name not in wanted]:
                delete(path)

    def _copy(self, source: Path | None) -> str | None:
        with suppress(OSError):
            return None if source is None else store_picture(source, self._folder)
        return None
