"""The Deck screen's table: the deck, the card just dealt, and the spread by suit."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial

from PIL import Image

from app.art.cards import ASPECT, BACK, card_height, card_image, corner_radius
from app.art.shapes import glyph, rounded_box
from app.shell.screen import Shell
from app.widgets import theme
from app.widgets.animation import Motion, Point, call, cue, ease_in_out, sequence, together
from app.widgets.sprite import CardSprite
from app.widgets.table import Table
from app.widgets.theme import px
from model.cards import Card

_RANKS = 13
_RIFFLED_CARDS = 10


class Layout:
    """Where things lie: the two big cards in a column at the left, the spread beside them."""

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
        self.step = min((right - left - self.small) / (_RANKS - 1), self.small * 1.08)
        self.row_width = round(self.small + self.step * (_RANKS - 1))
        self._left = (left + right - self.row_width) / 2
        self._row_pitch = card_height(self.small) + gap
        self._middle = height / 2

    def row_start(self, suit: str) -> Point:
        """The middle of the left edge of a suit's row."""
        return self._left, self._middle + (Card.SUITS.index(suit) - 1.5) * self._row_pitch


class DeckView:
    def __init__(self, parent: tk.Misc, shell: Shell, on_click: Callable[[], None]) -> None:
        self.table = Table(parent, shell.preferences, self._draw)
        self._play = shell.play
        self._dealt: Sequence[Card] = ()
        self._left = 0
        self.table.tag_bind("deck", "<Button-1>", lambda _: on_click())

    def show(self, dealt: Sequence[Card], left: int) -> None:
        self.table.animator.finish()
        self._dealt, self._left = tuple(dealt), left
        self.table.redraw()

    def deal(self, dealt: Sequence[Card], left: int) -> None:
        """Carry the last of `dealt` from the deck to its place, turning it over on the way."""
        self.table.animator.finish()
        self._dealt, self._left = tuple(dealt), left
        if not self.table.width:
            return
        layout, card = self._layout(), dealt[-1]
        self._draw_deck(layout)
        sprite = CardSprite(self.table, BACK, layout.card, layout.deck)
        motion = together(
            cue(partial(self._play, "deal")),
            sprite.slide(layout.dealt, 0.32),
            sprite.flip(card.code, 0.26),
        )

        def land() -> None:
            sprite.remove()
            self._draw_dealt(layout)
            self._draw_row(layout, card.suit)

        self.table.animator.play(motion, then=land)

    def shuffle(self) -> None:
        """Part the deck in two and riffle the halves together."""
        self.table.animator.finish()
        if not self.table.width:
            return
        layout = self._layout()
        x, y = layout.deck
        count = min(_RIFFLED_CARDS, self._left)
        halves = [CardSprite(self.table, BACK, layout.card, layout.deck) for _ in range(2)]
        sides = [(x + direction * layout.card * 0.32, y - layout.text) for direction in (-1, 1)]

        def fall(side: Point) -> Motion:
            card = CardSprite(self.table, BACK, layout.card, side)
            return sequence(card.slide(layout.deck, 0.1), call(card.remove))

        motion = sequence(
            cue(partial(self._play, "shuffle")),
            together(*(half.slide(side, 0.18) for half, side in zip(halves, sides, strict=True))),
            together(*(fall(sides[index % 2]) for index in range(count)), stagger=0.055),
            together(*(half.slide(layout.deck, 0.16, ease_in_out) for half in halves)),
            *(call(half.remove) for half in halves),
        )
        self.table.animator.play(motion)

    def _layout(self) -> Layout:
        return Layout(self.table.width, self.table.height)

    def _draw(self) -> None:
        layout = self._layout()
        for suit in Card.SUITS:
            self._draw_row(layout, suit)
        self._draw_dealt(layout)
        self._draw_deck(layout)

    def _draw_deck(self, layout: Layout) -> None:
        """The deck and both captions, which follow the model at once."""
        table = self.table
        table.remove("deck||caption")
        table.image(layout.deck, table.card(BACK, layout.card, self._left), tags="deck")
        name = str(self._dealt[-1]) if self._dealt else "Deal a card"
        left = f"{self._left} {'card' if self._left == 1 else 'cards'} left"
        name_colour = theme.GOLD if self._dealt else theme.FELT_MUTED
        table.text(layout.name, name, layout.text, bold=True, fill=name_colour, tags="caption")
        table.text(layout.count, left, layout.text, bold=True, tags="caption")

    def _draw_dealt(self, layout: Layout) -> None:
        top = self._dealt[-1].code if self._dealt else BACK
        self.table.remove("dealt")
        picture = self.table.card(top, layout.card, min(1, len(self._dealt)))
        self.table.image(layout.dealt, picture, tags="dealt")

    def _draw_row(self, layout: Layout, suit: str) -> None:
        cards = sorted(card for card in self._dealt if card.suit == suit)
        self.table.remove(suit)
        self.table.image(
            layout.row_start(suit), self._row(layout, suit, cards), anchor="w", tags=suit
        )

    def _row(self, layout: Layout, suit: str, cards: Sequence[Card]) -> Image.Image:
        """One suit as one picture, each card at its rank's place, so that the gaps show."""
        width, height = layout.row_width, card_height(layout.small)
        row = rounded_box(
            width, height, corner_radius(layout.small), (0, 0, 0, 36), (255, 255, 255, 40)
        )
        size = height * 2 // 5
        sign = glyph(f"suits/{suit[0].lower()}", size, "white")
        sign.putalpha(sign.getchannel("A").point(lambda level: level // 7))
        row.alpha_composite(sign, ((width - size) // 2, (height - size) // 2))
        for card in cards:
            face = card_image(card.code, layout.small, self.table.card_style)
            row.alpha_composite(face, (round(layout.step * (card.rank - 1)), 0))
        return row
