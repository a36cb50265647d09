"""The Duel screen's felt: shows the lobby or the board, and plays each action out."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterator
from functools import partial

from app.art.trading.face import preparations
from app.duel.art import FALLEN, PLAIN, STRUCK
from app.duel.board import Board
from app.duel.lobby import LobbyBoard
from app.duel.motions import action_motion, ending_motion
from app.duel.scene import BoardScene, LobbyScene
from app.shell.preferences import Preferences
from app.widgets.commands import Action
from app.widgets.felt import Felt
from app.widgets.idle import IdleTask
from app.widgets.photos import PhotoCache
from model.duel.game import Record

# The large faces and rings that a duel needs would cover the felt about three times.
_FELTS_CACHED, _LEAST_PIXELS = 4, 4_000_000


class DuelView:
    """The callbacks hear of a click on a card that may come in, on a rival, and on the team."""

    def __init__(
        self,
        parent: tk.Misc,
        preferences: Preferences,
        play: Callable[[str], None],
        *,
        on_reserve: Callable[[int], object],
        on_rival: Callable[[int], object],
        on_team: Action,
    ) -> None:
        self.felt = Felt(parent, preferences, self._draw, play)
        self.scene: BoardScene | LobbyScene | None = None
        self.board: Board | None = None
        self.lobby: LobbyBoard | None = None
        self.is_playing_action = False
        self._on_reserve, self._on_rival, self._on_team = on_reserve, on_rival, on_team
        self._preloader = IdleTask(self.felt)
        self.felt.bind("<Button-1>", self._on_click)
        self.felt.bind("<Motion>", self._on_pointer)
        self.felt.bind("<Leave>", lambda _: self._show_close_up(None))

    def show(self, scene: BoardScene | LobbyScene) -> None:
        """Show a scene with no motion."""
        if scene == self.scene:
            return
        before, self.scene = self.scene, scene
        if (
            self.board
            and isinstance(scene, BoardScene)
            and _with_prompt(before, scene.prompt) == scene
        ):
            self.board.say(scene.event, scene.prompt)  # The winner's stars fly on.
            return
        self.felt.animator.finish()
        self._lay()

    def play(self, record: Record, then: Action) -> None:
        """Play out an action on the board that is shown. `then` is to show what follows."""

        def end() -> None:
            self.is_playing_action, self.scene = False, None
            then()

        if self.board is None or not isinstance(self.scene, BoardScene):
            end()
            return
        self.felt.animator.finish()
        self._show_close_up(None)
        self.is_playing_action = True
        self.felt.animator.play(action_motion(self.board, self.scene, record), end)

    def celebrate(self, is_defeat: bool) -> None:
        if self.board is not None and isinstance(self.scene, BoardScene):
            self.felt.animator.play(ending_motion(self.board, self.scene, is_defeat))

    def _draw(self) -> None:
        felt = self.felt
        felt.photos = PhotoCache(felt, max(_LEAST_PIXELS, _FELTS_CACHED * felt.width * felt.height))
        self.board, self.lobby = Board(felt), LobbyBoard(felt)
        self._lay()

    def _lay(self) -> None:
        self.felt.show_clickable(False)
        if self.board is not None and isinstance(self.scene, BoardScene):
            self.board.lay(self.scene)
            self._preloader.start(_next_pictures(self.board, self.scene))
        elif self.lobby is not None and isinstance(self.scene, LobbyScene):
            self.lobby.lay(self.scene)

    def _action_at(self, x: int, y: int) -> Action | None:
        scene = self.scene
        if self.board is not None and isinstance(scene, BoardScene) and not self.is_playing_action:
            seat, at = self.board.layout.reserve_at(x, y) or (None, 0)
            if seat == scene.position.seat and at in scene.offered:
                return partial(self._on_reserve, at)
        if self.lobby is not None and isinstance(scene, LobbyScene):
            rung = self.lobby.layout.rung_at(x, y)
            if rung is not None and rung <= scene.rivals_beaten:
                return partial(self._on_rival, rung)
            if self.lobby.is_on_team(scene, x, y):
                return self._on_team
        return None

    def _on_click(self, event: tk.Event[tk.Canvas]) -> None:
        if action := self._action_at(event.x, event.y):
            action()
        elif self.is_playing_action:
            self.felt.animator.finish()

    def _on_pointer(self, event: tk.Event[tk.Canvas]) -> None:
        self.felt.show_clickable(self._action_at(event.x, event.y))
        if self.board is not None:
            self._show_close_up(self.board.layout.reserve_at(event.x, event.y))

    def _show_close_up(self, place: tuple[int, int] | None) -> None:
        if (
            self.board is not None
            and isinstance(self.scene, BoardScene)
            and not self.is_playing_action
        ):
            self.board.show_close_up(self.scene, place)


def _with_prompt(scene: BoardScene | LobbyScene | None, prompt: str) -> BoardScene | None:
    return scene._replace(prompt=prompt) if isinstance(scene, BoardScene) else None


def _next_pictures(board: Board, scene: BoardScene) -> Iterator[object]:
    """Draw, between frames, the pictures that the next action may need."""
    width = board.layout.card
    for face in (face for player in scene.players for face in player.faces):
        yield from (prepare() for prepare in preparations(face.card, width))
        yield board.painter.face_photo(face, width, PLAIN)
    for face in filter(None, map(scene.fighter, (0, 1))):
        yield from (board.painter.face_photo(face, width, look) for look in (STRUCK, FALLEN))
        yield board.painter.face_photo(face, board.layout.small, FALLEN)
    first, second = scene.types
    for face in scene.players[0].faces:
        yield board.painter.ring_photo(board.layout.ring, face.card.type, second)
    for face in scene.players[1].faces:
        yield board.painter.ring_photo(board.layout.ring, first, face.card.type)
    for types in (first, None), (None, second):
        yield board.painter.ring_photo(board.layout.ring, *types)
