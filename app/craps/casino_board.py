"""The game with chips: the full layout, its stacks, and the mark where a bet would go."""

from collections.abc import Mapping
from functools import partial

from app.craps import spots
from app.craps.art.layout import print_layout
from app.craps.board import Board
from app.craps.hint import draw_hint
from app.craps.spots import SPOTS, Spot
from app.craps.stacks import Stacks
from app.craps.tumble import DicePair
from app.widgets import theme
from app.widgets.animation import Motion, Point, together
from app.widgets.photos import PhotoCache
from model.craps.bet import Bet
from model.craps.records import RollRecord

_STRIP = spots.Box(14, 335, 426, 359)


class CasinoBoard(Board):
    """A layout to learn the casino game at."""

    puck_width = 28

    def print_cloth(self) -> None:
        print_layout(self.cloth)

    def set_out(self) -> None:
        at, size, felt = self.scale.at, self.scale.size, self.felt
        self._stacks = Stacks(felt, self.scale, self.sitting)
        self._marked: Spot | None = None
        self._patches: dict[Spot, tuple[int, bool, bool]] = {}
        self._patch_photos = PhotoCache(felt, 3 * felt.width * felt.height)
        # Not printed on the cloth, where scraps of them would show between two stacks.
        self._captions = {
            spot: felt.text(at(*spot.box.centre), caption, size(11.5), fill=theme.FELT_MUTED)
            for caption, row in (
                ("don't come", spots.DONT_COME_POINTS),
                ("come", spots.COME_POINTS),
            )
            for spot in row.values()
        }
        die, (x, y) = size(36), at(648, 36)
        rests = [(x - die * 0.82, y), (x + die * 0.82, y)]
        self.dice = DicePair(felt, die, [at(90, 300), at(170, 350)], rests)
        self.headline = felt.text(at(16, 22), "", size(21), bold=True, anchor="w")
        self.story = felt.text((0, 0), "", size(13), fill=theme.FELT_MUTED, anchor="w")
        self.stakes = felt.text(at(16, 43), "", size(13), bold=True, fill=theme.GOLD, anchor="w")

    def puck_place(self, point: int | None) -> Point:
        return (25, 86) if point is None else (spots.PLACE[point].box.left + 18, 134)

    def invitation(self) -> str:
        return "Click the layout to bet: the pass line is the place to start."

    def show_words(self) -> None:
        super().show_words()
        after_headline = self.felt.bbox(self.headline)[2] + self.scale.size(10)
        self.felt.coords(self.story, after_headline, self.scale.at(0, 24)[1])

    def show_history(self) -> None:
        left, top, right, bottom = self.scale.box(_STRIP)
        width = self.scale.size(21)
        room = max(1, int((right - left) / self.strip_pitch(width)))
        self.draw_strip(list(self.sitting.table.history)[-room:], left, (top + bottom) / 2, width)

    def show(self) -> None:
        super().show()
        self._stacks.show()
        for spot in SPOTS:
            self._shade(spot)
        in_use = {bet for player in self.sitting.table.players for bet in player.bets}
        for spot, caption in self._captions.items():
            state = "normal" if in_use.isdisjoint(spot.stacks) else "hidden"
            self.felt.itemconfigure(caption, state=state)
        self.felt.tag_raise("hint")

    def mark(self, spot: Spot | None, problem: str = "") -> None:
        """Outline one spot and explain it, or none."""
        before, self._marked = self._marked, spot
        for changed in {before, spot}:
            if changed:
                self._shade(changed)
        self.felt.remove("hint")
        if spot:
            draw_hint(self.felt, self.scale, spot, self.sitting, problem)

    def is_dimmed(self, spot: Spot) -> bool:
        """Whether the spot is drawn as closed."""
        return spot in self._patches and self._patches[spot][1]

    def _shade(self, spot: Spot) -> None:
        dimmed = bool(self.sitting.refusal(spot.takes[self.sitting.table.point]))
        marked = spot is self._marked
        if spot in self._patches:
            if self._patches[spot][1:] == (dimmed, marked):
                return
            self.felt.remove(self._patches.pop(spot)[0])
        if dimmed or marked:
            look = (spot, dimmed, marked)
            photo = self._patch_photos.get(look, partial(self.cloth.patch, *look))
            item = self.felt.image(self.scale.box(spot.box)[:2], photo, anchor="nw")
            self.felt.tag_raise(item, "felt")
            self._patches[spot] = (item, dimmed, marked)

    def roll(self, record: RollRecord) -> None:
        self.felt.remove("hint")  # It would hide the throw; the next move brings it back.
        super().roll(record)

    def settle_bets(self, record: RollRecord) -> Motion:
        if not record.settlements:
            return ()
        return together(self.sound("chips"), self._stacks.settle(record.settlements))

    def lay(self, stakes: Mapping[Bet, int]) -> None:
        """Slide chips from the rack to their bets."""
        self._move_chips(self._stacks.lay(stakes))

    def pick_up(self, stakes: Mapping[Bet, int]) -> None:
        """Slide chips from their bets to the rack."""
        self._move_chips(self._stacks.pick_up(stakes))

    def _move_chips(self, motion: Motion) -> None:
        self.felt.animator.play(together(self.sound("chips"), motion), then=self.show)
