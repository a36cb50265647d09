"""Draws the lobby: the person's team, their opponent, and the ladder to choose a rival from."""

from app.duel.art import portrait_image
from app.duel.layout import LobbyLayout
from app.duel.painter import TAG, Painter
from app.duel.scene import LobbyScene, rival_player
from app.widgets import theme
from app.widgets.canvas.animation import Point
from app.widgets.canvas.felt import Felt
from model.duel.ladder import RIVALS
from model.duel.rules import TEAM_SIZE


class LobbyBoard:
    def __init__(self, felt: Felt) -> None:
        self._felt = felt
        self._painter = Painter(felt)
        self.layout = LobbyLayout(felt.width, felt.height)

    def lay(self, lobby: LobbyScene) -> None:
        layout = self.layout
        with self._felt.replacing(TAG):
            self._draw_team(lobby)
            self._painter.line(
                layout.versus, "vs", layout.text * 1.7, layout.card, True, fill=theme.GOLD
            )
            self._draw_opponent(lobby)
            self._draw_ladder(lobby)

    def _draw_heading(self, at: Point, heading: str, caption: str, room: float) -> None:
        (x, y), text = at, self.layout.text
        self._painter.line(at, heading, text * 1.45, room, bold=True)
        self._painter.line((x, y + text * 1.5), caption, text * 0.95, room, fill=theme.FELT_MUTED)

    def _draw_team(self, lobby: LobbyScene) -> None:
        layout, painter = self.layout, self._painter
        self._draw_heading(
            layout.team_heading, "Your team", lobby.team_caption, layout.team_box.width
        )
        for at, where in enumerate(layout.team(len(lobby.team) or TEAM_SIZE)):
            if lobby.team:
                painter.face(where, lobby.team[at], layout.card)
            else:
                painter.empty_place(where, layout.card)

    def _draw_opponent(self, lobby: LobbyScene) -> None:
        layout, painter, opponent = self.layout, self._painter, lobby.opponent
        box = layout.opponent_box
        self._draw_heading(
            layout.opponent_heading, opponent.name, lobby.opponent_caption, box.width
        )
        size = layout.card * (0.76 if opponent.faces else 0.98 if opponent.line else 1.15)
        x, y = box.centre
        y = box.top + size / 2 if opponent.faces or opponent.line else y
        painter.portrait((x, y), opponent, size)
        painter.bubble((x, y + size * 0.51), opponent.line, layout.text, box.width)
        for where, face in zip(layout.other_team(len(opponent.faces)), opponent.faces, strict=True):
            painter.face(where, face, layout.small)

    def _draw_ladder(self, lobby: LobbyScene) -> None:
        layout, painter, text = self.layout, self._painter, self.layout.text
        ink = theme.GOLD_BRIGHT if lobby.waiting_for else theme.FELT_MUTED
        heading, room = lobby.waiting_for or _progress(lobby), self._felt.width - text
        painter.line(layout.ladder_heading, heading, text, room, True, fill=ink)
        for rung, (start, end) in enumerate(zip(layout.rivals, layout.rivals[1:], strict=False)):
            ink = theme.GOLD if rung < lobby.rivals_beaten else theme.PANEL
            self._felt.create_line(*start, *end, fill=ink, width=round(text * 0.25), tags=TAG)
        for rung, (rival, (x, y)) in enumerate(zip(RIVALS, layout.rivals, strict=True)):
            is_beaten, is_locked = rung < lobby.rivals_beaten, rung > lobby.rivals_beaten
            player, is_chosen = rival_player(rival, is_beaten), rung == lobby.rung
            rim = theme.PANEL if is_locked else theme.GOLD_BRIGHT if is_chosen else player.colour
            size = round(layout.portrait * (1.16 if is_chosen else 1))
            painter.shape((x, y), portrait_image, player.portrait, size, rim, is_locked)
            below = y + layout.portrait * 0.58 + text * 0.65
            ink = theme.GOLD_BRIGHT if is_chosen else theme.FELT_MUTED if is_locked else theme.IVORY
            painter.line((x, below), rival.name, text * 0.9, layout.pitch, is_chosen, fill=ink)
            if is_beaten:
                status = "Beaten unaided" if lobby.beaten_unaided[rung] else "Beaten"
                painter.line(
                    (x, below + text * 1.1), status, text * 0.85, layout.pitch, fill=theme.GOOD
                )


def _progress(lobby: LobbyScene) -> str:
    if lobby.rivals_beaten < len(RIVALS):
        return f"The ladder: {lobby.rivals_beaten} of {len(RIVALS)} rivals beaten"
    if all(lobby.beaten_unaided):
        return "Champion of the parlor: every rival beaten unaided"
    return "Champion of the parlor. Can you beat them all without a hint or an undo?"
