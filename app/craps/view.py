"""The Craps screen's felt: it shows a drawing, and turns pointer and arrow keys into a spot."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Mapping
from functools import partial
from tkinter import ttk

from app.craps import layout
from app.craps.casino_drawing import CasinoDrawing
from app.craps.drawing import Drawing
from app.craps.layout import Spot
from app.craps.plain_drawing import PlainDrawing
from app.craps.state import CrapsState
from app.shell.preferences import Preferences
from app.widgets.canvas.felt import Felt
from app.widgets.tasks.idle import IdleTask
from model.craps.bet import Bet
from model.craps.records import RollRecord

_ARROWS = {"<Left>": (-1, 0), "<Right>": (1, 0), "<Up>": (0, -1), "<Down>": (0, 1)}


class CrapsView:
    """A click calls `on_bet` and a right-click `on_take_back`, with `spot` set to where it was."""

    def __init__(
        self,
        parent: tk.Misc,
        preferences: Preferences,
        play: Callable[[str], None],
        state: CrapsState,
        on_bet: Callable[[], None],
        on_take_back: Callable[[], None],
    ) -> None:
        self._state = state
        self.felt = felt = Felt(parent, preferences, self._draw, play)
        self.drawing: Drawing | None = None  # None until the felt has a size.
        self.spot: Spot | None = None
        self._dice_are_in_the_air = False
        self._preparing = IdleTask(felt)
        felt.bind("<Motion>", self._follow_pointer)
        for event in ("<Leave>", "<FocusOut>"):
            felt.bind(event, lambda _: self.mark(None))
        felt.bind("<Button-1>", partial(self._on_click, on_bet))
        felt.bind("<<ContextMenu>>", partial(self._on_click, on_take_back))
        felt.bind("<<TraverseIn>>", lambda _: self.mark(layout.PASS))
        for key, step in _ARROWS.items():
            for widget in (felt, parent):
                widget.bind(key, partial(self._on_arrow, step))

    @property
    def casino(self) -> CasinoDrawing | None:
        """The drawing, if it takes bets."""
        return self.drawing if isinstance(self.drawing, CasinoDrawing) else None

    def show(self) -> None:
        """Bring the picture up to date at once."""
        if self._state.table.with_chips != bool(self.casino):
            self.felt.redraw()
        elif self.drawing:
            self.drawing.show()
            self.mark(self.spot)

    def finish(self) -> None:
        """Cut any motion short."""
        self.felt.animator.finish()

    def finish_on_click(self, widget: tk.Misc) -> None:
        """Let a press on any button within `widget`, even a disabled one, end the motion."""
        for child in widget.children.values():
            if isinstance(child, ttk.Button | ttk.Radiobutton | ttk.Menubutton):
                child.bind("<Button-1>", lambda _: self.finish(), add=True)
            self.finish_on_click(child)

    def roll(self, record: RollRecord, on_landing: Callable[[], object]) -> None:
        """Throw the dice. The result stays hidden until `on_landing` is called."""

        def land() -> None:
            self._dice_are_in_the_air = False
            if self.casino and self.spot:  # The mark may have moved meanwhile.
                self.casino.outline(self.spot)
            on_landing()

        if self.drawing is None:
            land()
        else:
            self._dice_are_in_the_air = True
            self.drawing.roll(record, land)

    def move_chips(self, before: Mapping[Bet, int]) -> None:
        """Slide chips between the rack and the player's bets. `before` holds the earlier bets."""
        if self.casino:
            self.casino.move_chips(before)
            self.mark(self.spot)

    def mark(self, spot: Spot | None, problem: str = "") -> None:
        """Make `spot` the one that a bet goes to, and explain it."""
        self.spot = spot = spot if self.casino else None
        if self._dice_are_in_the_air:  # What is open, and what lies there, would tell the result.
            if self.casino:
                self.casino.mark(None)
            return
        state = self._state
        self.felt.show_clickable(spot and not state.refusal(spot.takes[state.table.point]))
        if self.casino:
            self.casino.mark(spot, problem)

    def _draw(self) -> None:
        with_chips = self._state.table.with_chips
        kind = CasinoDrawing if with_chips else PlainDrawing
        self.drawing = kind(self.felt, self._state)
        self.felt.configure(takefocus=with_chips)
        self.show()
        self._preparing.start(self.drawing.prepare())

    def _follow_pointer(self, event: tk.Event[tk.Misc]) -> None:
        if self.casino:
            spot = layout.spot_at(*self.casino.scale.from_pixel(event.x, event.y))
            if spot is not self.spot:
                self.mark(spot)

    def _on_click(self, action: Callable[[], None], event: tk.Event[tk.Misc]) -> None:
        self.finish()
        self._follow_pointer(event)
        if self.spot:
            self.felt.focus_set()
            action()

    def _on_arrow(self, step: tuple[int, int], _: tk.Event[tk.Misc]) -> None:
        self.finish()
        self.mark(layout.neighbour(self.spot, *step) if self.spot else layout.PASS)
