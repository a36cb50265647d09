"""Where things lie on the Duel felt."""

from app.art.box import Box
from app.art.trading import face_height
from app.widgets.canvas.animation import Point
from app.widgets.theme import px
from model.duel.ladder import RIVALS
from model.duel.rules import TEAM_SIZE

_ASPECT = face_height(1000) / 1000
_CARDS_ACROSS = 4.3
_TEXT_A_CARD = 0.066
_LINES_OF_TEXT = 10
_READABLE_CARD = 260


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
        self.messages = (middle, bottom + text * 0.75 + spare * 0.1)
        # Large enough to read long move names, even where the fighting cards are not.
        self.close_up = max(card, round(min(px(_READABLE_CARD), bottom / _ASPECT)))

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

    def close_up_at(self, seat: int, is_place_free: bool) -> Point:
        """The centre of an enlarged card, placed so that the opposing card stays in view."""
        (x, y), more = self.fighters[seat], (self.close_up - self.card) / 2
        if more:
            inwards = more - self.text * 0.3  # It covers the glow of the card below it too.
            return x + (-inwards if seat else inwards), y - more * _ASPECT + self.text * 0.3
        return (x, y) if is_place_free else self.centre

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
    """The team and its opponent side by side, and below them the ladder's rivals in a row."""

    def __init__(self, width: int, height: int) -> None:
        text = self.text = _text_size(width, height)
        self.portrait = round(text * 3.7)
        tallest = (height - text * 14.4) / _ASPECT
        card = self.card = max(32, round(min((width - text * 3) / 5.1, tallest)))
        self.small = round(card * 0.42)
        spare = max(0, tallest - card) * _ASPECT
        left, heading = width / 2 - card * 2.55, spare * 0.4 + text * 1.7
        top = heading + text * 2.6
        bottom = top + card * _ASPECT
        self.team_box = Box(left, top, left + card * 3.12, bottom)
        self.opponent_box = Box(left + card * 3.6, top, left + card * 5.1, bottom)
        self.team_heading = (self.team_box.centre[0], heading)
        self.opponent_heading = (self.opponent_box.centre[0], heading)
        self.versus = (left + card * 3.42, (top + bottom) / 2)
        self.ladder_heading = (width / 2, bottom + spare * 0.3 + text * 2)
        self.pitch = min((width - text) / len(RIVALS), text * 9)
        level = self.ladder_heading[1] + text * 1.2 + self.portrait / 2
        self.rivals = _in_a_row((width / 2, level), len(RIVALS), self.pitch)

    def team(self, size: int) -> list[Point]:
        return _in_a_row(self.team_box.centre, size, self.card * 1.06)

    def other_team(self, size: int) -> list[Point]:
        box = self.opponent_box
        middle = box.centre[0], box.bottom - self.small * _ASPECT / 2
        return _in_a_row(middle, size, self.small * 1.08)

    def rung_at(self, x: float, y: float) -> int | None:
        for rung, (across, down) in enumerate(self.rivals):
            box = Box(across, down, across, down + self.text * 1.6)
            if box.grown(self.portrait * 0.6).contains(x, y):
                return rung
        return None


def ending_place(width: int, height: int, has_parade: bool) -> Point:
    """The middle of the ending, which leaves room below for the messages, or above for a parade."""
    return width / 2, height * (0.59 if has_parade else 0.44)


class AftermathLayout:
    """The ending's `panel`, with a team on each side if there is room, and the parade above."""

    def __init__(self, width: int, height: int, panel: Box) -> None:
        text = self.text = _text_size(width, height)
        self.side = min(panel.left - text * 1.2, height * 0.42, panel.width * 0.62)
        self.has_sides = self.side >= text * 9
        self.portrait = self.side * 0.8
        self.small, self.large = round(self.side * 0.31), round(self.side * 0.66)
        reach = (panel.width + self.side) / 2 + min(text * 3, (panel.left - self.side) / 2)
        level = height * 0.44 - self.side * 0.35
        self.portraits = [(width / 2 + side * reach, level) for side in (-1, 1)]
        pitch = panel.width / len(RIVALS)
        size = self.parade_portrait = max(16, min(pitch * 0.88, panel.top - text * 4.5))
        self.parade = _in_a_row((width / 2, panel.top - text * 0.7 - size / 2), len(RIVALS), pitch)
        self.title = (width / 2, panel.top - size - text * 2.3)

    def team(self, seat: int, size: int, top: float) -> list[Point]:
        middle = self.portraits[seat][0], top + self.text * 0.6 + self.small * _ASPECT / 2
        return _in_a_row(middle, size, self.small * 1.08)

    def cascade(self, seat: int, size: int) -> list[Point]:
        """The centres of overlapping cards of width `large`, each a little lower than the last."""
        (x, y), step = self.portraits[seat], (self.side - self.large) / 2
        top = y - self.portrait / 2 + self.large * _ASPECT / 2
        row = _in_a_row((x, top), size, step)
        return [(across, down + at * step * 1.4) for at, (across, down) in enumerate(row)]


def _text_size(width: int, height: int) -> float:
    return max(px(15), min(width / 62, height / 34))


def _in_a_row(middle: Point, count: int, pitch: float) -> list[Point]:
    return [(middle[0] + (at - (count - 1) / 2) * pitch, middle[1]) for at in range(count)]
