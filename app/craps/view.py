"""The felt: shows the board that suits the game, and turns pointer and arrow keys into a spot."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterator
from functools import partial

from app.craps import spots
from app.craps.board import Board
from app.craps.casino_board import CasinoBoard
from app.craps.plain_board import PlainBoard
from app.craps.sitting import Sitting
from app.craps.spots import Spot
from app.shell.screen import Shell
from app.widgets.commands import IS_MAC
from app.widgets.felt import Felt
from app.widgets.timer import Timer

_MS_BETWEEN_PICTURES = 12
_ARROWS = {"<Left>": (-1, 0), "<Right>": (1, 0), "<Up>": (0, -1), "<Down>": (0, 1)}


class CrapsView:
    """A click calls `on_bet` and a right-click `on_take_back`, with `spot` set to where it was."""

    def __init__(
        self,
        parent: tk.Misc,
        shell: Shell,
        sitting: Sitting,
        on_bet: Callable[[], None],
        on_take_back: Callable[[], None],
    ) -> None:
        self._shell, self._sitting = shell, sitting
        self.felt = felt = Felt(parent, shell.preferences, self._draw)
        self.board: Board | None = None  # None until the felt has a size.
        self.spot: Spot | None = None
        self._to_prepare: Iterator[object] = iter(())
        self._preparer = Timer(felt, self._prepare_one)
        felt.bind("<Motion>", self._follow_pointer)
        for event in ("<Leave>", "<FocusOut>"):
            felt.bind(event, lambda _: self.mark(None))
        felt.bind("<Button-1>", partial(self._on_click, on_bet))
        for event in ("<<ContextMenu>>", *(["<Control-Button-1>"] if IS_MAC else [])):
            felt.bind(event, partial(self._on_click, on_take_back))
        felt.bind("<<TraverseIn>>", lambda _: self.mark(spots.PASS))
        for key, step in _ARROWS.items():
            for widget in (felt, parent):
                widget.bind(key, partial(self._on_arrow, step))

    @property
    def layout(self) -> CasinoBoard | None:
        """The board, if it takes bets."""
        return self.board if isinstance(self.board, CasinoBoard) else None

    def _draw(self) -> None:
        with_chips = self._sitting.table.with_chips
        kind = CasinoBoard if with_chips else PlainBoard
        self.board = kind(self.felt, self._shell.preferences.felt, self._sitting, self._shell.play)
        self.felt.configure(takefocus=with_chips)
        self.show()
        self._to_prepare = self.board.prepare()
        self._preparer.start(_MS_BETWEEN_PICTURES)

    def _prepare_one(self) -> None:
        """One picture at a time, so that no click has to wait for them all."""
        if next(self._to_prepare, None):
            self._preparer.start(_MS_BETWEEN_PICTURES)

    def show(self) -> None:
        """Bring the picture up to date at once."""
        if self.board:
            self.board.show()
            self.mark(self.spot)

    def mark(self, spot: Spot | None, problem: str = "") -> None:
        """Make `spot` the one that a bet goes to, and explain it."""
        self.spot = spot if self.layout else None
        is_open = self.spot and not self._sitting.refusal(
            self.spot.takes[self._sitting.table.point]
        )
        self.felt.show_clickable(is_open)
        if self.layout:
            self.layout.mark(spot, problem)

    def _follow_pointer(self, event: tk.Event[tk.Misc]) -> None:
        if self.layout:
            spot = spots.spot_at(*self.layout.scale.to_plan(event.x, event.y))
            if spot is not self.spot:
                self.mark(spot)

    def _on_click(self, action: Callable[[], None], event: tk.Event[tk.Misc]) -> None:
        self.felt.animator.finish()
        self._follow_pointer(event)
        if self.spot:
            self.felt.focus_set()
            action()

    def _on_arrow(self, step: tuple[int, int], _: tk.Event[tk.Misc]) -> None:
        self.mark(spots.neighbour(self.spot, *step) if self.spot else spots.PASS)
