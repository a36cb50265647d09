"""The War screen's felt: shows a snapshot of the game, and moves the cards to the next."""

import tkinter as tk
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext

from app.art.cards import BACK
from app.shell.preferences import Preferences
from app.war.board import Board
from app.war.layout import Layout
from app.war.motions import Motions
from app.war.scoreboard import write_names, write_status
from app.war.snapshot import Scene, Snapshot
from app.widgets.animation import Motion
from app.widgets.felt import Felt
from app.widgets.idle import IdleTask
from app.widgets.timer import Timer
from model.cards import Card
from model.war import WarGame

_MS_BEFORE_SWEEP = 1100
_ROUNDS_PRELOADED = 2


class WarView:
    """A turned pair is swept to its taker after a pause, or with the next click.

    `on_click` hears of a click on an unplayed pile.
    """

    def __init__(
        self,
        parent: tk.Misc,
        preferences: Preferences,
        play: Callable[[str], None],
        snapshot: Snapshot,
        on_click: Callable[[], None],
    ) -> None:
        self.felt = Felt(parent, preferences, self._draw, play)
        self.snapshot = snapshot
        self.board: Board | None = None
        self._scene = self._at_rest(snapshot)
        self._sweeper = Timer(self.felt, self._sweep)
        self._preloader = IdleTask(self.felt)
        self.felt.bind_click(self._can_turn_at, on_click)

    def show(self, snapshot: Snapshot) -> None:
        """Show a snapshot with no motion."""
        self._move_to(snapshot, self._at_rest(snapshot), lambda _: ())

    def deal(self, snapshot: Snapshot) -> None:
        self._move_to(snapshot, snapshot.swept, lambda motions: motions.deal(snapshot.swept))

    def take_back(self, snapshot: Snapshot, cards: Sequence[Card]) -> None:
        self._move_to(snapshot, self._at_rest(snapshot), lambda motions: motions.take_back(cards))

    def celebrate(self, snapshot: Snapshot) -> None:
        self._move_to(snapshot, snapshot.swept, lambda motions: motions.celebrate(snapshot.swept))

    def turn(self, snapshot: Snapshot, speed: float = 1) -> None:
        """Play out the round that led to `snapshot`, `speed` times as fast as usual."""
        unswept, before = self._scene, self.snapshot.swept
        end = snapshot.swept if snapshot.is_end else snapshot.unswept
        self._move_to(
            snapshot, end, lambda motions: motions.round(unswept, before, snapshot, speed), unswept
        )

    def preload(self, game: WarGame) -> None:
        """Scale the cards that are being turned, and those that come next, between frames."""
        self._preloader.start(self._scaling(game))

    def _scaling(self, game: WarGame) -> Iterator[object]:
        scene = self.snapshot.swept
        pairs = [played.cards for played in game.rounds[-1:]]
        first, second = (player.peek(_ROUNDS_PRELOADED) for player in game.players)
        pairs += zip(first, second, strict=False)
        faces = [*(card.code for pair in pairs for card in pair), *scene.best_cards]
        piles = [*scene.winnings, *(max(0, count - 1) for count in scene.unplayed)]
        for code, count in [(code, 1) for code in faces] + [(BACK, count) for count in piles]:
            if self.board is not None:
                yield self.felt.card(code, self.board.layout.card, count)

    def _at_rest(self, snapshot: Snapshot) -> Scene:
        # Without animation the pair would never be seen, so it stays until the next round.
        is_swept = self.felt.preferences.animation_rate or snapshot.is_end
        return snapshot.swept if is_swept else snapshot.unswept

    def _move_to(
        self,
        snapshot: Snapshot,
        end: Scene,
        motion: Callable[[Motions], Motion],
        start: Scene | None = None,
    ) -> None:
        """Cut short what is moving, write the words at once, and move the cards on to `end`."""
        if (snapshot.names, snapshot.is_classic) != (self.snapshot.names, self.snapshot.is_classic):
            self.felt.animator.finish()
            self.snapshot, self._scene = snapshot, end
            self.felt.redraw()
        with nullcontext() if self.board is None else self.board.deferring():
            self.felt.animator.finish()
            self._sweeper.cancel()
            self.snapshot, self._scene = snapshot, end
            if self.board is not None:
                write_status(self.felt, self.board.layout, snapshot)
                self.board.lay(start or end)
                self.felt.animator.play(motion(Motions(self.board)), self._on_motion_end)

    def _on_motion_end(self) -> None:
        assert self.board is not None
        self.board.lay(self._scene)
        if self._scene != self.snapshot.swept and (rate := self.felt.preferences.animation_rate):
            self._sweeper.ensure(_MS_BEFORE_SWEEP / rate)

    def _sweep(self) -> None:
        unswept, swept = self._scene, self.snapshot.swept
        self._move_to(self.snapshot, swept, lambda motions: motions.sweep(unswept, swept), unswept)

    def _draw(self) -> None:
        layout = Layout(self.felt.width, self.felt.height, self.snapshot.is_classic)
        self.board = Board(self.felt, layout, self._scene)
        write_names(self.felt, layout, self.snapshot.names)
        write_status(self.felt, layout, self.snapshot)

    def _can_turn_at(self, x: int, y: int) -> bool:
        is_on_a_pile = self.board is not None and self.board.layout.is_on_a_pile(x, y)
        return is_on_a_pile and not self.snapshot.is_end
