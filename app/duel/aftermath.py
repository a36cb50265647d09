"""Draws a finished duel around its ending: each side with what is left of its team."""

from app.art.box import Box
from app.duel.art import FALLEN, PLAIN, TROPHY
from app.duel.layout import AftermathLayout, ending_place
from app.duel.messages import write_messages
from app.duel.painter import TAG, Painter
from app.duel.scene import AftermathScene, rival_player
from app.widgets import theme
from app.widgets.canvas import ending
from app.widgets.canvas.ending import EndingPanel
from app.widgets.canvas.felt import Felt
from model.duel.ladder import RIVALS


class Aftermath:
    """`parade` holds the portraits of the beaten rivals, once the ladder is won."""

    layout: AftermathLayout
    """Made by `lay`, as it goes by the size of the ending."""

    def __init__(self, felt: Felt, panel: EndingPanel) -> None:
        self.felt, self.panel = felt, panel
        self.parade: list[int] = []
        self._painter = Painter(felt)
        self._messages = 0.0, 0.0

    def lay(self, scene: AftermathScene) -> None:
        felt, self.parade = self.felt, []
        self.panel.show(scene.ending, ending_place(felt.width, felt.height, scene.is_ladder_won))
        self.layout = AftermathLayout(felt.width, felt.height, Box(*felt.bbox(ending.TAG)))
        with felt.replacing(TAG):
            for seat in (0, 1) if self.layout.has_sides else ():
                self._draw_side(scene, seat)
            if scene.is_ladder_won:
                self._draw_parade()
        felt.tag_raise(ending.TAG)
        text, bottom = self.layout.text, felt.bbox(TAG, ending.TAG)[3]
        self._messages = felt.width / 2, min(bottom + text * 0.8, felt.height - text * 3.2)
        self.say(scene)

    def say(self, scene: AftermathScene) -> None:
        """Write the messages. If the sides are hidden, a rival's line replaces the last action."""
        layout, event = self.layout, scene.event
        for player in () if layout.has_sides else scene.players:
            event = f"{player.name}: “{player.line}”" if player.line else event
        write_messages(self._painter, self._messages, layout.text, event, scene.prompt)

    def _draw_side(self, scene: AftermathScene, seat: int) -> None:
        layout, painter, player = self.layout, self._painter, scene.players[seat]
        (x, y), size = layout.portraits[seat], layout.portrait
        if scene.is_ladder_won and not player.portrait:
            player = player._replace(portrait=TROPHY, colour=theme.GOLD)
        painter.line(
            (x, y - size / 2 - layout.text), player.name, layout.text * 1.25, layout.side, True
        )
        looks = [PLAIN if hp else FALLEN for hp in scene.position.hp[seat]]
        cards = list(zip(player.faces, looks, strict=True))
        if player.portrait:
            painter.portrait((x, y), player, size)
            top = painter.bubble((x, y + size * 0.52), player.line, layout.text, layout.side)
            places, width = layout.team(seat, len(cards), top), layout.small
        else:
            cards.sort(key=lambda card: card[1] == PLAIN)  # The survivors lie on top.
            places, width = layout.cascade(seat, len(cards)), layout.large
        for where, (face, look) in zip(places, cards, strict=True):
            painter.face(where, face, width, look)

    def _draw_parade(self) -> None:
        layout, painter = self.layout, self._painter
        title, room = "Champion of the parlor", self.felt.width - layout.text
        painter.line(layout.title, title, layout.text * 2, room, True, fill=theme.GOLD_BRIGHT)
        self.parade = [
            painter.portrait(where, rival_player(rival, is_beaten=True), layout.parade_portrait)
            for where, rival in zip(layout.parade, RIVALS, strict=True)
        ]
