"""Draws the board at rest: the two teams, the ring of types and the words."""

from typing import Any

from PIL.ImageTk import PhotoImage

from app.art.box import Box
from app.art.shapes import rounded_box
from app.art.trading.face import move_rows_of
from app.art.trading.layout import WIDTH
from app.art.trading.pictures import shows_whole_card
from app.duel.art import FALLEN, PLAIN, badge_image
from app.duel.hp_bar import HpBar
from app.duel.layout import BoardLayout, card_box
from app.duel.messages import write_messages
from app.duel.painter import TAG, Painter
from app.duel.scene import BoardScene, Face
from app.duel.wording import matchup
from app.widgets import theme
from app.widgets.canvas.animation import Point
from app.widgets.canvas.felt import Felt
from model.duel import Action
from model.duel.rules import ATTACK

OFFER = "offer"
"""The tag of all that shows whose turn it is, and what they may do."""
_POINTED = "pointed"
_SPENT_INK = "#c9433a"

Place = tuple[int, int]
"""A seat, and the index of a card in its team or of a move on its fighting card."""


def fighter_tag(seat: int) -> str:
    """The canvas tag of a fighting card's face and the marks on it."""
    return f"fighter{seat}"


def bar_tag(seat: int) -> str:
    return f"bar{seat}"


def reserve_tag(seat: int, at: int) -> str:
    return f"reserve{seat}_{at}"


class Board:
    """`fighters` and `bars` hold the items that motions move, indexed by seat."""

    def __init__(self, felt: Felt) -> None:
        self.felt = felt
        self.painter = Painter(felt)
        self.layout = BoardLayout(felt.width, felt.height)
        self.fighters: dict[int, int] = {}
        self.bars: dict[int, HpBar] = {}
        self._pointed: tuple[Place | None, Place | None] = None, None

    def lay(self, scene: BoardScene) -> None:
        self.fighters, self.bars, self._pointed = {}, {}, (None, None)
        with self.felt.replacing(TAG):
            self._draw_middle(scene)
            for seat in (0, 1):
                self._draw_name(scene, seat)
                self._draw_team(scene, seat)
                self._draw_fighter(scene, seat)
            self.say(scene.event, scene.prompt)

    def say(self, event: str, prompt: str = "") -> None:
        write_messages(self.painter, self.layout.messages, self.layout.text, event, prompt)

    def glowing_fighter(self, seat: int, face: Face) -> PhotoImage:
        """The highlighted picture of the fighting card whose turn it is."""
        layout = self.layout
        where = layout.fighters[seat]
        return self.painter.glowing_photo(where, face, layout.card, layout.text * 0.25)

    def move_boxes(self, scene: BoardScene, seat: int) -> list[Box]:
        """The boxes of a fighting card's moves; none if the face is a photo of a whole card."""
        face = scene.fighter(seat)
        if face is None or (face.photo and shows_whole_card(face.photo)):
            return []
        card, scale = (
            card_box(self.layout.fighters[seat], self.layout.card),
            self.layout.card / WIDTH,
        )
        left, right = card.left + card.width * 0.06, card.right - card.width * 0.06
        return [
            Box(left, card.top + row.top * scale, right, card.top + row.bottom * scale)
            for row in move_rows_of(face.card)
        ]

    def action_at(self, scene: BoardScene, x: float, y: float) -> Action | None:
        """What a click at this point would play."""
        move, reserve = self._move_at(scene, x, y), self.layout.reserve_at(x, y)
        for action in scene.offered:
            if (move if action.kind == ATTACK else reserve) == (scene.position.seat, action.index):
                return action
        return None

    def point_at(self, scene: BoardScene, x: float, y: float) -> None:
        """Enlarge the small card at this point, or spell out the move there."""
        move, reserve = pointed = self._move_at(scene, x, y), self.layout.reserve_at(x, y)
        if pointed == self._pointed:
            return
        if self._pointed[0] and not move:
            self.say(scene.event, scene.prompt)
        self._pointed = pointed
        self.felt.remove(_POINTED)
        if reserve:
            self._draw_close_up(scene, *reserve)
        if move:
            seat, at = move
            choice = scene.moves[seat][at]
            if self.action_at(scene, x, y):
                self._mark_move(self.move_boxes(scene, seat)[at], _POINTED)
            self.say(f"{choice.name}: {choice.details[0]}", scene.prompt)

    def _move_at(self, scene: BoardScene, x: float, y: float) -> Place | None:
        for seat in (0, 1):
            for at, box in enumerate(self.move_boxes(scene, seat)):
                if box.contains(x, y):
                    return seat, at
        return None

    def _draw_close_up(self, scene: BoardScene, seat: int, at: int) -> None:
        layout, faces = self.layout, scene.players[seat].faces
        if at < len(faces) and at != scene.position.fighting[seat]:
            where = layout.close_up_at(seat, is_place_free=scene.fighter(seat) is None)
            self.painter.face(where, faces[at], layout.close_up, tag=_POINTED)

    def _mark_move(self, box: Box, tag: str) -> None:
        width, height = box.size(1)
        looks = width, height, height // 4, f"{theme.GOLD}24", "#b8862b", max(2, width // 130)
        self.painter.picture(box.centre, self.felt.photos.rendered(rounded_box, *looks), tag)

    def _draw_middle(self, scene: BoardScene) -> None:
        layout, painter, muted = self.layout, self.painter, theme.FELT_MUTED
        painter.picture(
            layout.ring_at, painter.ring_photo(layout.ring_at, layout.ring, *scene.types)
        )
        below: dict[str, Any] = {
            "width": layout.ring,
            "justify": "center",
            "anchor": "n",
            "tags": TAG,
        }
        self.felt.text(
            layout.matchup, matchup(*scene.types), layout.text * 0.9, fill=muted, **below
        )
        (x, y), turn = layout.caption, scene.position.turns + 1
        painter.line((x, y), f"Turn {turn}", layout.text * 1.2, layout.ring, bold=True)
        painter.line(
            (x, y + layout.text * 1.4), scene.caption, layout.text * 0.9, layout.ring, fill=muted
        )

    def _draw_name(self, scene: BoardScene, seat: int) -> None:
        layout, player = self.layout, scene.players[seat]
        (x, y), size = layout.names[seat], round(layout.text * 2.8)
        if player.portrait:
            self.painter.portrait((x + size / 2, y), player, size)
        else:
            size = round(layout.text * 0.9)
            self.painter.shape((x + size / 2, y), rounded_box, size, size, size, player.colour)
        indent = size + layout.text * 0.4
        room = layout.name_room - indent
        self.painter.line((x + indent, y), player.name, layout.text * 1.25, room, True, anchor="w")

    def _draw_team(self, scene: BoardScene, seat: int) -> None:
        layout, position, painter = self.layout, scene.position, self.painter
        offered = scene.offered if seat == position.seat else {}
        actions = {action.index: action for action in offered if action.kind != ATTACK}
        for at, face in enumerate(scene.players[seat].faces):
            where, hp, tag = layout.reserves[seat][at], position.hp[seat][at], reserve_tag(seat, at)
            painter.empty_place(where, layout.small)
            if at == position.fighting[seat]:
                continue
            painter.face(where, face, layout.small, PLAIN if hp else FALLEN, tag)
            if action := actions.get(at):
                self._mark_reserve(where, face, offered[action], action == scene.advised)
            HpBar(painter, layout.reserve_bar(seat, at), hp, face.card.hp, brief=True, tag=tag)

    def _mark_reserve(self, where: Point, face: Face, key: str, is_advised: bool) -> None:
        """Mark a reserve card as playable, with its key."""
        painter, width, text = self.painter, self.layout.small, self.layout.text
        ink, margin = (theme.GOLD, 0.33) if is_advised else (theme.IVORY, 0.14)
        painter.picture(where, painter.glowing_photo(where, face, width, text * margin, ink), OFFER)
        badge = self.felt.photos.rendered(badge_image, key, round(text * 1.45))
        painter.picture((where[0] - width / 2 + text * 0.3, where[1] - text * 0.4), badge, OFFER)

    def _draw_fighter(self, scene: BoardScene, seat: int) -> None:
        layout, position, where = self.layout, scene.position, self.layout.fighters[seat]
        if (face := scene.fighter(seat)) is None:
            self._draw_empty_place(scene, seat)
            return
        self.painter.empty_place(where, layout.card)
        self.fighters[seat] = self.painter.face(where, face, layout.card, tag=fighter_tag(seat))
        if seat == position.seat:
            self.painter.picture(where, self.glowing_fighter(seat, face), OFFER)
        for at, box in enumerate(self.move_boxes(scene, seat)):
            if position.is_spent(seat, at):
                self._strike_out(box, face.card.has_portrait, fighter_tag(seat))
            elif seat == position.seat and scene.advised == (ATTACK, at):
                self._mark_move(box, OFFER)
        hp = position.fighters_hp(seat)
        self.bars[seat] = HpBar(
            self.painter, layout.bars[seat], hp, face.card.hp, tag=bar_tag(seat)
        )

    def _draw_empty_place(self, scene: BoardScene, seat: int) -> None:
        """Draw an empty place or, before the first turn, the rival's or computer's portrait."""
        layout, player = self.layout, scene.players[seat]
        (x, y), card = layout.fighters[seat], layout.card
        if player.portrait and not scene.position.turns:
            y -= card * 0.24 if player.line else 0
            self.painter.portrait((x, y), player, card * 0.84)
            self.painter.bubble((x, y + card * 0.44), player.line, layout.text, card)
        else:
            self.painter.empty_place((x, y), card)

    def _strike_out(self, move: Box, has_portrait: bool, tag: str) -> None:
        y, inset = move.centre[1], move.width * 0.02
        start = move.left + inset * (5 if has_portrait else 1)  # A portrait's moves have bullets.
        ends, width = (start, y, move.right - inset, y), max(2, move.width // 90)
        self.felt.create_line(*ends, fill=_SPENT_INK, width=width, tags=(TAG, tag))
