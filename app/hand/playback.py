"""Plays, pauses and steps through operations that the model has already carried out."""

import tkinter as tk
from collections.abc import Callable, Sequence

from app.hand.scene import Scene, scenes_of
from app.widgets.tasks.timer import Timer
from model.hand.workbench import Operation

_SECONDS_TO_READ = 1.2
_SECONDS_IN_A_LONG_RUN = 0.6
_LONG_RUN = 16


class Playback:
    """A position among recorded steps. Calls `on_change` for each new scene and each pause."""

    def __init__(
        self, widget: tk.Misc, rate: Callable[[], float], on_change: Callable[[Scene], None]
    ) -> None:
        self._rate = rate
        self._on_change = on_change
        self._steps: list[Callable[[], Scene]] = []
        self._timer = Timer(widget, lambda: self._go(self.position + 1, keep_playing=True))
        self.scene = Scene(None)
        self.position = 0

    @property
    def length(self) -> int:
        """The number of steps; 0 for a still scene."""
        return len(self._steps)

    @property
    def is_playing(self) -> bool:
        """Whether playback advances automatically."""
        return self._timer.is_waiting

    def has_steps(self) -> bool:
        """Whether there is anything to play."""
        return self.length > 1

    def can_go_back(self) -> bool:
        """Whether a step lies before this one."""
        return self.position > 0

    def can_go_on(self) -> bool:
        """Whether a step lies after this one."""
        return self.position < self.length - 1

    def show_still(self, scene: Scene) -> None:
        """Drop the steps and show a still scene."""
        self._timer.cancel()
        self._steps, self.position, self.scene = [], 0, scene
        self._on_change(scene)

    def start(self, operations: Sequence[Operation], paused: bool) -> None:
        """Show operations from their first step; with animation off, their outcome."""
        self._steps = [scene for each in operations for scene in scenes_of(each)]
        if paused or self._rate():
            self._go(0, keep_playing=not paused)
        else:
            self.finish()

    def show_outcome(self, operations: Sequence[Operation], outcome: Scene) -> None:
        """Show a scene at once, as the last step after the operations that led to it."""
        self._steps = [scene for each in operations for scene in scenes_of(each)]
        self._steps.append(lambda: outcome)
        self.finish()

    def toggle(self) -> None:
        """Pause, go on, or at the end play again from the start."""
        if self.is_playing:
            self._timer.cancel()
            self._on_change(self.scene)
        else:
            self._go(self.position + 1 if self.can_go_on() else 0, keep_playing=True)

    def step(self, by: int) -> None:
        """Pause, a number of steps further on or back."""
        self._go(self.position + by)

    def rewind(self) -> None:
        """Pause at the first step."""
        self._go(0)

    def finish(self) -> None:
        """Skip to the last step."""
        self._go(self.length - 1)

    def _go(self, position: int, keep_playing: bool = False) -> None:
        self._timer.cancel()
        if not self._steps:
            return
        self.position = max(0, min(position, self.length - 1))
        self.scene = self._steps[self.position]()
        if keep_playing and self.can_go_on():
            is_quick = self.length > _LONG_RUN and not (self.scene.replaced or self.scene.lift)
            seconds = _SECONDS_IN_A_LONG_RUN if is_quick else _SECONDS_TO_READ
            # Play was asked for by name if animation is off, so it keeps the normal pace.
            self._timer.start(1000 * seconds / (self._rate() or 1))
        self._on_change(self.scene)
