"""The War screen's table, which catches up with the game."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from typing import TYPE_CHECKING

from app.art.cards import BACK
from app.shell.screen import Shell
from app.war.board import Board
from app.war.layout import Layout
from app.war.moment import Moment, Scene
from app.war.scoreboard import write_moment, write_names
from app.widgets.animation import Motion
from app.widgets.felt import Felt
from app.widgets.timer import Timer
from model.cards import Card

if TYPE_CHECKING:
    from app.war.motions import Motions

_MS_ON_SHOW = 1100
_MS_BETWEEN_PRELOADS = 12


class WarView:
    """A turned pair stays on show for a moment, and is swept away then or with the next click."""

    def __init__(
        self, parent: tk.Misc, shell: Shell, moment: Moment, on_pile: Callable[[], None]
    ) -> None:
        self.table = Felt(parent, shell.preferences, self._draw)
        self.moment = moment
        self.board: Board | None = None
        self._shell = shell
        self._on_pile = on_pile
        self._scene = self._at_rest(moment)
        self._sweeper = Timer(self.table, self._sweep)
        self._preloader = Timer(self.table, self._preload_one)
        self._to_preload: list[tuple[str, int]] = []
        # Bound to the canvas, not to the pile: a card in flight would swallow a quick click.
        self.table.bind("<Button-1>", self._on_click)
        self.table.bind("<Motion>", self._on_hover)

    def show(self, moment: Moment) -> None:
        """Jump to a moment."""
        self._go(moment, self._at_rest(moment), lambda _: ())

    def deal(self, moment: Moment) -> None:
        self._go(moment, moment.settled, lambda motions: motions.deal(moment.settled))

    def take_back(self, moment: Moment, cards: Sequence[Card]) -> None:
        self._go(moment, self._at_rest(moment), lambda motions: motions.take_back(cards))

    def celebrate(self, moment: Moment) -> None:
        self._go(moment, moment.settled, lambda motions: motions.celebrate(moment.settled))

    def turn(self, moment: Moment, tempo: float = 1) -> None:
        """Play out the round that led to `moment`, at `tempo` times the usual speed."""
        lying, before = self._scene, self.moment.settled
        end = moment.settled if moment.is_end else moment.lying
        self._go(moment, end, lambda motions: motions.round(lying, before, moment, tempo), lying)

    def preload(self, cards: Sequence[Card]) -> None:
        """Scale these faces and the next piles one by one between frames, not within one."""
        scene = self.moment.settled
        faces = [*(card.code for card in cards), *scene.trophy]
        piles = [*scene.winnings, *(max(0, count - 1) for count in scene.unplayed)]
        self._to_preload = [(code, 1) for code in faces] + [(BACK, count) for count in piles]
        self._preloader.ensure(_MS_BETWEEN_PRELOADS)

    def _at_rest(self, moment: Moment) -> Scene:
        # Without animation the pair has no moment on show, so it stays until the next one.
        is_swept = self._shell.preferences.animation_rate or moment.is_end
        return moment.settled if is_swept else moment.lying

    def _go(
        self,
        moment: Moment,
        end: Scene,
        motion: Callable[[Motions], Motion],
        start: Scene | None = None,
    ) -> None:
        """Cut short what is moving, write the words at once, and move the cards on to `end`."""
        from app.war.motions import Motions  # The first view has no motion.

        if (moment.names, moment.is_classic) != (self.moment.names, self.moment.is_classic):
            self.table.animator.finish()
            self.moment, self._scene = moment, end
            self.table.redraw()
        with nullcontext() if self.board is None else self.board.deferring():
            self.table.animator.finish()
            self._sweeper.cancel()
            self.moment, self._scene = moment, end
            if self.board is not None:
                write_moment(self.table, self.board.layout, moment)
                self.board.lay(start or end)
                self.table.animator.play(motion(Motions(self.board, self._shell.play)), self._land)

    def _land(self) -> None:
        assert self.board is not None
        self.board.lay(self._scene)
        if self._scene != self.moment.settled and (rate := self._shell.preferences.animation_rate):
            self._sweeper.ensure(_MS_ON_SHOW / rate)

    def _sweep(self) -> None:
        lying, settled = self._scene, self.moment.settled
        self._go(self.moment, settled, lambda motions: motions.sweep(lying, settled), lying)

    def _preload_one(self) -> None:
        if self._to_preload and self.board is not None:
            code, count = self._to_preload.pop(0)
            self.table.card(code, self.board.layout.card, count)
            self._preloader.ensure(_MS_BETWEEN_PRELOADS)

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
        self.table.show_clickable(self._is_on_a_pile(event) and not self.moment.is_end)
