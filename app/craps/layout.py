"""Where each bet lies, in units that stretch to the felt."""

from collections.abc import Mapping
from dataclasses import dataclass

from app.art.box import Box
from model.craps import bets
from model.craps.bet import Bet
from model.craps.bets import ODDS_BEHIND, on_point
from model.craps.rules import POINTS

Point = tuple[float, float]

WIDTH, HEIGHT = 740, 368


@dataclass(frozen=True)
class Scale:
    """Maps layout units to pixels. Positions stretch on both axes; sizes scale uniformly."""

    width: int
    height: int

    def at(self, x: float, y: float) -> tuple[int, int]:
        """The pixel for a point of the layout."""
        return round(x * self.width / WIDTH), round(y * self.height / HEIGHT)

    def box(self, box: Box) -> tuple[int, int, int, int]:
        """The pixels for a box of the layout."""
        return *self.at(box.left, box.top), *self.at(box.right, box.bottom)

    @property
    def factor(self) -> float:
        """Pixels per unit, for something that keeps its aspect ratio."""
        return min(self.width / WIDTH, self.height / HEIGHT)

    def size(self, length: float) -> int:
        """The pixels for a length that must fit in both directions, such as a chip's width."""
        return max(1, round(length * self.factor))

    def from_pixel(self, x: float, y: float) -> Point:
        """The point of the layout under a pixel."""
        return x * WIDTH / self.width, y * HEIGHT / self.height


@dataclass(frozen=True, eq=False)
class Spot:
    """An area that takes bets."""

    box: Box
    tray: Box  # The part without print, where the chips lie.
    bets: tuple[Bet, ...]
    takes: Mapping[int | None, Bet]  # The bet that a click adds to, for each state of the point.
    bend: float = 0  # The radius of the lower left corner, where the lines sweep round.

    @property
    def anchor(self) -> Point:
        """The middle of its chips."""
        return self.tray.centre

    @property
    def follows_point(self) -> bool:
        """Whether the bet made here depends on the table's point."""
        return len(set(self.takes.values())) > 1


def _always(bet: Bet) -> dict[int | None, Bet]:
    return dict.fromkeys((None, *POINTS), bet)


def _single(bet: Bet, box: Box, tray: Box, bend: float = 0) -> Spot:
    return Spot(box, tray, (bet,), _always(bet), bend)


def _line(line: Bet, box: Box, tray: Box, bend: float) -> Spot:
    """Pass and don't pass chips stay where they are when they get a point."""
    with_points = (on_point(line, point) for point in POINTS)
    return Spot(box, tray, (line, *with_points), _always(line), bend)


def _line_odds(line: Bet, box: Box) -> Spot:
    odds = {point: ODDS_BEHIND[on_point(line, point)] for point in POINTS}
    takes = _always(odds[POINTS[0]])
    takes.update(odds.items())
    return Spot(box, box._replace(left=box.left + 42), tuple(odds.values()), takes)


def _travelled(line: Bet, number: int, top: float) -> Spot:
    """Come and don't come chips move to their number, and a click there adds odds."""
    flat, box = on_point(line, number), Box(_COLUMNS[number], top, _COLUMNS[number] + 72, top + 28)
    return Spot(box, box, (flat, ODDS_BEHIND[flat]), _always(ODDS_BEHIND[flat]))


def _proposition(bet: Bet, column: int, top: float) -> Spot:
    box = Box(566 + 82 * column, top, 648 + 82 * column, top + 46)
    return _single(bet, box, box._replace(left=box.left + 42))


def _wide_proposition(bet: Bet, top: float) -> Spot:
    return _single(bet, Box(566, top, 730, top + 34), Box(654, top + 3, 728, top + 31))


_COLUMNS = {number: 122 + 72 * column for column, number in enumerate(POINTS)}

PLACE = {
    number: _single(
        bets.PLACE[number], Box(left, 94, left + 72, 162), Box(left, 134, left + 72, 162)
    )
    for number, left in _COLUMNS.items()
}
DONT_COME_POINTS = {number: _travelled(bets.DONT_COME, number, 66) for number in POINTS}
COME_POINTS = {number: _travelled(bets.COME, number, 162) for number in POINTS}
DONT_COME = _single(bets.DONT_COME, Box(66, 66, 122, 190), Box(68, 143, 120, 190))
COME = _single(bets.COME, Box(66, 190, 554, 220), Box(414, 191, 534, 220))
FIELD = _single(bets.FIELD, Box(66, 220, 554, 268), Box(480, 221, 553, 268), bend=16)
LAY_ODDS = _line_odds(bets.DONT_PASS, Box(434, 268, 554, 298))
DONT_PASS = _line(bets.DONT_PASS, Box(40, 66, 554, 298), Box(339, 269, 433, 298), bend=42)
PASS = _line(bets.PASS, Box(10, 66, 554, 332), Box(410, 299, 530, 332), bend=72)
PASS_ODDS = _line_odds(bets.PASS, Box(434, 332, 554, 360))
HARDWAYS = {
    number: _proposition(bets.HARD[number], index % 2, 82 + 46 * (index // 2))
    for index, number in enumerate((6, 10, 8, 4))
}
ANY_SEVEN = _wide_proposition(bets.ANY_SEVEN, 200)
HORN = [
    _proposition(bet, index % 2, 234 + 46 * (index // 2))
    for index, bet in enumerate((bets.TWO, bets.TWELVE, bets.THREE, bets.ELEVEN))
]
ANY_CRAPS = _wide_proposition(bets.ANY_CRAPS, 326)

# Where boxes overlap, the earlier one is on top: the two lines are what the others leave of them.
SPOTS = (
    *PLACE.values(),
    *DONT_COME_POINTS.values(),
    *COME_POINTS.values(),
    DONT_COME,
    COME,
    FIELD,
    LAY_ODDS,
    DONT_PASS,
    PASS,
    PASS_ODDS,
    *HARDWAYS.values(),
    ANY_SEVEN,
    *HORN,
    ANY_CRAPS,
)
SPOT_OF = {bet: spot for spot in SPOTS for bet in spot.bets}


def spot_at(x: float, y: float) -> Spot | None:
    """The spot at a point of the layout."""
    return next((spot for spot in SPOTS if spot.box.contains(x, y) and _in_bend(spot, x, y)), None)


def _in_bend(spot: Spot, x: float, y: float) -> bool:
    beyond_x = max(0, spot.box.left + spot.bend - x)
    beyond_y = max(0, y - (spot.box.bottom - spot.bend))
    return beyond_x**2 + beyond_y**2 <= spot.bend**2


def neighbour(spot: Spot, step_x: int, step_y: int) -> Spot:
    """The next spot in the direction of an arrow key, or the same one at the edge."""
    x, y = spot.anchor
    while Box(0, 0, WIDTH, HEIGHT).contains(x, y):
        x, y = x + 4 * step_x, y + 4 * step_y
        if (found := spot_at(x, y)) and found is not spot:
            return found
    return spot
