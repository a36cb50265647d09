"""The game with chips: every spot, the stacks, and the mark where a bet would go."""

from collections.abc import Callable, Iterator, Mapping

from PIL.Image import Image
from PIL.ImageTk import PhotoImage

from app.art.box import Box
from app.craps import layout
from app.craps.art.markings import print_markings
from app.craps.dice_pair import DicePair, Place
from app.craps.drawing import LARGEST_DIE, Drawing
from app.craps.headline import Headline
from app.craps.hint import draw_hint
from app.craps.layout import SPOTS, Spot
from app.craps.stacks import Stacks
from app.craps.strip import STRIP_PITCH
from app.widgets import theme
from app.widgets.canvas.animation import Motion, Point, together
from app.widgets.canvas.photos import PhotoCache
from app.widgets.theme.ruler import Ruler
from model.craps.bet import Bet
from model.craps.records import RollRecord

_STRIP = Box(14, 335, 426, 359)
_STORY_RIGHT, _STORY_SIZES = 598, (13, 12, 11)


class CasinoDrawing(Drawing):
    puck_width = 22
    invitation = "Click the layout to bet: the pass line is the place to start."

    def print_cloth(self) -> None:
        print_markings(self.cloth)

    def create_items(self) -> None:
        at, size, felt = self.scale.at, self.scale.size, self.felt
        self._stacks = Stacks(felt, self.scale, self.state)
        self._rulers = [Ruler(felt, theme.pixel_font(size(each))) for each in _STORY_SIZES]
        self._marked: Spot | None = None
        self._dimmed: set[Spot] = set()
        self._occupied: set[Spot] = set()
        self._shades: dict[Spot, int] = {}
        self._mark_photos = PhotoCache(felt, 2 * felt.width * felt.height)
        # Not printed on the cloth, where scraps of them would show between two stacks.
        self._captions = {
            spot: felt.text(at(*spot.box.centre), caption, size(11.5), fill=theme.FELT_MUTED)
            for caption, row in (
                ("don't come", layout.DONT_COME_POINTS),
                ("come", layout.COME_POINTS),
            )
            for spot in row.values()
        }
        self._faded_ink = self.cloth.faded(theme.FELT_MUTED)
        landing = Place(at(280, 231), min(size(72), theme.px(LARGEST_DIE)))  # No chips lie here.
        self.dice = DicePair(
            felt, [at(10, 300), at(70, 370)], landing, Place(at(648, 36), size(36))
        )
        self.headline = felt.text(at(16, 22), "", size(21), bold=True, anchor="w")
        self.suspense = felt.text(at(16, 32), "", size(18), fill=theme.FELT_MUTED, anchor="w")
        self.story = felt.text((0, 0), "", size(13), fill=theme.FELT_MUTED, anchor="w")
        self.stakes = felt.text(at(16, 43), "", size(13), bold=True, fill=theme.GOLD, anchor="w")

    def prepare(self) -> Iterator[object]:
        yield from map(self._shade, (layout.PASS, layout.DONT_PASS))  # The slowest, needed first.
        yield from self._stacks.prepare()
        yield from super().prepare()
        yield from map(self._shade, SPOTS)

    def puck_place(self, point: int | None) -> Point:
        return (25, 86) if point is None else (layout.PLACE[point].box.left + 11, 124)

    def arrange_words(self, words: Headline) -> None:
        after_headline = self.felt.bbox(self.headline)[2] + self.scale.size(10)
        right, y = self.scale.at(_STORY_RIGHT, 24)
        self.felt.coords(self.story, after_headline, y)
        # Long names get smaller type, so as to stay clear of the dice.
        room = max(0, right - after_headline - self.scale.size(2))
        fitting = (ruler for ruler in self._rulers if ruler.width(words.story) <= room)
        ruler = next(fitting, self._rulers[-1])
        self.felt.itemconfigure(self.story, font=ruler.font, text=ruler.fit(words.story, room))

    def show_history(self) -> None:
        left, top, right, bottom = self.scale.box(_STRIP)
        width = self.scale.size(21)
        room = max(1, int((right - left) / (width * STRIP_PITCH)))
        self.strip.show(list(self.state.table.history)[-room:], left, (top + bottom) / 2, width)

    def show(self) -> None:
        super().show()
        self._stacks.show()
        self._dim_closed_spots()
        self._hide_covered_captions()
        self.felt.tag_raise("hint")

    def _hide_covered_captions(self) -> None:
        in_use = {bet for player in self.state.table.players for bet in player.bets}
        occupied = {spot for spot in self._captions if not in_use.isdisjoint(spot.bets)}
        changed, self._occupied = occupied ^ self._occupied, occupied
        for spot in changed:
            state = "hidden" if spot in occupied else "normal"
            self.felt.itemconfigure(self._captions[spot], state=state)

    def mark(self, spot: Spot | None, problem: str = "") -> None:
        """Outline one spot and explain it, or none."""
        self.outline(spot)
        self.felt.remove("hint")
        if spot:
            draw_hint(self.felt, self.scale, spot, self.state, problem)

    def outline(self, spot: Spot | None) -> None:
        self._marked = spot
        self._outline_marked_spot()

    def is_dimmed(self, spot: Spot) -> bool:
        """Whether the spot is drawn as closed."""
        return spot in self._dimmed

    def _dim_closed_spots(self) -> None:
        point = self.state.table.point
        closed = {spot for spot in SPOTS if self.state.refusal(spot.takes[point])}
        changed, self._dimmed = closed ^ self._dimmed, closed
        for spot in changed:
            state = "normal" if spot in closed else "hidden"
            self.felt.itemconfigure(self._shade(spot), state=state)
            if spot in self._captions:
                ink = self._faded_ink if spot in closed else theme.FELT_MUTED
                self.felt.itemconfigure(self._captions[spot], fill=ink)
        if self._marked in changed:
            self._outline_marked_spot()

    def _shade(self, spot: Spot) -> int:
        """The item that dims a spot. It is kept hidden between uses, as making it is slow."""
        if spot not in self._shades:
            self._shades[spot] = self._lay_patch(spot, self.cloth.patch(spot, True, False))
            self.felt.itemconfigure(self._shades[spot], state="hidden")
        return self._shades[spot]

    def _outline_marked_spot(self) -> None:
        self.felt.remove("mark")
        if spot := self._marked:
            photo = self._mark_photos.rendered(self.cloth.patch, spot, self.is_dimmed(spot), True)
            self.felt.tag_raise(self._lay_patch(spot, photo, "mark"), "patch")

    def _lay_patch(self, spot: Spot, picture: PhotoImage | Image, *tags: str) -> int:
        corner = self.scale.box(spot.box)[:2]
        item = self.felt.image(corner, picture, anchor="nw", tags=("patch", *tags))
        self.felt.tag_raise(item, "felt")
        return item

    def roll(self, record: RollRecord, on_landing: Callable[[], object]) -> None:
        self.felt.remove("hint")  # It would hide the throw; the next move brings it back.
        super().roll(record, on_landing)

    def settle_bets(self, record: RollRecord) -> Motion:
        if not record.settlements:
            return ()
        return together(self.felt.sound("chips"), self._stacks.settle(record.settlements))

    def move_chips(self, before: Mapping[Bet, int]) -> None:
        if motion := self._stacks.move(before):
            self.felt.animator.play(together(self.felt.sound("chips"), motion), then=self.show)
