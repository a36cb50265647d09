"""Gives the tree's canvas items their pictures, without making a click wait for them."""

from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image, ImageTk

from app.art.cards import CardStyle
from app.hand import art
from app.widgets.canvas.felt import Felt
from app.widgets.tasks.idle import IdleTask
from model.hand.faces import Face

_UNNOTICED_CHANGE = 0.15  # Of a card's width, for a few frames.


class _Card(NamedTuple):
    width: int
    look: tuple[CardStyle, str]
    image: Image.Image
    photo: ImageTk.PhotoImage


class CardPictures:
    """Drawing a large card takes time, and a change of size needs up to 52 of them.

    So a card first gets a quick placeholder, and the sharp ones follow one by one between events.
    """

    def __init__(self, felt: Felt) -> None:
        self._felt = felt
        self._latest: dict[Face, _Card] = {}
        self._unsharp: dict[int, tuple[Face, int]] = {}
        self._task = IdleTask(felt)

    @property
    def is_sharp(self) -> bool:
        """Whether every placeholder has been replaced by its real picture."""
        return not self._unsharp

    def show(self, item: int, face: Face, width: int) -> None:
        """Make an image item show a card."""
        placeholder = None if self._has(face, width) else self._placeholder(face, width)
        if placeholder is None:
            self._unsharp.pop(item, None)
            self._show_sharp(item, face, width)
        else:
            self._felt.set_image(item, placeholder)
            self._unsharp[item] = face, width
            self._task.start(self._sharpen())

    def _has(self, face: Face, width: int) -> bool:
        card = self._latest.get(face)
        return card is not None and (card.width, card.look) == (width, self._look)

    @property
    def _look(self) -> tuple[CardStyle, str]:
        return self._felt.card_style, self._felt.preferences.felt

    def _placeholder(self, face: Face, width: int) -> ImageTk.PhotoImage | Image.Image | None:
        """A quick approximation of the card's picture, if one is available."""
        card = self._latest.get(face)
        if card and abs(card.width - width) <= width * _UNNOTICED_CHANGE:
            return card.photo
        if card is None:
            return None
        across, down = (round(side * width / card.width) for side in card.image.size)
        return card.image.resize((across, down), Image.Resampling.NEAREST)

    def _show_sharp(self, item: int, face: Face, width: int) -> None:
        felt = self._felt
        if not self._has(face, width):
            # Opaque, as every card of the tree may glide at once.
            image = felt.blended(art.index_card(face, width, felt.card_style))
            photo = ImageTk.PhotoImage(image, master=felt)
            self._latest[face] = _Card(width, self._look, image, photo)
        felt.set_image(item, self._latest[face].photo)

    def _sharpen(self) -> Iterator[None]:
        """Give the waiting cards their real pictures, those in view first."""
        felt = self._felt
        while self._unsharp:
            in_view = set(felt.find_overlapping(0, 0, felt.width, felt.height))
            item = max(self._unsharp, key=in_view.__contains__)
            face, width = self._unsharp.pop(item)
            if felt.find_withtag(item):  # It may have been removed since.
                self._show_sharp(item, face, width)
                yield
