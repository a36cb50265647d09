"""Two dice on the felt, and their throw."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from PIL import ImageTk

from app.craps.art.dice import LANDING_POSES, POSES, render_die
from app.widgets.animation import Motion, Point, between, linear, together, tween
from app.widgets.felt import Felt
from app.widgets.photos import PhotoCache
from model.craps.dice import FACES, Roll

_SECONDS = (0.72, 0.82)
_WAITING_POSES = (6, 9)  # Tilted, so that nobody takes them for a roll.
_PIXELS_FOR_EVERY_POSE = 16_000_000


class DicePair:
    """The dice are thrown from `starts` and come to rest at `rests`."""

    def __init__(
        self, felt: Felt, size: int, starts: Sequence[Point], rests: Sequence[Point]
    ) -> None:
        self._felt, self.size = felt, size
        self.middle = between(rests[0], rests[1], 0.5)
        self._starts, self._rests = starts, rests
        self._photos = PhotoCache(felt, _PIXELS_FOR_EVERY_POSE)
        self._items = [felt.image(at, self._photo(1, 0), tags="dice") for at in rests]

    def _photo(self, value: int, pose: int) -> ImageTk.PhotoImage:
        top = value if pose < LANDING_POSES else 1
        return self._photos.rendered(render_die, top, pose, self.size)

    def prepare(self) -> Iterator[object]:
        """Draw the poses ahead of the first throw, one for each step."""
        for value, pose in product(FACES, reversed(range(POSES))):
            if value == 1 or pose < LANDING_POSES:
                yield self._photo(value, pose)

    def show(self, roll: Roll | None) -> None:
        """Let the dice lie on a roll, or wait for the first one."""
        for index, item in enumerate(self._items):
            photo = self._photo(roll[index], 0) if roll else self._photo(1, _WAITING_POSES[index])
            self._felt.set_image(item, photo)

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
        remaining = (1 - progress) ** 2
        x, y = between(self._rests[index], self._starts[index], remaining)
        hop = abs(math.sin(math.pi * (3 + index) * progress**1.3)) * remaining * self.size * 0.9
        self._felt.coords(self._items[index], x, y - hop)
        pose = math.ceil((POSES - 1) * (1 - progress) ** 1.4)
        self._felt.set_image(self._items[index], self._photo(value, pose))
