"""The dealt cards, laid out by suit and rank."""

from collections.abc import Iterable

from PIL import Image, ImageTk

from app.art.cards import card_height, card_image, corner_radius
from app.art.shapes import glyph, rounded_box
from app.deck.layout import Layout
from app.widgets.canvas.animation import Motion, between, call, sequence, tween
from app.widgets.canvas.felt import Felt
from app.widgets.canvas.patch import Patch
from model.cards import Card


class Spread:
    """Draws the four rows. Each card is an item of its own, so a new one repaints little."""

    def __init__(self, felt: Felt, layout: Layout, cards: Iterable[Card]) -> None:
        self._felt = felt
        self._layout = layout
        self._laid: list[Card] = []
        self._trays = [self._lay_tray(suit) for suit in Card.SUITS]
        for card in cards:
            self._lay(card)

    def add(self, card: Card) -> Motion:
        """Let a card drop into its place."""
        place = x, y = self._layout.place_of(card)
        above = x, y - self._layout.small * 0.2

        def drop(progress: float) -> None:
            self._felt.coords(_tag(card), *between(above, place, progress))

        return sequence(call(lambda: self._lay(card)), tween(0.16, drop))

    def photo(self, card: Card) -> ImageTk.PhotoImage:
        felt = self._felt
        return felt.photos.rendered(card_image, card.code, self._layout.small, felt.card_style)

    def _lay(self, card: Card) -> None:
        at = self._layout.place_of(card)
        item = self._felt.image(at, self.photo(card), anchor="w", tags=_tag(card))
        if higher := [other for other in self._laid if other.suit == card.suit and other > card]:
            self._felt.tag_lower(item, _tag(min(higher)))
        self._laid.append(card)

    def _lay_tray(self, suit: str) -> Patch:
        layout, patch = self._layout, Patch(self._felt, "tray")
        left, middle = layout.row_start(suit)
        tray = self._felt.photos.rendered(_tray_image, suit, layout.row_width, layout.small)
        patch.show([(tray, (left + layout.row_width // 2, middle))])
        return patch


def _tray_image(suit: str, width: int, card: int) -> Image.Image:
    """The place printed on the felt for a suit's cards."""
    height = card_height(card)
    tray = rounded_box(width, height, corner_radius(card), (0, 0, 0, 36), (255, 255, 255, 40))
    size = height * 2 // 5
    sign = glyph(f"suits/{suit[0].lower()}", size, "white")
    sign.putalpha(sign.getchannel("A").point(lambda level: level // 7))
    tray.alpha_composite(sign, ((width - size) // 2, (height - size) // 2))
    return tray


def _tag(card: Card) -> str:
    return f"card_{card.code}"
