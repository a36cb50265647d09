"""Where everyone's chips lie within a spot, and how large they are, in the layout's units."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from app.art.box import Box
from app.craps.layout import SPOT_OF, Point, Spot
from model.craps.bet import Bet
from model.craps.player import MAX_PLAYERS, Player

CHIP_WIDTHS = (28, 23, 19)


class Pile(NamedTuple):
    """One player's chips on one bet; in a crowded box, on a come bet and its odds together."""

    person: int
    bets: tuple[Bet, ...]
    cents: int
    spot: Spot
    offset: Point  # From the middle of the spot's tray.
    width: int


def piles_of(players: Sequence[Player]) -> Iterator[Pile]:
    """Every bet on the table."""
    for spot in {SPOT_OF[bet] for player in players for bet in player.bets}:
        yield from piles_on(spot, players)


def piles_on(spot: Spot, players: Sequence[Player]) -> Iterator[Pile]:
    """The bets on a spot that has some, in the order of the seats."""
    stakes: list[tuple[Player, tuple[Bet, ...]]]
    stakes = [(player, (bet,)) for player in players for bet in spot.bets if bet in player.bets]
    if len(stakes) > MAX_PLAYERS:
        together = ((each, tuple(filter(each.bets.__contains__, spot.bets))) for each in players)
        stakes = [(player, held) for player, held in together if held]
    width, offsets = arrangement(spot.tray, len(stakes))
    for (player, held), offset in zip(stakes, offsets, strict=True):
        cents = sum(map(player.bets.__getitem__, held))
        yield Pile(player.person, held, cents, spot, offset, width)


@cache
def arrangement(tray: Box, count: int) -> tuple[int, list[Point]]:
    """The widest chips of which `count` fit in a tray without touching, and their offsets.

    >>> arrangement(Box(0, 0, 72, 28), 2)
    (28, [(-14.0, 0.0), (14.0, 0.0)])
    """
    for width in CHIP_WIDTHS:
        for points in _patterns(count, width, spare_height=tray.height - width):
            across, down = (max(each) for each in zip(*points, strict=True))
            if across + width <= tray.width and down + width <= tray.height:
                return width, [(x - across / 2, y - down / 2) for x, y in points]
    raise ValueError(f"{tray} has no room for {count} chips.")


def _patterns(count: int, width: int, spare_height: float) -> Iterator[list[Point]]:
    """A row, a zigzag, and two columns."""
    yield [(index * width, 0) for index in range(count)]
    rise = max(0, min(spare_height, width * math.sqrt(3) / 2))
    pitch = math.sqrt(width**2 - rise**2)
    yield [(index * pitch, index % 2 * rise) for index in range(count)]
    yield [(index % 2 * width, index // 2 * width) for index in range(count)]
