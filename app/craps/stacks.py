"""Everyone's chips on the felt, each stack with its amount.

A lone player's chips have the colours of their values. In company, they have the owner's colour.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product

from app.craps import layout, wording
from app.craps.art.chips import (
    CLAYS,
    TURNS,
    Clay,
    clay_of_player,
    clays_for,
    render_off_button,
    render_stack,
    stack_rise,
)
from app.craps.layout import Scale, Spot
from app.craps.piles import CHIP_WIDTHS, Pile, piles_of, piles_on
from app.craps.state import CrapsState
from app.widgets import theme
from app.widgets.canvas.animation import (
    Motion,
    Point,
    between,
    call,
    ease_in_out,
    pause,
    sequence,
    together,
    tween,
)
from app.widgets.canvas.felt import Felt
from model.craps.bet import Bet, Result
from model.craps.player import MAX_PLAYERS, Player
from model.craps.records import Settlement

# The size of an amount over its chip's width, by its number of characters from two up.
_ON_AN_INLAY, _ON_A_WHOLE_FACE = (0.47, 0.38, 0.34), (0.58, 0.5, 0.42)
_OFF_BUTTON_HEIGHT = 11
_MOST_MOVING = 12  # If a roll decides more piles, those of each other player move as one.
_HOUSE = (338, -30)
_SLIDE_SECONDS = 0.4


class Stack:
    """A stack of chips with its amount on top. It is made when first put somewhere."""

    def __init__(self, felt: Felt, cents: int, clays: tuple[Clay, ...], width: int) -> None:
        self.clays = clays
        self._felt, self._cents, self._width = felt, cents, width
        self._items: tuple[int, ...] = ()  # Not a tag of its own: Tk never frees a tag.
        self._at: Point | None = None

    def put(self, at: Point) -> None:
        x, y = round(at[0]), round(at[1])
        if self._at is not None:
            for item in self._items:
                self._felt.move(item, x - self._at[0], y - self._at[1])
        else:
            felt, width = self._felt, self._width
            clays, label = self.clays, wording.on_chip(self._cents)
            sizes = _ON_AN_INLAY if clays[-1].has_inlay else _ON_A_WHOLE_FACE
            face, size = (x, y - stack_rise(len(clays), width)), sizes[max(0, len(label[:4]) - 2)]
            self._items = (
                felt.image((x, y), felt.opaque(render_stack, clays, width, False), tags="stack"),
                felt.text(face, label, width * size, bold=True, fill=theme.INK, tags="stack"),
            )
        self._at = x, y

    def remove(self) -> None:
        for item in self._items:
            self._felt.remove(item)

    def slide(self, start: Point, end: Point) -> Motion:
        return tween(_SLIDE_SECONDS, lambda part: self.put(between(start, end, part)), ease_in_out)

    def leave(self, start: Point, end: Point, seconds: float = _SLIDE_SECONDS) -> Motion:
        """Slide and vanish. If that is cut short before it starts, the stack is never made."""

        def move(part: float) -> None:
            if part < 1:
                self.put(between(start, end, part))
            else:
                self.remove()

        return tween(seconds, move, ease_in_out)


class Stacks:
    """Keeps the felt in step with the bets, and describes how chips get there."""

    def __init__(self, felt: Felt, scale: Scale, state: CrapsState) -> None:
        self._felt, self._scale, self._state = felt, scale, state
        self._stacks: dict[Pile, Stack] = {}
        self._travellers: list[Stack] = []
        self._off_buttons: dict[Spot, int] = {}

    def prepare(self) -> Iterator[object]:
        """Render each chip in each rotation, one per step, so that stacks are quick to build."""
        players = self._state.table.players
        if len(players) == 1:
            for height, clay in product(range(1, TURNS + 1), CLAYS.values()):
                yield render_stack((clay,) * height, self._scale.size(CHIP_WIDTHS[0]))
        else:
            for player, width in product(players, CHIP_WIDTHS):
                yield render_stack(self._clays(player, 0, 2), self._scale.size(width))

    def show(self) -> None:
        """Draw the chips as they lie now."""
        while self._travellers:
            self._travellers.pop().remove()
        owners = {player.person: player for player in self._state.table.players}
        wanted = {
            pile: self._clays(owners[pile.person], pile.cents, len(pile.bets))
            for pile in piles_of(self._state.table.players)
        }
        for pile, stack in list(self._stacks.items()):
            if wanted.get(pile) != stack.clays:
                self._stacks.pop(pile).remove()
        for pile in wanted.keys() - self._stacks.keys():
            stack = Stack(self._felt, pile.cents, wanted[pile], self._scale.size(pile.width))
            self._stacks[pile] = stack
            stack.put(self._place(pile))
        self._show_off_buttons()

    def _show_off_buttons(self) -> None:
        point = self._state.table.point
        off = {pile.spot for pile in self._stacks if not pile.bets[-1].is_working(point)}
        for spot in self._off_buttons.keys() - off:
            self._felt.remove(self._off_buttons.pop(spot))
        for spot in off - self._off_buttons.keys():
            words, at = "ODDS OFF", (spot.anchor[0], spot.box.bottom + 6)
            if spot in layout.PLACE.values():
                words, at = "OFF", (spot.box.right - 11, spot.tray.top - 9)
            button = self._felt.opaque(
                render_off_button, words, self._scale.size(_OFF_BUTTON_HEIGHT)
            )
            self._off_buttons[spot] = self._felt.image(self._scale.at(*at), button, tags="off")

    def _clays(self, player: Player, cents: int, height: int = 1) -> tuple[Clay, ...]:
        if len(self._state.table.players) == 1:
            return clays_for(cents)
        return (clay_of_player(self._state.ink(player)),) * height

    def _loose(self, seat: int, cents: int) -> Stack:
        """A temporary stack, for chips that move to or from a bet."""
        clays = self._clays(self._state.table.players[seat], cents)
        return Stack(self._felt, cents, clays, self._scale.size(CHIP_WIDTHS[0]))

    def _place(self, pile: Pile) -> Point:
        x, y = self._scale.at(*pile.spot.anchor)
        return x + pile.offset[0] * self._scale.factor, y + pile.offset[1] * self._scale.factor

    def _rack(self, seat: int) -> Point:
        """The point that a player's chips move from and to: off the felt, above their name."""
        share = (seat + 0.3) / (MAX_PLAYERS + 1)
        return self._scale.width * share, self._scale.height + self._scale.size(CHIP_WIDTHS[0])

    def move(self, before: Mapping[Bet, int]) -> Motion:
        """Slide chips added since `before` from the rack, and chips removed since then to it."""
        state, seat = self._state, self._state.seat
        rack, person = self._rack(seat), state.player.person
        earlier, now = Counter(before), Counter(state.player.bets)
        lay, lies = _by_bet(self._stacks), _by_bet(piles_of(state.table.players))
        if earlier - now:
            self.show()
        return together(
            *(
                self._loose(seat, cents).leave(rack, self._place(lies[person, bet]), 0.2)
                for bet, cents in (now - earlier).items()
            ),
            *(
                self._loose(seat, cents).leave(self._place(lay[person, bet]), rack)
                for bet, cents in (earlier - now).items()
            ),
        )

    def settle(self, settlements: Sequence[Settlement]) -> Motion:
        """Collect losses and pay wins; then move winnings to racks, and come bets to numbers."""
        players = self._state.table.players
        lay = _by_bet(self._stacks)
        decided: dict[Pile, list[Settlement]] = {}
        for each in settlements:
            decided.setdefault(lay[players[each.seat].person, each.bet], []).append(each)
        motions: list[Motion] = []
        for seat, player in enumerate(players):
            theirs = {pile: each for pile, each in decided.items() if pile.person == player.person}
            if seat == self._state.seat or len(decided) <= _MOST_MOVING:
                motions += (self._settle_pile(*each) for each in theirs.items())
            else:
                motions += self._settle_in_sum(seat, theirs)
        return together(*motions, call(self._show_off_buttons))

    def _settle_pile(self, pile: Pile, settlements: Sequence[Settlement]) -> Motion:
        first, here, house = settlements[0], self._place(pile), self._scale.at(*_HOUSE)
        rack, wait = self._rack(first.seat), pause(_SLIDE_SECONDS + 0.25)
        motion: Motion = ()
        if gain := sum(each.gain for each in settlements if each.result is Result.WON):
            winnings = self._loose(first.seat, gain)
            beside = here[0] - self._scale.size(pile.width) * 0.9, here[1]
            motion = together(
                winnings.slide(house, beside), sequence(wait, winnings.leave(beside, rack))
            )
        if first.left_on is first.bet:
            return motion
        stake = self._stacks.pop(pile)
        if first.result is Result.LOST:
            return stake.leave(here, house)
        if first.left_on is None:
            return together(motion, sequence(wait, stake.leave(here, rack)))
        # It stays in sight until the end, when `show` puts the new stack in its place.
        self._travellers.append(stake)
        spot = layout.SPOT_OF[first.left_on]
        lies = _by_bet(piles_on(spot, self._state.table.players))
        return stake.slide(here, self._place(lies[pile.person, first.left_on]))

    def _settle_in_sum(self, seat: int, decided: Mapping[Pile, list[Settlement]]) -> list[Motion]:
        """Move a player's losses as one stack, and their winnings as another."""
        settled = [(self._place(pile), each) for pile, some in decided.items() for each in some]
        gone = (pile for pile, (first, *_) in decided.items() if first.left_on is None)
        motions = [call(self._stacks.pop(pile).remove) for pile in gone]
        if lost := [(at, each.stake) for at, each in settled if each.result is Result.LOST]:
            stack = self._loose(seat, sum(cents for _, cents in lost))
            motions.append(stack.leave(lost[0][0], self._scale.at(*_HOUSE)))
        if paid := [(at, each.to_rack) for at, each in settled if each.to_rack]:
            stack = self._loose(seat, sum(cents for _, cents in paid))
            journey = stack.leave(paid[0][0], self._rack(seat))
            motions.append(sequence(pause(_SLIDE_SECONDS), journey))
        return motions


def _by_bet(piles: Iterable[Pile]) -> dict[tuple[int, Bet], Pile]:
    """Index the piles by (person, bet)."""
    return {(pile.person, bet): pile for pile in piles for bet in pile.bets}
