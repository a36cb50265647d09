"""Gives the tree's canvas items their pictures, without making a click wait for them."""

from __future__ import annotations

from typing import NamedTuple

from PIL import Image

from app.art.cards import CardStyle
from app.hand import art
from app.hand.scene import Mark
from app.widgets.table import Table
from app.widgets.timer import Timer
from model.hand.faces import Face


class _Card(NamedTuple):
    width: int
    style: CardStyle
    image: Image.Image


class CardPictures:
    """Scaling a full face takes most of a frame, and a zoom needs up to 52 of them.

    So a card first gets a quick likeness, and the sharp faces follow one by one between events.
    """

    def __init__(self, table: Table) -> None:
        self._table = table
        self._latest: dict[Face, _Card] = {}
        self._rough: dict[int, tuple[Face, int, Mark | None]] = {}
        self._timer = Timer(table, self._sharpen_one)

    @property
    def is_sharp(self) -> bool:
        """Whether no card is waiting for its real face."""
        return not self._rough

    def show(self, item: int, face: Face, width: int, mark: Mark | None) -> None:
        """Make an image item show a card."""
        if art.shows_full_face(width) and not self._has(face, width):
            self._table.set_image(item, art.ringed(self._likeness(face, width), width, mark))
            self._rough[item] = face, width, mark
            self._timer.ensure(1)
        else:
            self._show_sharp(item, face, width, mark)

    def _has(self, face: Face, width: int) -> bool:
        card = self._latest.get(face)
        return card is not None and (card.width, card.style) == (width, self._table.card_style)

    def _likeness(self, face: Face, width: int) -> Image.Image:
        card = self._latest.get(face)
        if card is None:
            return art.index_card(face, width, self._table.card_style)
        across, down = (round(side * width / card.width) for side in card.image.size)
        return card.image.resize((across, down), Image.Resampling.NEAREST)

    def _show_sharp(self, item: int, face: Face, width: int, mark: Mark | None) -> None:
        table, style = self._table, self._table.card_style
        if not self._has(face, width):
            self._latest[face] = _Card(width, style, art.plain_card(face, width, style))
        card = self._latest[face].image
        photo = table.photos.get((face, width, style, mark), lambda: art.ringed(card, width, mark))
        table.set_image(item, photo)

    def _sharpen_one(self) -> None:
        table = self._table
        self._rough = {item: wish for item, wish in self._rough.items() if table.type(item)}
        if self.is_sharp:
            return
        in_view = set(table.find_overlapping(0, 0, table.width, table.height))
        item = max(self._rough, key=in_view.__contains__)
        self._show_sharp(item, *self._rough.pop(item))
        self._timer.start(1)
