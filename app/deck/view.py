"""The Deck screen's felt: the deck, the card just dealt, and the spread by suit."""

import tkinter as tk
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from app.art.cards import BACK
from app.deck.layout import Layout
from app.deck.spread import Spread
from app.shell.preferences import Preferences
from app.widgets import theme
from app.widgets.canvas.animation import Motion, call, ease_in_out, pause, sequence, together
from app.widgets.canvas.felt import Felt
from app.widgets.canvas.patch import Patch
from app.widgets.canvas.sprite import CardSprite
from app.widgets.tasks.idle import IdleTask
from model.cards import Card, Deck
from model.words import counted

_RIFFLED_CARDS = 10


class DeckView:
    """Shows a deck and the cards dealt from it.

    `on_click` hears of a click on the deck, and `on_shown` when a card that is dealt can be seen.
    """

    _layout: Layout
    _spread: Spread
    _deck_pile: Patch
    _dealt_pile: Patch

    def __init__(
        self,
        parent: tk.Misc,
        preferences: Preferences,
        play: Callable[[str], None],
        on_click: Callable[[], None],
        on_shown: Callable[[], None],
    ) -> None:
        self.felt = Felt(parent, preferences, self._draw, play)
        self._on_shown = on_shown
        self._dealt: Sequence[Card] = ()
        self._left: Sequence[Card] = ()
        self._preloader = IdleTask(self.felt)
        self.felt.bind_click(self._is_on_deck, on_click)

    def show(self, deck: Deck) -> None:
        self._follow(deck)
        self.felt.redraw()

    def deal(self, deck: Deck) -> None:
        """Carry the card just dealt from the deck to its place, turning it over on the way."""
        self._follow(deck)
        if not self.felt.width:
            self._on_shown()
            return
        layout, card = self._layout, deck.dealt[-1]
        self._draw_deck()
        sprite = CardSprite(self.felt, BACK, layout.card, layout.deck)
        motion = sequence(
            self.felt.sound("deal"),
            sprite.leave(layout.dealt, 0.3, code=card.code),
            call(self._draw_dealt),
            call(self._on_shown),
            pause(0.03),  # So that no frame has to draw two new cards.
            self.felt.repaint(),
            self._spread.add(card),
            self.felt.repaint(),
        )
        self._play(motion)

    def take_back(self, deck: Deck, card: Card) -> None:
        """Turn `card` face down again, and return it to the deck."""
        self.show(deck)
        if self.felt.width:
            layout = self._layout
            sprite = CardSprite(self.felt, card.code, layout.card, layout.dealt)
            flight = sprite.leave(layout.deck, 0.24, code=BACK)
            self._play(together(self.felt.sound("flip"), flight))

    def shuffle(self, deck: Deck) -> None:
        """Part the deck in two and riffle the halves together."""
        self._follow(deck)
        if not self.felt.width:
            return
        layout = self._layout
        x, y = layout.deck
        count = min(_RIFFLED_CARDS, len(deck))
        card_at = partial(CardSprite, self.felt, BACK, layout.card, has_shadow=False)
        halves = [card_at(layout.deck) for _ in range(2)]
        sides = [
            (x + direction * layout.card * 0.3, y - layout.text * 0.4) for direction in (-1, 1)
        ]
        falls = [card_at(sides[index % 2]).leave(layout.deck, 0.07) for index in range(count)]
        motion = sequence(
            self.felt.sound("shuffle"),
            together(*(half.slide(side, 0.18) for half, side in zip(halves, sides, strict=True))),
            together(*falls, stagger=0.06),
            together(*(half.leave(layout.deck, 0.16, ease_in_out) for half in halves)),
        )
        self._play(motion)

    def _play(self, motion: Motion) -> None:
        self.felt.animator.play(motion)
        self.felt.update_idletasks()  # Or the first frame would wait for the preloading.

    def _follow(self, deck: Deck) -> None:
        self.felt.animator.finish()
        self._dealt, self._left = deck.dealt, tuple(deck)
        self._preloader.start(self._preloading())

    def _preloading(self) -> Iterator[object]:
        """Scale the next card between frames, so that no click waits for it."""
        if self.felt.width and self._left:
            yield self.felt.card(self._left[0].code, self._layout.card)
            yield self.felt.card(BACK, self._layout.card, len(self._left) - 1)
            yield self._spread.photo(self._left[0])

    def _draw(self) -> None:
        self._layout = Layout(self.felt.width, self.felt.height)
        self._spread = Spread(self.felt, self._layout, self._dealt)
        self._deck_pile, self._dealt_pile = Patch(self.felt, "deck"), Patch(self.felt, "dealt")
        self._draw_deck()
        self._draw_dealt()
        self._preloader.start(self._preloading())

    def _draw_deck(self) -> None:
        pile = self.felt.card(BACK, self._layout.card, len(self._left))
        self._deck_pile.show([(pile, self._layout.deck)])

    def _draw_dealt(self) -> None:
        """The card just dealt, and the words, which wait for it."""
        felt, layout, count = self.felt, self._layout, len(self._left)
        top = self._dealt[-1].code if self._dealt else BACK
        name = str(self._dealt[-1]) if self._dealt else "Deal a card"
        name_colour = theme.GOLD if self._dealt else theme.FELT_MUTED
        write = partial(felt.text, pixels=layout.text, tags="words")
        self._dealt_pile.show([(felt.card(top, layout.card, bool(self._dealt)), layout.dealt)])
        with felt.replacing("words"):
            write(layout.name, name, bold=True, fill=name_colour)
            write(layout.count, f"{counted(count)} left", bold=True)
            if not count:
                write(layout.deck, "All dealt.\nTake a\nnew deck.", justify="center")

    def _is_on_deck(self, x: int, y: int) -> bool:
        return bool(self.felt.width and self._left) and self._layout.is_on_deck(x, y)
