"""How the board gets from one position to the next."""

import math

from PIL import Image

from app.art.trading import face_height
from app.art.trading.lettering import figure
from app.duel.aftermath import Aftermath
from app.duel.art import FALLEN, PLAIN, STRUCK, face_image
from app.duel.board import OFFER, Board, bar_tag, fighter_tag, reserve_tag
from app.duel.effects import ATTACKS, CELEBRATION, PLAIN_ATTACK, burst, flight
from app.duel.painter import TAG
from app.duel.scene import AftermathScene, BoardScene
from app.duel.wording import announcement, outcome
from app.widgets import theme
from app.widgets.canvas.animation import (
    Motion,
    Point,
    between,
    call,
    ease_in_out,
    linear,
    pause,
    sequence,
    together,
    tween,
)
from model.duel.game import Record
from model.duel.rules import ATTACK, NOBODY

_DAMAGE = "damage"


def action_motion(board: Board, scene: BoardScene, record: Record) -> Motion:
    """Animate a record on a board that shows the position before it."""
    board.felt.remove(OFFER)
    board.say(announcement(record))
    seat, fighting = record.seat, record.before.fighting
    if record.action.kind != ATTACK:
        leaves = fighting[seat] != NOBODY
        leaving = _travel(board, scene, seat, fighting[seat], is_leaving=True) if leaves else ()
        coming = _travel(board, scene, seat, record.action.index)
        return together(board.felt.sound("deal"), together(leaving, coming, stagger=0.2 * leaves))
    layout, effect = board.layout, ATTACKS.get(record.card.type, PLAIN_ATTACK)
    source, target = layout.fighters[seat], layout.fighters[1 - seat]
    strike = flight(board.felt, effect, source, target, layout.card, 0.55, spread=0.4)
    if record.damage:
        scatter = flight(board.felt, burst(effect), source, target, layout.card, 0.35, spread=0)
        strike = together(strike, scatter, stagger=0.45)
    sounds_like = record.card.type if record.card.type in ATTACKS else "Air"
    sound = board.felt.sound(f"attack_{sounds_like.lower()}")
    return sequence(
        together(
            together(sound, _lunge(board, seat), strike), _hit(board, scene, record), stagger=0.45
        ),
        _fall(board, scene, 1 - seat, fighting[1 - seat]) if record.is_knockout else (),
    )


def ending_motion(aftermath: Aftermath, scene: AftermathScene) -> Motion:
    """When the ladder is won, the beaten rivals first line up, each in a shower of stars."""
    felt, layout = aftermath.felt, aftermath.layout

    def set_state(item: int, state: str) -> Motion:
        return call(lambda: felt.itemconfigure(item, state=state))

    def entrance(item: int, at: Point) -> Motion:
        stars = flight(felt, CELEBRATION, at, at, round(layout.parade_portrait * 1.6), 0.9, 0.3)
        return together(set_state(item, "normal"), felt.sound("chips"), stars)

    entrances = map(entrance, aftermath.parade, layout.parade)
    return sequence(
        *(set_state(item, "hidden") for item in aftermath.parade),
        together(*entrances, aftermath.panel.announcement(scene.ending), stagger=0.3),
    )


def _shift(board: Board, seat: int, offset: float) -> None:
    """Offset a fighting card horizontally from its place."""
    now = board.felt.coords(board.fighters[seat])[0]
    board.felt.move(fighter_tag(seat), board.layout.fighters[seat][0] + offset - now, 0)


def _lunge(board: Board, seat: int) -> Motion:
    reach = board.layout.card * (-0.1 if seat else 0.1)
    return tween(0.2, lambda time: _shift(board, seat, reach * math.sin(math.pi * time)))


def _hit(board: Board, scene: BoardScene, record: Record) -> Motion:
    felt, layout, seat = board.felt, board.layout, 1 - record.seat
    at = record.before.fighting[seat]
    face, item, (x, y) = scene.players[seat].faces[at], board.fighters[seat], layout.fighters[seat]
    before, after = record.before.hp[seat][at], record.after.hp[seat][at]
    force = layout.card * (0.07 if record.is_doubled else 0.04) if record.damage else 0.0

    def wear(look: str) -> Motion:
        return call(lambda: felt.set_image(item, board.painter.face_photo(face, layout.card, look)))

    def shake(time: float) -> None:
        _shift(board, seat, force * (1 - time) * math.sin(22 * time))

    def drain(time: float) -> None:
        board.bars[seat].show(after + round((before - after) * (1 - time)), before)

    def write_damage() -> None:
        words = f"−{figure(record.damage)}" if record.damage else "No damage"
        ink = theme.GOLD_BRIGHT if record.is_doubled else theme.IVORY
        size = layout.card * min(0.3 if record.is_doubled else 0.24, 1.5 / len(words))
        edge = max(2, size / 18)
        for dx, dy in (-1, -1), (1, -1), (-1, 1.5), (1, 1.5), (0, 0):
            fill = theme.NIGHT if dx else ink
            felt.text(
                (x + dx * edge, y + dy * edge - size / 2),
                words,
                size,
                True,
                fill=fill,
                tags=(TAG, _DAMAGE),
            )
        board.say(outcome(record))

    flash = sequence(wear(STRUCK), pause(0.07), wear(PLAIN)) if record.damage else ()
    blow = together(flash, call(write_damage), tween(0.3, shake, linear), tween(0.5, drain))
    return sequence(blow, pause(0.15), call(lambda: felt.remove(_DAMAGE)))


def _fall(board: Board, scene: BoardScene, seat: int, at: int) -> Motion:
    face, width = scene.players[seat].faces[at], board.layout.card
    item = board.fighters[seat]
    return sequence(
        board.felt.sound("fall"),
        call(lambda: board.felt.set_image(item, board.painter.face_photo(face, width, FALLEN))),
        pause(0.25),
        _travel(board, scene, seat, at, is_leaving=True, look=FALLEN),
    )


def _travel(
    board: Board, scene: BoardScene, seat: int, at: int, is_leaving: bool = False, look: str = PLAIN
) -> Motion:
    """A card grows on its way from the team's column to the fight, or shrinks on its way back."""
    felt, layout = board.felt, board.layout
    face = scene.players[seat].faces[at]
    gone = [fighter_tag(seat), bar_tag(seat)] if is_leaving else [reserve_tag(seat, at)]
    item = felt.create_image(0, 0, tags=TAG)
    pictures: list[Image.Image] = []

    def set_off() -> None:
        for each in gone:
            felt.remove(each)
        felt.tag_raise(item)
        pictures.append(face_image(face.card, face.photo, layout.card, look).convert("RGB"))

    def move(time: float) -> None:
        share = 1 - time if is_leaving else time
        width = round(layout.small + (layout.card - layout.small) * share)
        # The coarsest resampling: each size shows for one frame.
        felt.set_image(
            item, pictures[0].resize((width, face_height(width)), Image.Resampling.NEAREST)
        )
        felt.coords(item, *between(layout.reserves[seat][at], layout.fighters[seat], share))

    return sequence(call(set_off), tween(0.3, move, ease_in_out))
