"""Two dice on the felt, and their throw."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from PIL import ImageTk

from app.craps.art.dice import LANDING_POSES, POSES, render_die
from app.widgets.canvas.animation import (
    Motion,
    Point,
    between,
    ease_in_out,
    linear,
    pause,
    sequence,
    together,
    tween,
)
from app.widgets.canvas.felt import Felt
from app.widgets.canvas.photos import PhotoCache
from model.craps.dice import FACES, Roll

_SECONDS = (0.72, 0.82)
_SECONDS_TO_READ, _SECONDS_ASIDE = 1.0, 0.3
_SHRINKING_STEPS = 6
_WAITING_POSES = (6, 9)  # Tilted, so that nobody takes them for a roll.
_PIXELS_FOR_EVERY_POSE = 16_000_000


class Place(NamedTuple):
    """Where the two dice lie side by side, and how large."""

    middle: Point
    size: int

    def of_die(self, index: int) -> Point:
        return self.middle[0] + self.size * (0.82 if index else -0.82), self.middle[1]


class DicePair:
    """The dice are thrown from `starts` to `landing`. Between throws they may lie `aside`."""

    def __init__(
        self, felt: Felt, starts: Sequence[Point], landing: Place, aside: Place | None = None
    ) -> None:
        self._felt, self._starts = felt, starts
        self.landing, self._rest = landing, aside or landing
        shrinkage = (self._rest.size - landing.size) / _SHRINKING_STEPS
        self._sizes = [round(landing.size + shrinkage * n) for n in range(_SHRINKING_STEPS + 1)]
        self._photos = PhotoCache(felt, _PIXELS_FOR_EVERY_POSE)
        self._items = [felt.create_image(self._rest.of_die(n), tags="dice") for n in (0, 1)]

    def _photo(self, value: int, pose: int, size: int) -> ImageTk.PhotoImage:
        top = value if pose < LANDING_POSES else 1
        return self._photos.rendered(render_die, top, pose, size)

    def prepare(self) -> Iterator[object]:
        """Render the poses before the first throw, one per step."""
        for value, pose in product(FACES, reversed(range(POSES))):
            if value == 1 or pose < LANDING_POSES:
                yield self._photo(value, pose, self.landing.size)
        for value, size in product(FACES, self._sizes):
            yield self._photo(value, 0, size)
        # Tk converts a picture anew whenever no item shows it. A quick click needs these at once.
        for value, size in product(FACES, {self.landing.size, self._rest.size}):
            yield self._felt.image((0, 0), self._photo(value, 0, size), state="hidden")

    def show(self, roll: Roll | None) -> None:
        """Show the dice at rest on a roll, or in their waiting poses before the first."""
        for index, item in enumerate(self._items):
            value, pose = (roll[index], 0) if roll else (1, _WAITING_POSES[index])
            self._felt.set_image(item, self._photo(value, pose, self._rest.size))

    def put_aside(self, roll: Roll) -> Motion:
        """After a pause, shrink the dice and move them clear of the bets."""

        def move(progress: float) -> None:
            size = self._sizes[round(progress * _SHRINKING_STEPS)]
            place = Place(between(self.landing.middle, self._rest.middle, progress), size)
            for index, item in enumerate(self._items):
                self._felt.coords(item, *place.of_die(index))
                self._felt.set_image(item, self._photo(roll[index], 0, size))

        if self._rest is self.landing:
            return ()
        return sequence(pause(_SECONDS_TO_READ), tween(_SECONDS_ASIDE, move, ease_in_out))

    def throw(self, roll: Roll) -> Motion:
        """The dice tumble in, bounce, and settle on `roll`."""
        self._felt.tag_raise("dice")
        return together(
            *(
                tween(seconds, partial(self._move, index, roll[index]), linear)
                for index, seconds in enumerate(_SECONDS)
            )
        )

    def _move(self, index: int, value: int, progress: float) -> None:
        remaining, size = (1 - progress) ** 2, self.landing.size
        x, y = between(self.landing.of_die(index), self._starts[index], remaining)
        hop = abs(math.sin(math.pi * (3 + index) * progress**1.3)) * remaining * size * 0.9
        self._felt.coords(self._items[index], x, y - hop)
        pose = math.ceil((POSES - 1) * (1 - progress) ** 1.4)
        self._felt.set_image(self._items[index], self._photo(value, pose, size))
