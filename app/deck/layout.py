"""Where things lie on the Deck felt."""

from app.art.cards import ASPECT, card_height
from app.widgets.canvas.animation import Point
from app.widgets.theme import px
from model.cards import Card

_STEPS = len(Card.RANKS) - 1


class Layout:
    """The two big cards in a column at the left, and beside them a row for each suit."""

    def __init__(self, width: int, height: int) -> None:
        margin = min(width, height) * 0.05
        self.text = max(px(16), height / 36)
        caption = self.text * 2.4
        self.card = round(min(width * 0.2, ((height - 2 * margin) / 2 - caption) / ASPECT))
        column = margin * 1.4 + self.card * 0.6
        self.dealt = (column, (height - card_height(self.card)) / 2 - caption)
        self.deck = (column, (height + card_height(self.card)) / 2)
        self.name = (column, height / 2 - caption / 2)
        self.count = (column, height / 2 + card_height(self.card) + self.card / 8 + self.text * 0.6)

        left, right = column * 2, width - margin
        gap = margin * 0.45
        self.small = round(min((height - 2 * margin - 3 * gap) / 4 / ASPECT, (right - left) / 4.6))
        self._step = min((right - left - self.small) / _STEPS, self.small * 1.08)
        self.row_width = round(self.small + self._step * _STEPS)
        self._left = round((left + right - self.row_width) / 2)
        self._row_pitch = card_height(self.small) + gap
        self._middle = height / 2

    def row_start(self, suit: str) -> Point:
        """The middle of the left edge of a suit's row."""
        return self._left, round(self._middle + (Card.SUITS.index(suit) - 1.5) * self._row_pitch)

    def place_of(self, card: Card) -> Point:
        """The middle of a card's left edge. Each rank has its place, so that the gaps show."""
        left, middle = self.row_start(card.suit)
        return left + round(self._step * (card.rank - 1)), middle

    def is_on_deck(self, x: float, y: float) -> bool:
        across, down = abs(x - self.deck[0]), abs(y - self.deck[1])
        return across <= self.card * 0.55 and down <= card_height(self.card) * 0.55
