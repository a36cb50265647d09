"""Where things lie on the Duel felt."""

from app.art.box import Box
from app.art.trading import face_height
from app.widgets.animation import Point
from app.widgets.theme import px
from model.duel.ladder import RIVALS
from model.duel.rules import TEAM_SIZE

_ASPECT = face_height(1000) / 1000
_CARDS_ACROSS = 4.3
_TEXT_A_CARD = 0.066
_LINES_OF_TEXT = 10


def card_box(middle: Point, width: int) -> Box:
    (x, y), height = middle, face_height(width)
    return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


class BoardLayout:
    """From each edge inwards: the team's column, the fighting card, and the ring of types."""

    def __init__(self, width: int, height: int) -> None:
        tallest = min(
            (height - _LINES_OF_TEXT * px(15)) / _ASPECT,
            height / (_ASPECT + _LINES_OF_TEXT * _TEXT_A_CARD),
        )
        card = self.card = max(48, round(min(width / _CARDS_ACROSS, tallest)))
        # Beside narrow cards the usual size would leave no room for a name.
        text = self.text = max(min(px(15), max(px(12), card / 11)), card * _TEXT_A_CARD)
        spare = max(0, height - card * _ASPECT - _LINES_OF_TEXT * text)
        top = spare * 0.45 + text * 0.6
        card_top = top + text * 4.9
        bottom = card_top + card * _ASPECT
        middle, level = width / 2, (card_top + bottom) / 2
        spread = min(card * 0.25, max(0, width - card * _CARDS_ACROSS) / 4)
        reach = card * 1.04 + spread

        self.fighters = [(middle + side * reach, level) for side in (-1, 1)]
        self.names = [(x - card / 2, top + text * 1.3) for x, _ in self.fighters]
        self.name_room = card * 1.08
        self.bars = [
            Box(x - card / 2, card_top - text * 2, x + card / 2, card_top - text * 0.55)
            for x, _ in self.fighters
        ]
        self.centre = (middle, level)
        self.ring = round(card * 0.88)
        self.ring_at = (middle, level - text * 1.2)
        self.matchup = (middle, self.ring_at[1] + self.ring / 2 + text * 0.5)
        self.caption = (middle, top + text * 1.3)
        self.event = (middle, bottom + text * 1.45 + spare * 0.1)
        self.prompt = (middle, self.event[1] + text * 1.6)
        self.line_room = width - text * 1.5

        pitch = (bottom - top + text * 0.3) / TEAM_SIZE
        small = self.small = max(16, round(min(card * 0.44, (pitch - text * 1.6) / _ASPECT)))
        self.reserves = [
            [
                (
                    middle + side * (reach + card * 0.6 + small / 2),
                    top + small * _ASPECT / 2 + at * pitch,
                )
                for at in range(TEAM_SIZE)
            ]
            for side in (-1, 1)
        ]

    def reserve_bar(self, seat: int, at: int) -> Box:
        box = card_box(self.reserves[seat][at], self.small)
        return box._replace(top=box.bottom + self.text * 0.25, bottom=box.bottom + self.text * 1.2)

    def reserve_at(self, x: float, y: float) -> tuple[int, int] | None:
        """The seat, and the place in its team, of the small card at a point."""
        for seat, column in enumerate(self.reserves):
            for at, middle in enumerate(column):
                if card_box(middle, self.small).grown(self.text * 0.3).contains(x, y):
                    return seat, at
        return None


class LobbyLayout:
    """The team above, and below it the rivals, each a step higher than the last."""

    def __init__(self, width: int, height: int) -> None:
        text = self.text = max(px(15), min(width / 64, height / 38))
        self.pitch = pitch = min((width - text) / len(RIVALS), text * 11.5)
        portrait = self.portrait = max(24, round(min(pitch * 0.74, height * 0.19)))
        step = portrait * 0.05
        ladder = portrait + step * len(RIVALS) + text * 7.4
        tallest = (height - ladder - text * 4.2) / _ASPECT
        card = self.card = max(32, round(min(width / 4.6, tallest)))
        middle, top = width / 2, max(0, tallest - card) * _ASPECT / 2
        self.team_heading = (middle, top + text * 1.7)
        self._team_level = top + text * 3.3 + card * _ASPECT / 2
        self._middle = middle
        below = self._team_level + card * _ASPECT / 2
        self.ladder_heading = (middle, below + text * 1.8)
        lowest = below + text * 3 + step * len(RIVALS) + portrait / 2
        self.rivals = [
            (middle + (rung - (len(RIVALS) - 1) / 2) * pitch, lowest - rung * step)
            for rung in range(len(RIVALS))
        ]
        self.message = (middle, lowest + portrait / 2 + text * 3.9)
        self.line_room = width - text * 1.5

    def team(self, size: int) -> list[Point]:
        across = self.card + self.text
        return [
            (self._middle + (at - (size - 1) / 2) * across, self._team_level) for at in range(size)
        ]

    def rung_at(self, x: float, y: float) -> int | None:
        for rung, (across, down) in enumerate(self.rivals):
            if (
                Box(across, down, across, down + self.text * 2.6)
                .grown(self.portrait / 2)
                .contains(x, y)
            ):
                return rung
        return None
