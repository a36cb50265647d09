"""The chips on the felt: the betting player's as stacks, everyone else's as small markers."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, product

from app.craps import wording
from app.craps.art.chips import (
    CLAYS,
    TURNS,
    clays_for,
    render_markers,
    render_off_button,
    render_stack,
    stack_rise,
)
from app.craps.layout import STACK_AT, Scale
from app.craps.state import CrapsState
from app.widgets import theme
from app.widgets.animation import (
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
from app.widgets.felt import Felt
from model.craps.bet import Bet, Result
from model.craps.player import MAX_PLAYERS
from model.craps.records import Settlement

_CHIP_WIDTH, _MARKER_WIDTH = 29, 10
_HOUSE = (338, -30)
_SLIDE_SECONDS = 0.4


class Stack:
    """A stack of chips with its amount on top. It is made when first put somewhere."""

    _serials = count()

    def __init__(self, felt: Felt, cents: int, width: int) -> None:
        self.cents = cents
        self._felt, self._width = felt, width
        self._tag = f"stack{next(self._serials)}"
        self._at: Point | None = None

    def put(self, at: Point) -> None:
        x, y = round(at[0]), round(at[1])
        if self._at is not None:
            self._felt.move(self._tag, x - self._at[0], y - self._at[1])
        else:
            felt, width, tags = self._felt, self._width, ("stack", self._tag)
            clays, label = clays_for(self.cents), wording.on_chip(self.cents)
            felt.image((x, y), felt.opaque(render_stack, clays, width), tags=tags)
            face, size = (x, y - stack_rise(len(clays), width)), 0.47 if len(label) < 3 else 0.38
            felt.text(face, label, width * size, bold=True, fill=theme.INK, tags=tags)
        self._at = x, y

    def remove(self) -> None:
        self._felt.remove(self._tag)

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
        self._width = scale.size(_CHIP_WIDTH)
        self._stacks: dict[Bet, Stack] = {}
        self._travellers: list[Stack] = []
        self._markers: dict[tuple[Point, tuple[str, ...]], int] = {}

    def prepare(self) -> Iterator[object]:
        """Draw each chip in each of its turns, one for each step, so that stacks only pile them."""
        for height, clay in product(range(1, TURNS + 1), CLAYS.values()):
            yield render_stack((clay,) * height, self._width)

    def show(self) -> None:
        """Draw the chips as they lie now."""
        while self._travellers:
            self._travellers.pop().remove()
        bets = self._state.player.bets
        for bet, stack in list(self._stacks.items()):
            if bets.get(bet) != stack.cents:
                self._stacks.pop(bet).remove()
        for bet in bets.keys() - self._stacks.keys():
            self._stacks[bet] = self._new(bets[bet])
            self._stacks[bet].put(self._place(bet))
        self._show_markers()
        self._show_off_buttons()

    def _show_off_buttons(self) -> None:
        self._felt.remove("off")
        button = self._felt.opaque(render_off_button, round(self._width * 0.72))
        marked = {place for place, _ in self._markers}
        for bet, stack in self._stacks.items():
            if not bet.is_working(self._state.table.point):
                x, y = self._place(bet)
                face = y - stack_rise(len(clays_for(stack.cents)), self._width)
                side = -1 if (x, y) in marked else 1  # Other players' markers lie below.
                self._felt.image((x, face + side * self._width * 0.42), button, tags="off")

    def _show_markers(self) -> None:
        colours: dict[Point, list[str]] = {}
        for player in self._state.table.players:
            if player is not self._state.player:
                for bet in player.bets:
                    colours.setdefault(self._place(bet), []).append(self._state.ink(player))
        wanted = {(place, tuple(here)) for place, here in colours.items()}
        for gone in self._markers.keys() - wanted:
            self._felt.remove(self._markers.pop(gone))
        for (x, y), here in wanted - self._markers.keys():
            photo = self._felt.opaque(render_markers, here, self._scale.size(_MARKER_WIDTH))
            at = (x, y + self._width * 0.43)
            self._markers[(x, y), here] = self._felt.image(at, photo, tags="marker")
        self._felt.tag_raise("marker")

    def _new(self, cents: int) -> Stack:
        return Stack(self._felt, cents, self._width)

    def _place(self, bet: Bet) -> Point:
        return self._scale.at(*STACK_AT[bet])

    def _rack(self, seat: int) -> Point:
        """Just off the felt, above the player's name."""
        share = (seat + 0.3) / (MAX_PLAYERS + 1)
        return self._scale.width * share, self._scale.height + self._width

    def move(self, before: Mapping[Bet, int]) -> Motion:
        """What was added to the bets `before` comes from the rack; what was taken goes to it."""
        rack = self._rack(self._state.seat)
        earlier, now = Counter(before), Counter(self._state.player.bets)
        if earlier - now:
            self.show()
        return together(
            *(
                self._new(n).leave(rack, self._place(bet), 0.2)
                for bet, n in (now - earlier).items()
            ),
            *(self._new(n).leave(self._place(bet), rack) for bet, n in (earlier - now).items()),
        )

    def settle(self, settlements: Sequence[Settlement]) -> Motion:
        """The house takes and pays; then winnings go home, and come bets travel."""
        motions = [call(self._show_markers), call(self._show_off_buttons)]
        for seat in range(len(self._state.table.players)):
            theirs = [each for each in settlements if each.seat == seat]
            if seat == self._state.seat:
                motions += map(self._settle_stack, theirs)
            else:
                motions += self._settle_in_sum(seat, theirs)
        return together(*motions)

    def _settle_stack(self, settlement: Settlement) -> Motion:
        here, house = self._place(settlement.bet), self._scale.at(*_HOUSE)
        rack, wait = self._rack(settlement.seat), pause(_SLIDE_SECONDS + 0.25)
        motion: Motion = ()
        if settlement.result is Result.WON:
            winnings, beside = self._new(settlement.gain), (here[0] - self._width * 0.9, here[1])
            motion = together(
                winnings.slide(house, beside), sequence(wait, winnings.leave(beside, rack))
            )
        if settlement.left_on is settlement.bet:
            return motion
        stake = self._stacks.pop(settlement.bet)
        if settlement.result is Result.LOST:
            return stake.leave(here, house)
        if settlement.left_on is None:
            return together(motion, sequence(wait, stake.leave(here, rack)))
        # It stays in sight until the end, when `show` puts the new stack in its place.
        self._travellers.append(stake)
        return stake.slide(here, self._place(settlement.left_on))

    def _settle_in_sum(self, seat: int, settlements: Sequence[Settlement]) -> list[Motion]:
        """Another player's losses, and their takings, move as one stack each."""
        motions = []
        if lost := [each for each in settlements if each.result is Result.LOST]:
            stack = self._new(sum(each.stake for each in lost))
            motions.append(stack.leave(self._place(lost[0].bet), self._scale.at(*_HOUSE)))
        if paid := [each for each in settlements if each.to_rack]:
            stack = self._new(sum(each.to_rack for each in paid))
            journey = stack.leave(self._place(paid[0].bet), self._rack(seat))
            motions.append(sequence(pause(_SLIDE_SECONDS), journey))
        return motions
