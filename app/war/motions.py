"""How the cards move on the War felt."""

from collections.abc import Callable, Sequence
from functools import partial

from app.art.cards import BACK
from app.war.board import Board
from app.war.scene import NO_CARDS, Codes, Scene, less_a_card
from app.widgets.canvas.animation import Motion, Point, call, pause, sequence, together
from app.widgets.canvas.sprite import CardSprite
from model.war.rules import SEATS

_DEALT_IN_FLIGHT = 10


class Motions:
    """Builds the motions for one board. Each removes its sprites when it ends.

    `on_shown` is called at the moment when the cards show how a round, or the game, has gone.
    """

    def __init__(self, board: Board, on_shown: Callable[[], object]) -> None:
        self._board = board
        self._layout = board.layout
        self._sound = board.felt.sound
        self._shown = call(on_shown)

    def deal(self, dealt: Scene) -> Motion:
        """Deal the deck from the middle to the two players."""
        layout = self._layout
        deck = self._sprite(BACK, layout.small, layout.centre)
        flights = [
            self._leave(BACK, layout.small, layout.centre, layout.unplayed[index % 2], layout.pile)
            for index in range(_DEALT_IN_FLIGHT)
        ]

        def piles(*unplayed: int) -> Motion:
            return self._change(piles=dealt.piles._replace(unplayed=(unplayed[0], unplayed[1])))

        return together(
            self._sound("shuffle"),
            self._lay(dealt),
            piles(0, 0),
            sequence(call(deck.show), pause(0.06 * (_DEALT_IN_FLIGHT - 1)), call(deck.remove)),
            together(*flights, stagger=0.06),
            sequence(pause(0.24), piles(1, 0)),
            sequence(pause(0.3), piles(1, 1)),
            sequence(pause(0.55), piles(*dealt.piles.unplayed)),
        )

    def turn(self, unswept: Scene, cleared: Scene, turned: Scene, end: Scene | None) -> Motion:
        """Sweep the last pair away while the cards of `turned` come out; then show any `end`."""
        layout = self._layout
        seats = [seat for seat in SEATS if turned.pair[seat] and not cleared.pair[seat]]
        # The card that decides a war comes out face down and is turned late, for suspense.
        has_suspense = cleared.is_war and all(turned.pair)

        def fly(seat: int) -> Motion:
            card = self._sprite(BACK, layout.pile, layout.unplayed[seat])
            code, place = turned.pair[seat], layout.pair[seat]
            if not has_suspense:
                return card.leave(place, 0.3, code=code, width=layout.card)
            arrival = card.slide(place, 0.32, width=layout.card)
            return sequence(arrival, pause(0.4), card.leave(place, 0.3, code=code))

        def land(seat: int) -> Motion:
            later = tuple(other for other in seats if other > seat)
            return self._change(pair=turned.pair, taker=turned.taker, in_flight=later)

        return sequence(
            together(
                self._sweep(unswept, cleared, seats),
                # One lands a moment after the other: two large cards are too much for a frame.
                together(*(sequence(fly(seat), land(seat)) for seat in seats), stagger=0.035),
                sequence(pause(0.72 if has_suspense else 0), self._sound("flip")),
            ),
            pause(0.035),
            self._verdict(cleared.stake, turned, self._shown if end is None else ()),
            () if end is None else self._make_way(turned, end),
        )

    def take_back(self, pair: Codes, earlier: Scene) -> Motion:
        """Turn the cards of `pair` face down again and return them."""
        layout = self._layout

        def back(seat: int) -> Motion:
            card = self._sprite(pair[seat], layout.card, layout.pair[seat])
            return card.leave(layout.unplayed[seat], 0.24, code=BACK, width=layout.pile)

        flights = [back(seat) for seat in SEATS if pair[seat]]
        return together(self._lay(earlier), self._sound("flip"), *flights)

    def end(self, end: Scene) -> Motion:
        """Show the result, and announce it once it has been drawn."""
        assert end.ending is not None
        announcement = self._board.ending.announcement(end.ending)
        return sequence(self._lay(end), self._shown, pause(0.1), announcement)

    def _make_way(self, turned: Scene, end: Scene) -> Motion:
        """Pause on the last pair, and then move it aside for the result."""
        layout = self._layout
        flights = [
            self._leave(code, layout.card, at, to, layout.small)
            for code, at, to in zip(turned.pair, layout.pair, self._places(0, end), strict=True)
        ]
        bare = self._change(pair=NO_CARDS, taker=None, stake=(), headline="", is_war=False)
        return sequence(
            pause(0.9 if turned.stake else 0.6), bare, together(*flights), self.end(end)
        )

    def _sweep(self, unswept: Scene, cleared: Scene, drawing: Sequence[int]) -> Motion:
        """Carry the pair and the stake to their taker, or a tied pair to the war pile."""
        layout = self._layout
        left = less_a_card(cleared.piles, drawing)
        swept = cleared._replace(counts=left, piles=left)
        if not all(unswept.pair):
            return self._lay(swept)
        if unswept.taker is None:
            start, index = swept._replace(stake=unswept.stake), unswept.stake.index(NO_CARDS)
            places = [layout.stake_place(seat, index, len(unswept.stake)) for seat in SEATS]
            width, flights = layout.small, []
        else:
            start = swept._replace(piles=less_a_card(unswept.piles, drawing))
            # Classic War has no winnings pile: won cards go back to the unplayed one.
            piles = layout.unplayed if unswept.is_classic else layout.winnings
            places = [piles[unswept.taker]] * 2
            width = layout.pile if unswept.is_classic else layout.small
            flights = [
                self._leave(code, layout.small, at, places[0], width)
                for index, codes in enumerate(unswept.stake)
                for code, at in zip(codes, self._places(index, unswept), strict=True)
            ]
        flights += [
            self._leave(unswept.pair[seat], layout.card, layout.pair[seat], places[seat], width)
            for seat in SEATS
        ]
        return sequence(self._lay(start), together(*flights), self._lay(swept))

    def _verdict(self, stake: tuple[Codes, ...], turned: Scene, shown: Motion) -> Motion:
        """Mark the pair. After a tie more cards join `stake`; after a war its cards turn over."""
        lying = [*stake, *[NO_CARDS] * (len(turned.stake) - len(stake))]
        changing = [index for index, codes in enumerate(turned.stake) if codes != lying[index]]
        return sequence(
            self._lay(turned._replace(stake=tuple(lying))),
            shown,
            self._sound("tie") if turned.is_war and all(turned.pair) else (),
            self._sound("chips") if turned.taker is not None and stake else (),
            pause(0.2) if changing else (),
            together(
                *(self._change_stake(index, lying[index], turned) for index in changing),
                stagger=0.5 / max(3, len(changing)),
            ),
        )

    def _change_stake(self, index: int, old: Codes, scene: Scene) -> Motion:
        """Bring one pair of the stake from the players' piles, or turn it over."""
        layout, codes, places = self._layout, scene.stake[index], self._places(index, scene)

        def put(pair: Codes) -> None:
            stake = self._board.scene.stake
            self._board.change(stake=(*stake[:index], pair, *stake[index + 1 :]))

        def move(seat: int) -> Motion:
            if old == NO_CARDS:
                pile = layout.unplayed[seat]
                return self._leave(BACK, layout.pile, pile, places[seat], layout.small)
            card = self._sprite(BACK, layout.small, places[seat])
            return sequence(card.flip(codes[seat], 0.2), call(card.remove))

        moves = together(*map(move, SEATS))
        return sequence(call(partial(put, NO_CARDS)), moves, call(partial(put, codes)))

    def _places(self, index: int, scene: Scene) -> list[Point]:
        return [self._layout.stake_place(seat, index, len(scene.stake)) for seat in SEATS]

    def _leave(self, code: str, width: int, at: Point, to: Point, to_width: int) -> Motion:
        """A card that flies to a place, takes its size, and vanishes there."""
        return self._sprite(code, width, at).leave(to, 0.26, width=to_width)

    def _sprite(self, code: str, width: int, at: Point) -> CardSprite:
        return CardSprite(self._board.felt, code, width, at, has_shadow=False)

    def _lay(self, scene: Scene) -> Motion:
        return call(partial(self._board.lay, scene))

    def _change(self, **parts: object) -> Motion:
        return call(partial(self._board.change, **parts))
