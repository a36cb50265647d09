"""The game without chips: two large dice in the middle of the felt."""

from app.art.box import Box
from app.craps.art.dice import render_pairs
from app.craps.art.markings import print_number
from app.craps.dice_pair import DicePair, Place
from app.craps.drawing import LARGEST_DIE, LOSING_INK, Drawing
from app.craps.headline import Headline
from app.craps.layout import HEIGHT, WIDTH
from app.craps.strip import STRIP_PITCH
from app.widgets import theme
from app.widgets.canvas.animation import Point
from model.craps.dice import totalling
from model.craps.rules import POINTS, losing_totals, winning_totals
from model.words import counted

_MIDDLE = WIDTH / 2
_NUMBERS = {
    number: Box(_MIDDLE + 68 * (index - 3), 42, _MIDDLE + 68 * (index - 2), 90)
    for index, number in enumerate(POINTS)
}
_STRIP_LENGTH = 18
_PAIRS_FROM_EDGE = 150


class PlainDrawing(Drawing):
    puck_width = 32
    invitation = "Press Roll or the space bar to throw the dice."

    def print_cloth(self) -> None:
        self.cloth.outline(Box(16, 14, WIDTH - 16, HEIGHT - 14), 72, "#b99a4e", oval=True)
        self.cloth.outline(Box(21, 19, WIDTH - 21, HEIGHT - 19), 67, "#7d6f3e", oval=True)
        for number, box in _NUMBERS.items():
            self.cloth.outline(box)
            print_number(self.cloth, (box.centre[0], box.centre[1] + 3), number)

    def create_items(self) -> None:
        at, size, felt = self.scale.at, self.scale.size, self.felt
        landing = Place(at(_MIDDLE, 154), min(size(80), theme.px(LARGEST_DIE)))
        self.dice = DicePair(felt, [at(-10, 250), at(40, 330)], landing)
        self.headline = felt.text(at(_MIDDLE, 230), "", size(32), bold=True)
        self._whose = felt.text((0, 0), "", size(26), bold=True, anchor="e", tags="words")
        self.suspense = felt.text(at(_MIDDLE, 262), "", size(18), fill=theme.FELT_MUTED)
        self.story = felt.text(at(_MIDDLE, 262), "", size(14), fill=theme.FELT_MUTED)
        self.stakes = felt.text(at(_MIDDLE, 286), "", size(15), bold=True, fill=theme.GOLD)

    def arrange_words(self, words: Headline) -> None:
        """The name and the outcome are centred as one line."""
        felt, (x, y) = self.felt, self.scale.at(_MIDDLE, 230)
        felt.coords(self.headline, x, y)
        felt.itemconfigure(self._whose, text="")
        if player := words.whose:
            felt.itemconfigure(self._whose, text=f"{player.name}: ", fill=self.state.ink(player))
            left, _, right, _ = felt.bbox(self._whose)
            felt.move(self.headline, (right - left) // 2, 0)
            felt.coords(self._whose, felt.bbox(self.headline)[0], y + self.scale.size(2))

    def puck_place(self, point: int | None) -> Point:
        return (_MIDDLE - 236, 68) if point is None else (_NUMBERS[point].centre[0], 36)

    def show_history(self) -> None:
        table, width = self.state.table, self.scale.size(26)
        count = min(len(table.game.rolls), len(table.history), _STRIP_LENGTH)
        x, y = self.scale.at(_MIDDLE, 322)
        throws = list(table.history)[len(table.history) - count :]
        self.strip.show(throws, x - count * width * STRIP_PITCH / 2, y, width)
        self._show_deciding_rolls()

    def _show_deciding_rolls(self) -> None:
        """Show the winning pairs to the left of the dice, and the losing pairs to the right."""
        felt, at, size = self.felt, self.scale.at, self.scale.size
        point = self.state.table.game.point  # A finished game keeps its deciding rolls in sight.
        felt.remove("pairs")
        for x, totals, verb, ink in (
            (_PAIRS_FROM_EDGE, winning_totals(point), "win", theme.GOLD),
            (WIDTH - _PAIRS_FROM_EDGE, losing_totals(point), "lose", LOSING_INK),
        ):
            rolls = tuple(sorted(totalling(*totals), key=lambda roll: (roll.total, roll)))
            heading = f"{counted(len(rolls), 'way')} to {verb}"
            felt.text(at(x, 120), heading, size(15), bold=True, fill=ink, tags="pairs")
            pairs = felt.opaque(render_pairs, rolls, size(17))
            felt.image(at(x, 135), pairs, anchor="n", tags="pairs")
        felt.tag_raise("pairs", "felt")
