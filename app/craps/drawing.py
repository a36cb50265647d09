"""What the felt shows with or without chips: dice, a puck, words and a strip of rolls."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator

from app.craps import wording
from app.craps.art.chips import render_disc, render_puck
from app.craps.art.cloth import Cloth
from app.craps.dice_pair import DicePair
from app.craps.headline import Headline, headline
from app.craps.layout import Scale
from app.craps.state import CrapsState
from app.craps.strip import Strip
from app.widgets import theme
from app.widgets.canvas.animation import Motion, Point, between, call, sequence, together, tween
from app.widgets.canvas.felt import Felt
from model.craps.records import RollRecord

LOSING_INK = "#ffc2ba"
LARGEST_DIE = 170  # On the layout grid. A larger one would take Tk too long to draw.
_SPARKS = 14


class Drawing(ABC):
    """The items on the felt, valid until it is resized. Subclasses place them."""

    puck_width: float
    invitation: str  # What to do before the first roll.
    dice: DicePair
    headline: int
    story: int
    stakes: int
    suspense: int  # Stands in for the other three while the dice are in the air.

    def __init__(self, felt: Felt, state: CrapsState) -> None:
        self.felt, self.state = felt, state
        self.scale = Scale(felt.width, felt.height)
        self.cloth = Cloth(felt.preferences.felt, self.scale)
        self.print_cloth()
        # In place of the bare felt, not over it, so that Tk has one picture less to copy.
        felt.set_image(felt.cloth, self.cloth.image)
        self.strip = Strip(felt)
        self._puck = felt.create_image(0, 0, tags="puck")
        self.create_items()
        for item in (self.headline, self.story, self.stakes):
            felt.addtag_withtag("words", item)

    @abstractmethod
    def print_cloth(self) -> None:
        """Print the lines and words that never change."""

    @abstractmethod
    def create_items(self) -> None:
        """Create `dice` and the text items `headline`, `story`, `stakes` and `suspense`."""

    @abstractmethod
    def arrange_words(self, words: Headline) -> None:
        """Place the words that were just written."""

    @abstractmethod
    def puck_place(self, point: int | None) -> Point:
        """Where in the layout the puck lies."""

    @abstractmethod
    def show_history(self) -> None:
        """Show the latest rolls in the `strip`."""

    def prepare(self) -> Iterator[object]:
        """Make the pictures that a roll will need, one for each step."""
        return self.dice.prepare()

    def settle_bets(self, record: RollRecord) -> Motion:
        """The motion of the chips once the dice have landed."""
        return ()

    def show(self) -> None:
        """Bring everything up to date at once."""
        rolls = self.state.table.game.rolls
        self.show_words()
        self.show_history()
        self.dice.show(rolls[-1] if rolls else None)
        self._show_puck()

    def show_words(self) -> None:
        """Write the texts that describe the game's state."""
        state = self.state
        words = headline(state, self.invitation)
        ink = theme.GOLD_BRIGHT if words.luck > 0 else LOSING_INK if words.luck else theme.IVORY
        self.felt.itemconfigure(self.headline, text=words.text, fill=ink)
        self.felt.itemconfigure(self.story, text=words.story)
        self.felt.itemconfigure(self.stakes, text=wording.at_stake(state.table, state.with_figures))
        self.arrange_words(words)

    def roll(self, record: RollRecord, on_landing: Callable[[], object]) -> None:
        """Throw the dice, and only when they have landed show what they did."""
        self.felt.itemconfigure("words", text="")
        self.felt.itemconfigure(self.suspense, text=f"{record.throw.shooter} throws…")
        landed = together(
            call(self._reveal),
            call(on_landing),
            self._slide_puck(),
            self.settle_bets(record),
            self.dice.put_aside(record.throw.roll),
            self._celebrate() if headline(self.state, "").luck > 0 else (),
        )
        throw = self.dice.throw(record.throw.roll)
        self.felt.animator.play(sequence(self.felt.sound("dice"), throw, landed), then=self.show)

    def _reveal(self) -> None:
        self.felt.itemconfigure(self.suspense, text="")
        self.show_words()
        self.show_history()

    def _show_puck(self) -> None:
        point, width = self.state.table.point, self.scale.size(self.puck_width)
        photo = self.felt.photos.rendered(render_puck, point is not None, width)
        self.felt.set_image(self._puck, photo)
        self.felt.coords(self._puck, *self.scale.at(*self.puck_place(point)))

    def _slide_puck(self) -> Motion:
        x, y = self.felt.coords(self._puck)
        end = self.scale.at(*self.puck_place(self.state.table.point))
        if (x, y) == end:
            return ()
        slide = tween(0.35, lambda part: self.felt.coords(self._puck, *between((x, y), end, part)))
        return sequence(slide, call(self._show_puck))

    def _celebrate(self) -> Motion:
        """A ring of gold sparks bursts from the dice."""
        middle, reach = self.dice.landing.middle, self.dice.landing.size * 2.0

        def burst(progress: float) -> None:
            self.felt.remove("spark")
            if progress == 1:
                return
            width = max(2, round(reach * 0.09 * (1 - progress**3)))
            spark = self.felt.opaque(render_disc, theme.GOLD_BRIGHT, theme.GOLD, width)
            for index in range(_SPARKS):
                angle = math.tau * index / _SPARKS
                distance = reach * (0.5 + progress * (0.5 if index % 2 else 0.3))
                x = middle[0] + distance * math.cos(angle)
                y = middle[1] + distance * math.sin(angle) * 0.6
                self.felt.image((x, y), spark, tags="spark")

        return together(self.felt.sound("win"), tween(0.8, burst))
