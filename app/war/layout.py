"""Where things lie on the War felt. Every length follows from the width of a card."""

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from app.art.cards import ASPECT, BACK
from app.widgets import theme
from app.widgets.animation import Point
from app.widgets.theme import px

SEAT_COLOURS = (theme.GOLD, theme.BLUE)

_CARDS_ACROSS = 5.3
_CARDS_DOWN = 4.85
_ARC_RADIUS = 4


class Place(NamedTuple):
    """Where a card lies in a fan, and by how many degrees it is turned."""

    code: str
    at: Point
    tilt: int


class Layout:
    """A column for each player, and between them the two turned cards over the war pile."""

    def __init__(self, width: int, height: int, is_classic: bool) -> None:
        card = self.card = max(24, round(min(width / _CARDS_ACROSS, height / _CARDS_DOWN)))
        self.text = max(px(15), card * 0.125)
        self.large_text = self.text * 1.45
        self.banner_height = round(self.text * 3.7)
        self.middle = middle = width / 2
        # A tall felt spreads its rows out a little.
        spare = min(card * 0.16, (height - card * _CARDS_DOWN) / 4)
        self.band = height / 2 + card * 0.13
        upper, lower = (self.band + side * (card * 1.17 + spare) for side in (-1, 1))
        self.header = upper - card * 1.08 - spare
        reach = min(middle - card * 0.72, card * 2.35)
        columns = (middle - reach, middle + reach)
        self.room = 2 * reach - card * 1.3
        """The width between the players' columns."""

        # Classic War has no winnings pile: won cards go back under the unplayed one.
        self.has_winnings = not is_classic
        self.unplayed = [(x, self.band if is_classic else upper) for x in columns]
        self.winnings = self.unplayed if is_classic else [(x, lower) for x in columns]
        self.names = [(x, self.header) for x in columns]
        self.pair = [(middle + side * card * 0.58, upper) for side in (-1, 1)]
        self.centre = (middle, upper)
        self.stake = (middle, lower)

    def caption_of(self, pile: Point) -> Point:
        return pile[0], pile[1] + self.card * (ASPECT / 2 + 0.11) + self.text * 0.9

    def is_on_a_pile(self, x: float, y: float) -> bool:
        return any(
            abs(x - pile_x) <= self.card * 0.55 and abs(y - pile_y) <= self.card * ASPECT * 0.55
            for pile_x, pile_y in self.unplayed
        )

    def fan(self, codes: Sequence[str], middle: Point) -> list[Place]:
        """Cards spread along an arc, as in a hand. Faces get more room than backs."""
        steps = [self.card * (0.16 if code == BACK else 0.62) for code in codes[:-1]]
        squeeze = min(1, (self.room - self.card * 1.5) / (sum(steps) or 1))
        radius = self.card * _ARC_RADIUS
        places = []
        for code, offset in zip(codes, accumulate(steps, initial=-sum(steps) / 2), strict=False):
            angle = offset * squeeze / radius
            drop = radius * (1 - math.cos(angle)) - self.card * 0.07
            at = (middle[0] + offset * squeeze, middle[1] + drop)
            places.append(Place(code, at, round(math.degrees(angle))))
        return places
