"""Where things lie on the War felt. Every length follows from the large card and the text."""

from app.art.cards import ASPECT
from app.widgets.canvas.animation import Point
from app.widgets.theme import px
from model.war.rules import SEATS

SIDES = (-1, 1)

_CARDS_ACROSS = 4.15
_WIDEST_CARD = 360  # Half as wide again as a real one. Tk cannot turn a larger one smoothly.
# The rows from the top: how high each is in lines of text, or in widths of the large card.
_HEADER_LINES, _PAIR_CARDS, _BAND_LINES, _TRAY_CARDS, _FOOT_LINES = 4.7, 1.54, 4.1, 0.7, 0.7


class Layout:
    """The two cards above the verdict and the war pile, with a player's column on each side."""

    def __init__(self, width: int, height: int) -> None:
        text = self.text = max(px(15), min(width / 46, height / 37))
        for_cards = height - text * (_HEADER_LINES + _BAND_LINES + _FOOT_LINES)
        down = _PAIR_CARDS + _TRAY_CARDS
        fitting = min(width / _CARDS_ACROSS, for_cards / down)
        card = self.card = max(24, min(round(fitting), px(_WIDEST_CARD)))
        self.pile, self.small = round(card * 0.6), round(card * 0.42)
        self.middle = middle = width / 2

        spare = max(0, for_cards - card * down)
        gap = min(spare / 5, card * 0.12)
        top = (spare - 3 * gap) / 2
        self.header = top + text * 2
        row = top + text * _HEADER_LINES + gap + card * _PAIR_CARDS / 2
        self.band = row + card * _PAIR_CARDS / 2 + gap + text * _BAND_LINES / 2
        lowest = self.band + text * _BAND_LINES / 2 + gap + card * _TRAY_CARDS / 2

        self.centre = (middle, row)
        self.pair = [(middle + side * card * 0.57, row) for side in SIDES]
        self.banner_size = (round(card * 2.6), round(text * 3.7))
        self.tray = (middle, lowest)
        self.tray_size = (round(card * 2.6), round(card * (_TRAY_CARDS - 0.02)))
        self.choices = (middle, lowest + text * 0.4)
        """The middle of the lower edge of the line of choices."""

        reach = min(middle - card * 0.42, card * 1.85)
        self.room = 2 * reach - self.small - text
        """The width between the winnings piles."""
        pile_row = row - (card - self.pile) * ASPECT / 2
        self.unplayed = [(middle + side * reach, pile_row) for side in SIDES]
        self.winnings = [(middle + side * reach, lowest - text * 1.3) for side in SIDES]
        winnings_top = self.winnings[0][1] - self.small * (ASPECT / 2 + 0.3)  # With its shadow.
        self.ending = (middle, (self.header + text + winnings_top) / 2)

        self.plate_size = (round(card * 1.05), round(text * 1.9))
        plate = reach + (self.pile - self.plate_size[0]) / 2
        self.names = [(middle + side * plate, self.header) for side in SIDES]
        self.bar_reach = plate - self.plate_size[0] / 2 - text * 0.8

    def caption_of(self, pile: Point, width: int, line: int = 0) -> Point:
        return pile[0], pile[1] + width * (ASPECT / 2 + 0.08) + self.text * (1.1 + 1.7 * line)

    def pile_at(self, x: float, y: float) -> int | None:
        """The seat whose unplayed pile lies at a point."""
        for seat in SEATS:
            across, down = x - self.unplayed[seat][0], y - self.unplayed[seat][1]
            if abs(across) <= self.pile * 0.55 and abs(down) <= self.pile * ASPECT * 0.55:
                return seat
        return None

    def stake_place(self, seat: int, index: int, count: int) -> Point:
        """Where one of a player's `count` cards lies in the war pile: outwards from its middle."""
        first = self.small * 0.58
        step = min(self.small * 0.6, (self.tray_size[0] / 2 - 2 * first) / max(1, count - 1))
        return self.middle + SIDES[seat] * (first + step * index), self.tray[1]
