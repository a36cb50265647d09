"""Gives the tree's canvas items their pictures, without making a click wait for them."""

from __future__ import annotations

from typing import NamedTuple

from PIL import Image, ImageTk

from app.art.cards import CardStyle
from app.art.shapes import hard_edged
from app.hand import art
from app.widgets.felt import Felt
from app.widgets.theme import px
from app.widgets.timer import Timer
from model.hand.faces import Face

_UNNOTICED_CHANGE = 0.15  # Of a card's width, for a few frames.
_CROWDED_WIDTH = 48  # Cards are this small only in a large tree.
_ABOVE_THE_SHADOW = 130  # An alpha.


class _Card(NamedTuple):
    width: int
    style: CardStyle
    image: Image.Image
    photo: ImageTk.PhotoImage


class CardPictures:
    """Scaling a full face takes most of a frame, and a change of size needs up to 52 cards.

    So a card first gets a quick likeness, and the sharp ones follow one by one between events.
    """

    def __init__(self, table: Felt) -> None:
        self._table = table
        self._latest: dict[Face, _Card] = {}
        self._rough: dict[int, tuple[Face, int]] = {}
        self._timer = Timer(table, self._sharpen_one)

    @property
    def is_sharp(self) -> bool:
        """Whether no card is waiting for its real picture."""
        return not self._rough

    def show(self, item: int, face: Face, width: int) -> None:
        """Make an image item show a card."""
        likeness = None if self._has(face, width) else self._likeness(face, width)
        if likeness is None:
            self._show_sharp(item, face, width)
        else:
            self._table.set_image(item, likeness)
            self._rough[item] = face, width
            self._timer.ensure(1)

    def _has(self, face: Face, width: int) -> bool:
        card = self._latest.get(face)
        return card is not None and (card.width, card.style) == (width, self._table.card_style)

    def _likeness(self, face: Face, width: int) -> ImageTk.PhotoImage | Image.Image | None:
        """Something like the card that is quicker to get than the card, if there is any."""
        card = self._latest.get(face)
        if card and abs(card.width - width) <= width * _UNNOTICED_CHANGE:
            return card.photo
        if not art.shows_full_face(width):
            return None
        if card is None:
            return art.index_card(face, width, self._table.card_style)
        across, down = (round(side * width / card.width) for side in card.image.size)
        return card.image.resize((across, down), Image.Resampling.NEAREST)

    def _show_sharp(self, item: int, face: Face, width: int) -> None:
        table, style = self._table, self._table.card_style
        if not self._has(face, width):
            image = art.plain_card(face, width, style)
            if width <= px(_CROWDED_WIDTH):  # Dozens of these may glide at once.
                image = hard_edged(image, _ABOVE_THE_SHADOW)
            self._latest[face] = _Card(width, style, image, ImageTk.PhotoImage(image, master=table))
        table.set_image(item, self._latest[face].photo)

    def _sharpen_one(self) -> None:
        table = self._table
        on_table = set(table.find_all())
        self._rough = {item: wish for item, wish in self._rough.items() if item in on_table}
        if self.is_sharp:
            return
        in_view = set(table.find_overlapping(0, 0, table.width, table.height))
        item = max(self._rough, key=in_view.__contains__)
        self._show_sharp(item, *self._rough.pop(item))
        self._timer.start(1)
