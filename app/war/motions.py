"""How the cards move on the War felt."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle
from random import Random

from app.art.cards import BACK
from app.war.board import Board
from app.war.layout import SEAT_COLOURS, Layout, Place
from app.war.snapshot import WAR, Scene, Snapshot
from app.widgets import theme
from app.widgets.animation import (
    Motion,
    Point,
    call,
    ease_in_out,
    linear,
    pause,
    sequence,
    together,
    tween,
)
from app.widgets.felt import Felt
from app.widgets.sprite import CardSprite
from model.cards import Card
from model.war.rules import SEATS

_DEALT_IN_FLIGHT = 10
_CONFETTI_PIECES, _CONFETTI_SECONDS = 110, 2.2


class Motions:
    """Makes the motions for one board. Each leaves no card of its own behind."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._layout = board.layout
        self._sound = board.felt.sound

    def deal(self, dealt: Scene) -> Motion:
        """Deal the deck from the middle to the two players."""
        source = self._layout.centre
        deck = self._sprite(BACK, source)
        flights = [
            self._sprite(BACK, source, fleeting=True).leave(self._layout.unplayed[index % 2], 0.2)
            for index in range(_DEALT_IN_FLIGHT)
        ]
        return together(
            self._sound("shuffle"),
            self._change(unplayed=(0, 0)),
            sequence(call(deck.show), pause(0.06 * (_DEALT_IN_FLIGHT - 1)), call(deck.remove)),
            together(*flights, stagger=0.06),
            sequence(pause(0.18), self._change(unplayed=(1, 0))),
            sequence(pause(0.24), self._change(unplayed=(1, 1))),
            sequence(pause(0.5), self._change(unplayed=dealt.unplayed)),
        )

    def round(self, unswept: Scene, before: Scene, snapshot: Snapshot, speed: float) -> Motion:
        """Sweep away what is `unswept`, which leaves `before`, while the next pair turns."""
        motion = together(self.sweep(unswept, before), self._turn(before, snapshot))
        motion = tuple(
            track._replace(start=track.start / speed, seconds=track.seconds / speed)
            for track in motion
        )
        if not snapshot.is_end:
            return motion
        return sequence(
            motion,
            call(partial(self._board.lay, snapshot.unswept)),
            pause(0.55),
            self.sweep(snapshot.unswept, snapshot.swept),
            self.celebrate(snapshot.swept),
        )

    def _turn(self, before: Scene, snapshot: Snapshot) -> Motion:
        """Bring out and turn a card each; after a tie, go on to war."""
        assert snapshot.played is not None
        layout, codes = self._layout, [card.code for card in snapshot.played.cards]
        cards = [self._sprite(BACK, pile) for pile in layout.unplayed]
        # The pair that decides a war is turned late, for suspense.
        suspense = 0.42 if before.stake else 0.06
        return sequence(
            self._change(unplayed=tuple(count - 1 for count in before.unplayed), banner=""),
            together(
                *(cards[seat].slide(layout.pair[seat], 0.3) for seat in SEATS),
                sequence(
                    pause(suspense),
                    self._sound("flip"),
                    together(*(cards[seat].flip(codes[seat], 0.26) for seat in SEATS)),
                ),
            ),
            self._war(cards, len(before.stake), snapshot.unswept) if snapshot.piles.war else (),
            *(call(card.remove) for card in cards),
        )

    def take_back(self, cards: Sequence[Card]) -> Motion:
        """Turn the last pair face down again and return it."""
        layout = self._layout

        def back(seat: int) -> Motion:
            card = self._sprite(cards[seat].code, layout.pair[seat])
            return together(card.leave(layout.unplayed[seat], 0.24), card.flip(BACK, 0.18))

        return together(self._sound("flip"), *map(back, SEATS))

    def sweep(self, unswept: Scene, swept: Scene) -> Motion:
        """Carry the pair and the stake to their taker, if they have one."""
        if unswept.taker is None:
            return ()
        layout = self._layout
        stake = [(place.code, place.at) for place in layout.fan(unswept.stake, layout.stake)]
        pair = [
            (unswept.pair[seat], layout.pair[seat]) for seat in (1 - unswept.taker, unswept.taker)
        ]
        cards = [self._sprite(code, at, fleeting=True) for code, at in stake + pair]
        pile, stagger = layout.winnings[unswept.taker], 0.08 / len(cards)

        def lift() -> None:
            self._board.change(pair=(), stake=(), taker=None)
            for item in [card.show() for card in cards]:
                if not layout.has_winnings:
                    self._board.felt.tag_lower(item, "unplayed")

        return sequence(
            call(lift),
            together(*(card.slide(pile, 0.26, ease_in_out) for card in cards), stagger=stagger),
            *(call(card.remove) for card in cards),
            self._change(winnings=swept.winnings, tops=swept.tops),
        )

    def celebrate(self, end: Scene) -> Motion:
        """Hold up the winner's best cards, in a burst of confetti."""
        layout, winner = self._layout, end.winner
        sources = cycle(layout.winnings if winner is None else [layout.winnings[winner]])
        return sequence(
            call(partial(self._board.lay, end._replace(in_flight=len(end.best_cards)))),
            self._join_fan(layout.fan(end.best_cards, layout.centre), sources),
            self._sound("tie" if winner is None else "win"),
            () if winner is None else _confetti(self._board.felt, layout, SEAT_COLOURS[winner]),
        )

    def _war(self, cards: Sequence[CardSprite], already: int, after: Scene) -> Motion:
        """The tied cards clash and join the stake, and any face-down cards follow them."""
        layout = self._layout
        places = layout.fan(after.stake, layout.stake)[already:]

        def apart(distance: float, seconds: float) -> Motion:
            x, y = layout.centre
            ends = [(x + side * distance * layout.card, y) for side in (-1, 1)]
            return together(*(cards[seat].slide(ends[seat], seconds) for seat in SEATS))

        return sequence(
            apart(0.78, 0.2),
            apart(0.5, 0.07),
            self._sound("tie"),
            self._change(banner=WAR),
            apart(0.58, 0.25),
            together(*(cards[seat].leave(places[seat].at, 0.3, ease_in_out) for seat in SEATS)),
            self._change(stake=after.stake, in_flight=len(places) - 2),
            self._join_fan(places[2:], cycle(layout.unplayed)),
        )

    def _join_fan(self, places: Sequence[Place], sources: Iterator[Point]) -> Motion:
        """One after another, the last cards of a fan fly to their places."""
        flights = [
            sequence(
                self._sprite(place.code, next(sources), fleeting=True).leave(place.at, 0.24),
                self._change(in_flight=len(places) - landed),
            )
            for landed, place in enumerate(places, 1)
        ]
        return together(*flights, stagger=0.1)

    def _sprite(self, code: str, at: Point, fleeting: bool = False) -> CardSprite:
        return CardSprite(self._board.felt, code, self._layout.card, at, fleeting)

    def _change(self, **parts: object) -> Motion:
        return call(partial(self._board.change, **parts))


def _confetti(felt: Felt, layout: Layout, colour: str) -> Motion:
    """Paper, mostly in the winner's colour, thrown up from the banner and fluttering down."""
    source = Random()
    colours = (colour, colour, colour, theme.IVORY, theme.GOOD, theme.BAD)
    throws = [
        (source.uniform(-1, 1), source.uniform(0.1, 1), source.uniform(8, 24))
        for _ in range(_CONFETTI_PIECES)
    ]
    pieces: list[int] = []

    def throw() -> None:
        for _ in throws:
            pieces.append(felt.create_polygon(0, 0, 0, 0, fill=source.choice(colours)))
            felt.tag_lower(pieces[-1], "banner")  # The result stays readable.

    def fly(time: float) -> None:
        size = layout.card * 0.07 * min(1, 4 * (1 - time))
        slowed = 1 - (1 - time) ** 4  # The air soon stops the throw, and the fall goes on.
        for piece, (across, up, spin) in zip(pieces, throws, strict=True):
            x = layout.middle + across * slowed * layout.room * 0.85
            y = layout.band + layout.card * (3.6 * time * time - 2.7 * up * slowed)
            dx, dy = size * math.cos(spin * time), size * math.sin(spin * time)
            flutter = 0.6 * math.cos(spin * time * 1.7)
            wx, wy = -dy * flutter, dx * flutter
            felt.coords(piece, x + dx, y + dy, x + wx, y + wy, x - dx, y - dy, x - wx, y - wy)

    flight = tween(_CONFETTI_SECONDS, fly, linear)
    return sequence(call(throw), flight, call(lambda: felt.delete(*pieces)))
