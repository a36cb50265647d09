"""Playing on without clicks."""

import tkinter as tk
from collections.abc import Callable

from app.widgets.dialogs.modal import CommandTimer

_MS_PER_ROUND = 1200
_MS_PER_WAR = 2800


class Autoplay:
    """Calls `step` once after each `wait`, while running. Calls `on_change` on start and pause."""

    def __init__(
        self, widget: tk.Misc, step: Callable[[], None], on_change: Callable[[], None]
    ) -> None:
        self.is_running = False
        self._step = step
        self._on_change = on_change
        self._timer = CommandTimer(widget, step)

    def toggle(self) -> None:
        if self.is_running:
            self.pause()
        else:
            self.is_running = True
            self._on_change()
            self._step()

    def pause(self) -> None:
        self._timer.cancel()
        if self.is_running:
            self.is_running = False
            self._on_change()

    def wait(self, is_war: bool, speed: int) -> None:
        """If running, schedule the next step, after a pause long enough to see this round."""
        if self.is_running:
            self._timer.start((_MS_PER_WAR if is_war else _MS_PER_ROUND) / speed)
