"""Draws the lobby: the person's team, and the ladder."""

from app.art.trading import TYPE_COLOURS
from app.duel.layout import LobbyLayout, card_box
from app.duel.painter import TAG, Painter
from app.duel.scene import LobbyScene
from app.widgets import theme
from app.widgets.felt import Felt
from model.duel.ladder import RIVALS
from model.duel.rules import TEAM_SIZE


class LobbyBoard:
    def __init__(self, felt: Felt) -> None:
        self._felt = felt
        self._painter = Painter(felt)
        self.layout = LobbyLayout(felt.width, felt.height)

    def lay(self, lobby: LobbyScene) -> None:
        layout, painter = self.layout, self._painter
        heading, room = layout.text * 1.35, layout.line_room
        with self._felt.replacing(TAG):
            title = f"{lobby.name}'s team, from {lobby.source}"
            painter.line(layout.team_heading, title, heading, room, bold=True)
            for where in [] if lobby.team else layout.team(TEAM_SIZE):
                painter.empty_place(where, layout.card)
            for where, face in zip(layout.team(len(lobby.team)), lobby.team, strict=True):
                painter.face(where, face, layout.card)
            progress = f"The ladder: {lobby.rivals_beaten} of {len(RIVALS)} rivals beaten"
            painter.line(layout.ladder_heading, progress, heading, room, True)
            self._draw_rivals(lobby)
            message = lobby.waiting_for or _invitation(lobby)
            painter.line(
                layout.message, message, layout.text * 1.05, room, True, fill=theme.GOLD_BRIGHT
            )

    def is_on_team(self, lobby: LobbyScene, x: float, y: float) -> bool:
        places = self.layout.team(len(lobby.team))
        return any(card_box(where, self.layout.card).contains(x, y) for where in places)

    def _draw_rivals(self, lobby: LobbyScene) -> None:
        layout, painter, text = self.layout, self._painter, self.layout.text
        for rung, (start, end) in enumerate(zip(layout.rivals, layout.rivals[1:], strict=False)):
            ink = theme.GOLD if rung < lobby.rivals_beaten else theme.PANEL
            self._felt.create_line(*start, *end, fill=ink, width=round(text * 0.35), tags=TAG)
        for rung, (rival, (x, y)) in enumerate(zip(RIVALS, layout.rivals, strict=True)):
            is_next, is_locked = rung == lobby.rivals_beaten, rung > lobby.rivals_beaten
            rim = theme.PANEL if is_locked else theme.GOLD if is_next else TYPE_COLOURS[rival.type]
            size = round(layout.portrait * (1.1 if is_next else 1))
            painter.portrait((x, y), rival.type, size, rim, is_locked)
            beaten = "Beaten unaided" if lobby.beaten_unaided[rung] else "Beaten"
            status = rival.type if is_locked else "Challenge!" if is_next else beaten
            ink = theme.FELT_MUTED if is_locked else theme.GOLD_BRIGHT if is_next else theme.GOOD
            below = y + layout.portrait * 0.55 + text * 0.75
            painter.line((x, below), rival.name, text, layout.pitch, True)
            painter.line((x, below + text * 1.2), status, text * 0.9, layout.pitch, fill=ink)


def _invitation(lobby: LobbyScene) -> str:
    if lobby.rivals_beaten < len(RIVALS):
        rival = RIVALS[lobby.rivals_beaten]
        return f"Click {rival.name} to take on {rival.type} with this team, or deal a duel."
    if all(lobby.beaten_unaided):
        return "Champion of the parlor: every rival beaten unaided."
    return "You have climbed the ladder. Can you beat them all without a hint or an undo?"
