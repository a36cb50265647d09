"""The War screen's table, which catches up with the game."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from app.shell.screen import Shell
from app.war.board import Board
from app.war.layout import Layout
from app.war.moment import RESULT, Moment, Scene
from app.war.scoreboard import write_moment, write_names
from app.war.timer import Timer
from app.widgets.animation import Motion, call, pause, sequence, together
from app.widgets.table import Table
from model.cards import Card

if TYPE_CHECKING:
    from app.war.motions import Motions

_SECONDS_ON_SHOW = 1.1
_SECONDS_BETWEEN_PRELOADS = 0.05


class WarView:
    """A turned pair stays on show for a moment, and is swept away then or with the next click."""

    def __init__(
        self, parent: tk.Misc, shell: Shell, moment: Moment, on_pile: Callable[[], None]
    ) -> None:
        self.table = Table(parent, shell.preferences, self._draw)
        self.moment = moment
        self.board: Board | None = None
        self._shell = shell
        self._on_pile = on_pile
        self._scene = self._at_rest(moment)
        self._sweeper = Timer(self.table, self._sweep)
        self._preloader = Timer(self.table, self._preload_one)
        self._to_preload: list[Card] = []
        # Bound to the canvas, not to the pile: a card in flight would swallow a quick click.
        self.table.bind("<Button-1>", self._on_click)
        self.table.bind("<Motion>", self._on_hover)

    def show(self, moment: Moment) -> None:
        """Jump to a moment."""
        self._stop()
        self.moment, self._scene = moment, self._at_rest(moment)
        self.table.redraw()

    def deal(self, moment: Moment) -> None:
        self.show(moment)
        self._play(lambda motions: motions.deal(moment.settled))

    def take_back(self, moment: Moment, cards: Sequence[Card]) -> None:
        self.show(moment)
        self._play(lambda motions: motions.take_back([card.code for card in cards]))

    def celebrate(self, moment: Moment) -> None:
        self.show(moment)
        self._play(lambda motions: motions.celebrate(moment.settled))

    def turn(self, moment: Moment, tempo: float = 1) -> None:
        """Play out the round that led to `moment`, at `tempo` times the usual speed."""
        self._stop()
        lying, before = self._scene, self.moment.settled
        is_last = moment.settled.banner == RESULT
        self.moment, self._scene = moment, moment.settled if is_last else moment.lying
        if self.board is None:
            return
        board = self.board
        write_moment(self.table, board.layout, moment)

        def round_of(motions: Motions) -> Motion:
            clearing = () if lying.taker is None else motions.sweep(lying, before)
            motion = _hurried(together(clearing, motions.turn(before, moment)), tempo)
            if not is_last:
                return motion
            return sequence(
                motion,
                call(lambda: board.lay(moment.lying)),
                pause(_SECONDS_ON_SHOW / 2),
                () if moment.lying.taker is None else motions.sweep(moment.lying, moment.settled),
                motions.celebrate(moment.settled),
            )

        self._play(round_of)

    def preload(self, cards: Sequence[Card]) -> None:
        """Scale these faces while nothing moves, so that no frame has to wait for them."""
        self._to_preload = list(cards)
        self._preloader.start(_SECONDS_BETWEEN_PRELOADS)

    def _at_rest(self, moment: Moment) -> Scene:
        # Without animation the pair has no moment on show, so it stays until the next one.
        is_swept = self._shell.preferences.animation_rate or moment.settled.banner
        return moment.settled if is_swept else moment.lying

    def _stop(self) -> None:
        self.table.animator.finish()
        self._sweeper.cancel()

    def _play(self, make: Callable[[Motions], Motion]) -> None:
        from app.war.motions import Motions  # The first view has no motion.

        if self.board is not None:
            self.table.animator.play(make(Motions(self.board, self._shell.play)), self._land)

    def _land(self) -> None:
        assert self.board is not None
        self.board.lay(self._scene)
        self._preloader.start(0)
        if self._scene != self.moment.settled and (rate := self._shell.preferences.animation_rate):
            self._sweeper.start(_SECONDS_ON_SHOW / rate)

    def _sweep(self) -> None:
        lying, self._scene = self._scene, self.moment.settled
        self._play(lambda motions: motions.sweep(lying, self._scene))

    def _preload_one(self) -> None:
        if self._to_preload and self.board is not None and not self.table.animator.is_playing:
            self.table.card(self._to_preload.pop(0).code, self.board.layout.card)
            self._preloader.start(0.005)

    def _draw(self) -> None:
        layout = Layout(self.table.width, self.table.height, self.moment.is_classic)
        self.board = Board(self.table, layout, self._scene)
        write_names(self.table, layout, self.moment.names)
        write_moment(self.table, layout, self.moment)

    def _is_on_a_pile(self, event: tk.Event[tk.Canvas]) -> bool:
        return self.board is not None and self.board.layout.is_on_a_pile(event.x, event.y)

    def _on_click(self, event: tk.Event[tk.Canvas]) -> None:
        self.table.master.focus_set()
        if self._is_on_a_pile(event):
            self._on_pile()

    def _on_hover(self, event: tk.Event[tk.Canvas]) -> None:
        is_live = self._is_on_a_pile(event) and self.moment.settled.banner != RESULT
        cursor = "hand2" if is_live else ""
        if self.table["cursor"] != cursor:  # Configuring a canvas repaints all of it.
            self.table.configure(cursor=cursor)


def _hurried(motion: Motion, tempo: float) -> Motion:
    # Exact for the tempos in use, which are powers of two, so tracks keep their order.
    return tuple(
        track._replace(start=track.start / tempo, seconds=track.seconds / tempo) for track in motion
    )
