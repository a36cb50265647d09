"""Playing on without clicks."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk

from app.widgets.commands import Command, CommandMenu, set_enabled
from app.widgets.theme import px
from app.widgets.timer import Timer

SPEEDS = (1, 2, 4, 8, 16)

_MS_PER_ROUND = 1200
_MS_PER_WAR = 2400


class Autoplay(ttk.Frame):
    """The Autoplay button with its speed. While it runs it calls `step`, once per `wait`."""

    def __init__(self, parent: tk.Misc, step: Callable[[], None]) -> None:
        super().__init__(parent)
        self.is_running = False
        self._step = step
        self._timer = Timer(self, step)
        self._button = ttk.Button(self, text="Autoplay", command=self.toggle)
        self._chooser = ttk.Menubutton(self)
        self._chooser.configure(menu=CommandMenu(self._chooser, self.speed_commands))
        self.columnconfigure(0, minsize=px(88))
        self.columnconfigure(1, minsize=px(68))
        self._button.grid(row=0, column=0, sticky="nsew")
        self._chooser.grid(row=0, column=1, sticky="nsew", padx=(px(2), 0))
        self.set_speed(SPEEDS[0])

    @property
    def label(self) -> str:
        return "Pause" if self.is_running else "Autoplay"

    def toggle(self) -> None:
        if self.is_running:
            self.pause()
        else:
            self._set_running(True)
            self._step()

    def pause(self) -> None:
        self._timer.cancel()
        self._set_running(False)

    def wait(self, is_war: bool) -> None:
        """A round has been played: if running, leave it time to be seen before the next."""
        if self.is_running:
            self._timer.start((_MS_PER_WAR if is_war else _MS_PER_ROUND) / self.speed)

    def allow(self, allowed: bool) -> None:
        set_enabled(self._button, allowed)
        if not allowed:
            self.pause()

    def set_speed(self, speed: int) -> None:
        self.speed = min(max(speed, SPEEDS[0]), SPEEDS[-1])
        self._chooser.configure(text=f"{self.speed}×")

    def speed_commands(self) -> Sequence[Command]:
        def choice(speed: int) -> Command:
            choose = partial(self.set_speed, speed)
            return Command("Game", f"{speed}×", choose, checked=lambda: self.speed == speed)

        return [choice(speed) for speed in SPEEDS]

    def _set_running(self, is_running: bool) -> None:
        self.is_running = is_running
        self._button.configure(text=self.label)
