"""How the cards move on the War table."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from app.art.cards import BACK
from app.war.board import Board
from app.war.layout import SEAT_COLOURS
from app.war.moment import WAR, Moment, Scene
from app.widgets import theme
from app.widgets.animation import (
    Motion,
    Point,
    call,
    cue,
    ease_in_out,
    linear,
    pause,
    sequence,
    together,
    tween,
)
from app.widgets.sprite import CardSprite
from model.war.rules import SEATS

_DEALT_IN_FLIGHT = 10
_MOST_SWEPT_FROM_A_STAKE = 3
_CONFETTI = 70


class Motions:
    """Makes the motions for one board. Each leaves no card of its own behind."""

    def __init__(self, board: Board, play: Callable[[str], None]) -> None:
        self._board = board
        self._layout = board.layout
        self._play = play

    def deal(self, dealt: Scene) -> Motion:
        """Flick the deck from the middle to the two players."""
        source = self._layout.centre
        deck = self._sprite(BACK, source)
        flicks = [
            self._fly(BACK, source, self._layout.unplayed[index % 2], 0.2)
            for index in range(_DEALT_IN_FLIGHT)
        ]
        return together(
            self._sound("shuffle"),
            self._change(unplayed=(0, 0)),
            sequence(call(deck.show), pause(0.06 * (_DEALT_IN_FLIGHT - 1)), call(deck.remove)),
            together(*flicks, stagger=0.06),
            sequence(pause(0.18), self._change(unplayed=(1, 0))),
            sequence(pause(0.24), self._change(unplayed=(1, 1))),
            sequence(pause(0.5), self._change(unplayed=dealt.unplayed)),
        )

    def turn(self, before: Scene, moment: Moment) -> Motion:
        """Bring out and turn a card each; after a tie, go on to war."""
        assert moment.played is not None
        layout, codes = self._layout, [card.code for card in moment.played.cards]
        cards = [self._sprite(BACK, pile) for pile in layout.unplayed]
        # The pair that decides a war keeps everyone waiting.
        suspense = 0.42 if before.stake else 0.06
        return sequence(
            self._change(unplayed=tuple(count - 1 for count in before.unplayed), banner=""),
            together(
                *(cards[seat].slide(layout.duel[seat], 0.3) for seat in SEATS),
                sequence(
                    pause(suspense),
                    self._sound("flip"),
                    together(*(cards[seat].flip(codes[seat], 0.26) for seat in SEATS)),
                ),
            ),
            self._war(cards, len(before.stake), moment.lying) if moment.piles.war else (),
            *(call(card.remove) for card in cards),
        )

    def take_back(self, codes: Sequence[str]) -> Motion:
        """Turn the last pair face down again and return it."""
        layout = self._layout

        def back(seat: int) -> Motion:
            card = self._sprite(codes[seat], layout.duel[seat])
            moves = together(card.slide(layout.unplayed[seat], 0.24), card.flip(BACK, 0.18))
            return sequence(moves, call(card.remove))

        return together(self._sound("flip"), *map(back, SEATS))

    def sweep(self, lying: Scene, settled: Scene) -> Motion:
        """Carry the duel and the stake to their taker."""
        assert lying.taker is not None
        layout = self._layout
        stake = list(zip(lying.stake, layout.fan_places(lying.stake, layout.stake), strict=False))
        # A few cards stand in for a long stake, since each one in flight slows every frame.
        stake = stake[:: math.ceil(len(stake) / _MOST_SWEPT_FROM_A_STAKE) or 1]
        duel = [(lying.duel[seat], layout.duel[seat]) for seat in (1 - lying.taker, lying.taker)]
        cards = [self._sprite(code, at) for code, at in stake + duel]
        pile = layout.winnings[lying.taker]

        def lift() -> None:
            self._board.change(duel=(), stake=(), taker=None)
            for item in [card.show() for card in cards]:
                if layout.winnings is layout.unplayed:
                    self._board.table.tag_lower(item, "unplayed")

        return sequence(
            call(lift),
            together(*(card.slide(pile, 0.26, ease_in_out) for card in cards), stagger=0.03),
            *(call(card.remove) for card in cards),
            self._change(winnings=settled.winnings, tops=settled.tops),
        )

    def celebrate(self, end: Scene) -> Motion:
        """Hold up the winner's best cards, in a burst of confetti."""
        layout, winner = self._layout, end.champion
        places = layout.fan_places(end.trophy, layout.centre)
        cards = [
            self._sprite(code, layout.winnings[place if winner is None else winner])
            for place, code in enumerate(end.trophy)
        ]
        flights = (card.slide(at, 0.24) for card, at in zip(cards, places, strict=True))
        return sequence(
            call(partial(self._board.lay, end._replace(trophy=()))),
            together(*flights, stagger=0.09),
            *(call(card.remove) for card in cards),
            call(partial(self._board.lay, end)),
            self._sound("tie" if winner is None else "win"),
            () if winner is None else self._confetti(SEAT_COLOURS[winner]),
        )

    def _war(self, cards: Sequence[CardSprite], already: int, after: Scene) -> Motion:
        """The tied cards clash and join the stake, and any face-down cards follow them."""
        layout = self._layout
        places = layout.fan_places(after.stake, layout.stake)[already:]

        def apart(distance: float, seconds: float) -> Motion:
            x, y = layout.centre
            ends = [(x + side * distance * layout.card, y) for side in (-1, 1)]
            return together(*(cards[seat].slide(ends[seat], seconds) for seat in SEATS))

        def reinforce(index: int) -> Motion:
            flight = self._fly(BACK, layout.unplayed[index % 2], places[index], 0.22)
            return sequence(flight, self._change(stake=after.stake[: already + index + 1]))

        return sequence(
            apart(0.78, 0.2),
            apart(0.5, 0.07),
            self._sound("tie"),
            self._change(banner=WAR),
            apart(0.58, 0.25),
            together(*(cards[seat].slide(places[seat], 0.3, ease_in_out) for seat in SEATS)),
            *(call(card.remove) for card in cards),
            self._change(stake=after.stake[: already + 2]),
            together(*map(reinforce, range(2, len(places))), stagger=0.1),
        )

    def _confetti(self, colour: str) -> Motion:
        table, layout, chance = self._board.table, self._layout, Random()
        colours = (colour, colour, theme.IVORY, theme.GOLD_BRIGHT, theme.BAD)
        throws = [
            (chance.uniform(-1, 1), chance.uniform(0.3, 1), chance.uniform(8, 24))
            for _ in range(_CONFETTI)
        ]
        pieces: list[int] = []

        def throw() -> None:
            pieces.extend(
                table.create_polygon(0, 0, 0, 0, fill=chance.choice(colours)) for _ in throws
            )

        def fly(time: float) -> None:
            size = layout.card * 0.05 * min(1, 4 * (1 - time))
            slowed = 1 - (1 - time) ** 4  # The air soon stops the throw, and the fall goes on.
            for piece, (across, up, spin) in zip(pieces, throws, strict=True):
                x = layout.middle + across * slowed * layout.room * 0.55
                y = layout.band + layout.card * (3 * time * time - 2.4 * up * slowed)
                dx, dy = size * math.cos(spin * time), size * math.sin(spin * time)
                flutter = 0.6 * math.cos(spin * time * 1.7)
                wx, wy = -dy * flutter, dx * flutter
                table.coords(piece, x + dx, y + dy, x + wx, y + wy, x - dx, y - dy, x - wx, y - wy)

        return sequence(call(throw), tween(2.2, fly, linear), call(lambda: table.delete(*pieces)))

    def _fly(self, code: str, start: Point, end: Point, seconds: float) -> Motion:
        card = self._sprite(code, start)
        return sequence(card.slide(end, seconds), call(card.remove))

    def _sprite(self, code: str, at: Point) -> CardSprite:
        return CardSprite(self._board.table, code, self._layout.card, at)

    def _change(self, **parts: object) -> Motion:
        return call(partial(self._board.change, **parts))

    def _sound(self, name: str) -> Motion:
        return cue(partial(self._play, name))
