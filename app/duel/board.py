"""Draws the board at rest: the two teams, the ring of types and the words."""

from functools import partial
from typing import Any

from app.art.shapes import rounded_box
from app.art.trading.layout import WIDTH, move_rows
from app.duel.art import FALLEN, PLAIN
from app.duel.hp_bar import HpBar
from app.duel.layout import BoardLayout, card_box
from app.duel.painter import TAG, Painter
from app.duel.scene import BoardScene
from app.duel.wording import matchup
from app.widgets import theme
from app.widgets.felt import Felt
from model.duel.rules import Position

TURN_GLOW = "turn"
_BANNER, _MESSAGE, _CLOSE_UP = "banner", "message", "close_up"
_SPENT_INK = "#c9433a"


def fighter_tag(seat: int) -> str:
    """Of a fighting card's face and the marks on it."""
    return f"fighter{seat}"


def bar_tag(seat: int) -> str:
    return f"bar{seat}"


def reserve_tag(seat: int, at: int) -> str:
    return f"reserve{seat}_{at}"


class Board:
    """`fighters` and `bars` hold what a motion moves, by seat."""

    def __init__(self, felt: Felt) -> None:
        self.felt = felt
        self.painter = Painter(felt)
        self.layout = BoardLayout(felt.width, felt.height)
        self.fighters: dict[int, int] = {}
        self.bars: dict[int, HpBar] = {}
        self._close_up: tuple[int, int] | None = None

    def lay(self, scene: BoardScene) -> None:
        self.fighters, self.bars, self._close_up = {}, {}, None
        with self.felt.replacing(TAG):
            self._draw_middle(scene)
            for seat in (0, 1):
                self._draw_name(scene, seat)
                self._draw_team(scene, seat)
                self._draw_fighter(scene, seat)
            self.say(scene.event, scene.prompt)
            self._draw_banner(scene)

    def say(self, event: str, prompt: str = "") -> None:
        """Write the two lines under the cards: what has happened, and in gold what to do."""
        layout = self.layout
        line = partial(self.painter.line, room=layout.line_room, tag=_MESSAGE)
        with self.felt.replacing(_MESSAGE):
            line(layout.event, event, layout.text * 1.05)
            line(layout.prompt, prompt, layout.text * 1.1, bold=True, fill=theme.GOLD_BRIGHT)

    def show_close_up(self, scene: BoardScene, place: tuple[int, int] | None) -> None:
        """Enlarge the small card at this seat and place, so that its moves can be read."""
        if place == self._close_up:
            return
        self._close_up = place
        self.felt.remove(_CLOSE_UP)
        if place is None:
            return
        (seat, at), layout = place, self.layout
        faces = scene.players[seat].faces
        if at < len(faces) and at != scene.position.fighting[seat]:
            is_free = scene.fighter(seat) is None and scene.banner is None
            where = layout.fighters[seat] if is_free else layout.centre
            self.painter.face(where, faces[at], layout.card, tag=_CLOSE_UP)

    def _draw_banner(self, scene: BoardScene) -> None:
        """The result, where the loser's card was."""
        if scene.banner is None:
            return
        layout, (headline, lines) = self.layout, scene.banner
        x, y = layout.centre if scene.winner is None else layout.fighters[1 - scene.winner]
        if scene.winner is not None and scene.players[1 - scene.winner].portrait:
            y += layout.card * 0.26
        width, text = round(layout.card * 1.06), layout.text
        tags = (TAG, _BANNER)
        options: dict[str, Any] = {"width": width - text, "justify": "center", "tags": tags}
        size = self.painter.size_for_words(headline, text * 1.75, width - text)
        top = self.felt.text((x, y), headline, size, True, fill=theme.GOLD, anchor="s", **options)
        low = self.felt.text((x, y + text * 0.3), lines, text * 0.95, anchor="n", **options)
        _, upper, _, lower = self.felt.bbox(top, low)
        self.felt.move(_BANNER, 0, y - (upper + lower) / 2)
        height = round(lower - upper + text * 2)
        plate = self.felt.opaque(
            rounded_box, width, height, round(text), theme.PANEL, theme.GOLD, 2
        )
        self.felt.tag_lower(self.painter.picture((x, y), plate, _BANNER), top)

    def _draw_middle(self, scene: BoardScene) -> None:
        layout, painter, muted = self.layout, self.painter, theme.FELT_MUTED
        painter.picture(layout.ring_at, painter.ring_photo(layout.ring, *scene.types))
        below: dict[str, Any] = {
            "width": layout.ring,
            "justify": "center",
            "anchor": "n",
            "tags": TAG,
        }
        self.felt.text(
            layout.matchup, matchup(*scene.types), layout.text * 0.9, fill=muted, **below
        )
        (x, y), position = layout.caption, scene.position
        turn = position.turns + (scene.banner is None)
        painter.line((x, y), f"Turn {turn}", layout.text * 1.2, layout.ring, bold=True)
        painter.line(
            (x, y + layout.text * 1.4), scene.caption, layout.text * 0.9, layout.ring, fill=muted
        )

    def _draw_name(self, scene: BoardScene, seat: int) -> None:
        layout, player = self.layout, scene.players[seat]
        (x, y), size = layout.names[seat], round(layout.text * 2.8)
        if player.portrait:
            self.painter.portrait((x + size / 2, y), player.portrait, size, player.colour)
        else:
            size = round(layout.text * 0.9)
            dot = self.felt.opaque(rounded_box, size, size, size, player.colour)
            self.painter.picture((x + size / 2, y), dot)
        indent = size + layout.text * 0.4
        room = layout.name_room - indent
        self.painter.line((x + indent, y), player.name, layout.text * 1.25, room, True, anchor="w")

    def _draw_team(self, scene: BoardScene, seat: int) -> None:
        layout, position, painter = self.layout, scene.position, self.painter
        for at, face in enumerate(scene.players[seat].faces):
            where, hp, tag = layout.reserves[seat][at], position.hp[seat][at], reserve_tag(seat, at)
            painter.empty_place(where, layout.small)
            if at == position.fighting[seat]:
                continue
            if seat == position.seat and at in scene.offered:
                ink, margin = (theme.GOLD, 0.33) if at == scene.advised else (theme.IVORY, 0.14)
                painter.glow(where, layout.small, ink, layout.text * margin, tag)
            painter.face(where, face, layout.small, PLAIN if hp else FALLEN, tag)
            HpBar(painter, layout.reserve_bar(seat, at), hp, face.card.hp, brief=True, tag=tag)

    def _draw_fighter(self, scene: BoardScene, seat: int) -> None:
        layout, position, where = self.layout, scene.position, self.layout.fighters[seat]
        self.painter.empty_place(where, layout.card)
        if (face := scene.fighter(seat)) is None:
            self._draw_rival(scene, seat)
            return
        if seat == (scene.winner if scene.banner else position.seat):
            self.painter.glow(where, layout.card, theme.GOLD_BRIGHT, layout.text * 0.25, TURN_GLOW)
        self.fighters[seat] = self.painter.face(where, face, layout.card, tag=fighter_tag(seat))
        self._strike_out(position, seat, len(face.card.moves))
        hp = position.fighters_hp(seat)
        self.bars[seat] = HpBar(
            self.painter, layout.bars[seat], hp, face.card.hp, tag=bar_tag(seat)
        )

    def _draw_rival(self, scene: BoardScene, seat: int) -> None:
        """A rival stands in their own empty place before the duel, and above the result."""
        (x, y), card, player = self.layout.fighters[seat], self.layout.card, scene.players[seat]
        if player.portrait and scene.banner:
            self.painter.portrait((x, y - card * 0.36), player.portrait, card // 2, player.colour)
        elif player.portrait and not scene.position.turns:
            self.painter.portrait((x, y), player.portrait, card * 5 // 6, player.colour)

    def _strike_out(self, position: Position, seat: int, moves: int) -> None:
        """Put a line through the spent moves on a fighting card's face."""
        box = card_box(self.layout.fighters[seat], self.layout.card)
        scale = self.layout.card / WIDTH
        for at, row in enumerate(move_rows(moves)):
            if position.is_spent(seat, at):
                y = box.top + row.centre[1] * scale
                ends = box.left + row.left * scale, y, box.left + row.right * scale, y
                width, tags = max(2, round(6 * scale)), (TAG, fighter_tag(seat))
                self.felt.create_line(*ends, fill=_SPENT_INK, width=width, tags=tags)
