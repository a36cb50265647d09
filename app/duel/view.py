"""The Duel screen's felt: shows the lobby, the board or the aftermath, and plays actions out."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from app.art.trading.face import preparations
from app.duel.aftermath import Aftermath
from app.duel.art import FALLEN, PLAIN, STRUCK
from app.duel.board import Board
from app.duel.lobby import LobbyBoard
from app.duel.motions import action_motion, ending_motion
from app.duel.scene import AftermathScene, BoardScene, LobbyScene, Scene
from app.shell.preferences import Preferences
from app.widgets.canvas.ending import EndingPanel
from app.widgets.canvas.felt import Felt
from app.widgets.canvas.photos import PhotoCache
from app.widgets.dialogs.modal import is_blocked
from app.widgets.input.commands import Action, Command
from app.widgets.tasks.idle import IdleTask
from model import duel

# The large faces and rings that a duel needs would cover the felt about three times.
_FELTS_CACHED, _LEAST_PIXELS = 4, 4_000_000
_NOWHERE = -1, -1


class Clicks(NamedTuple):
    """What a click does: on a move or a reserve, and on the lobby's parts."""

    action: Callable[[duel.Action], object]
    rival: Callable[[int], object]
    team: Action
    opponent: Callable[[int, int], object]
    """Is given the pointer's place on the display."""


class DuelView:
    """`next_duel` and `show_records` are the buttons of the ending."""

    def __init__(
        self,
        parent: tk.Misc,
        preferences: Preferences,
        play: Callable[[str], None],
        clicks: Clicks,
        next_duel: Command,
        show_records: Action,
    ) -> None:
        self.felt = Felt(parent, preferences, self._draw, play)
        self.scene: Scene | None = None
        self.board: Board | None = None
        self.lobby: LobbyBoard | None = None
        self.aftermath: Aftermath | None = None
        self.is_playing_action = False
        self._clicks, self._is_pressed_in_lobby = clicks, False
        self._panel = EndingPanel(self.felt, next_duel, show_records)
        self._preloader = IdleTask(self.felt)
        self.felt.bind("<Button-1>", self._on_click)
        self.felt.bind("<ButtonRelease-1>", self._on_release)
        self.felt.bind("<Motion>", self._on_pointer)
        self.felt.bind("<Leave>", lambda _: self._point_at(*_NOWHERE))

    def show(self, scene: Scene) -> None:
        """Show a scene with no motion."""
        before, self.scene = self.scene, scene
        if scene == before:
            return
        if self.board and self.aftermath and _differs_only_in_prompt(before, scene):
            if isinstance(scene, BoardScene):
                self.board.say(scene.event, scene.prompt)
            elif isinstance(scene, AftermathScene):
                self.aftermath.say(scene)  # The confetti flies on.
            return
        self.felt.animator.finish()
        self._lay()

    def play(self, record: duel.Record, then: Action) -> None:
        """Animate an action on the current board, and call `then` afterwards."""

        def end() -> None:
            self.is_playing_action, self.scene = False, None
            then()

        if self.board is None or not isinstance(self.scene, BoardScene):
            end()
            return
        self.felt.animator.finish()
        self.board.point_at(self.scene, *_NOWHERE)
        self.felt.show_clickable(False)
        self.is_playing_action = True
        self.felt.animator.play(action_motion(self.board, self.scene, record), end)

    def announce_ending(self) -> None:
        if self.aftermath is not None and isinstance(self.scene, AftermathScene):
            self.felt.animator.play(ending_motion(self.aftermath, self.scene))

    def _draw(self) -> None:
        felt = self.felt
        felt.photos = PhotoCache(felt, max(_LEAST_PIXELS, _FELTS_CACHED * felt.width * felt.height))
        self.board, self.lobby = Board(felt), LobbyBoard(felt)
        self.aftermath = Aftermath(felt, self._panel)
        self._lay()

    def _lay(self) -> None:
        scene = self.scene
        self.felt.show_clickable(False)
        if self.aftermath is not None and isinstance(scene, AftermathScene):
            self.aftermath.lay(scene)
            return
        self._panel.show(None)
        if self.board is not None and isinstance(scene, BoardScene):
            self.board.lay(scene)
            self._preloader.start(_next_pictures(self.board, scene))
        elif self.lobby is not None and isinstance(scene, LobbyScene):
            self.lobby.lay(scene)

    def _click_for(self, event: tk.Event[tk.Canvas]) -> Action | None:
        scene, clicks, x, y = self.scene, self._clicks, event.x, event.y
        if self.board is not None and isinstance(scene, BoardScene) and not self.is_playing_action:
            action = self.board.action_at(scene, x, y)
            return None if action is None else partial(clicks.action, action)
        if self.lobby is not None and isinstance(scene, LobbyScene):
            layout = self.lobby.layout
            rung = layout.rung_at(x, y)
            if rung is not None and rung <= scene.rivals_beaten:
                return partial(clicks.rival, rung)
            if layout.team_box.contains(x, y):
                return clicks.team
            if layout.opponent_box.contains(x, y):
                return partial(clicks.opponent, event.x_root, event.y_root)
        return None

    def _on_click(self, event: tk.Event[tk.Canvas]) -> None:
        if is_blocked(self.felt):
            return
        self.felt.master.focus_set()
        if isinstance(self.scene, LobbyScene):
            self._is_pressed_in_lobby = True
        elif click := self._click_for(event):
            click()
        elif self.is_playing_action:
            self.felt.animator.finish()

    def _on_release(self, event: tk.Event[tk.Canvas]) -> None:
        """Handle lobby clicks on release, or a menu opened under the pointer would receive it."""
        was_pressed, self._is_pressed_in_lobby = self._is_pressed_in_lobby, False
        if was_pressed and isinstance(self.scene, LobbyScene) and (click := self._click_for(event)):
            click()

    def _on_pointer(self, event: tk.Event[tk.Canvas]) -> None:
        self.felt.show_clickable(self._click_for(event))
        self._point_at(event.x, event.y)

    def _point_at(self, x: int, y: int) -> None:
        if self.board and isinstance(self.scene, BoardScene) and not self.is_playing_action:
            self.board.point_at(self.scene, x, y)


def _differs_only_in_prompt(before: Scene | None, scene: Scene) -> bool:
    if before is None or isinstance(before, LobbyScene) or isinstance(scene, LobbyScene):
        return False
    return before._replace(prompt=scene.prompt) == scene


def _next_pictures(board: Board, scene: BoardScene) -> Iterator[object]:
    """Draw, between frames, the pictures that the next action may need."""
    width = board.layout.card
    for face in (face for player in scene.players for face in player.faces):
        yield from (prepare() for prepare in preparations(face.card, width))
        yield board.painter.face_photo(face, width, PLAIN)
    for face in filter(None, map(scene.fighter, (0, 1))):
        yield from (board.painter.face_photo(face, width, look) for look in (STRUCK, FALLEN))
        yield board.painter.face_photo(face, board.layout.small, FALLEN)
    for seat in (0, 1):
        if fighter := scene.fighter(seat):
            yield board.glowing_fighter(seat, fighter)
    first, second = scene.types
    ring = partial(board.painter.ring_photo, board.layout.ring_at, board.layout.ring)
    yield from (ring(face.card.type, second) for face in scene.players[0].faces)
    yield from (ring(first, face.card.type) for face in scene.players[1].faces)
    yield from (ring(*types) for types in ((first, None), (None, second)))
