"""Work that is done between events, a piece at a time."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable

from app.widgets.timer import Timer

Chore = Callable[[], object]


class Chores:
    """Lets short pieces of work take turns, with a look at the event queue after each.

    With a timer each, Tk would run all that are due in one go, and their times would add up.
    """

    def __init__(self, widget: tk.Misc) -> None:
        self._waiting: dict[Chore, None] = {}
        self._timer = Timer(widget, self._do_next)

    def __contains__(self, chore: Chore) -> bool:
        return chore in self._waiting

    def add(self, chore: Chore) -> None:
        """Do it once, in its turn. A chore with more to do adds itself again."""
        self._waiting[chore] = None
        self._timer.ensure(1)

    def drop(self, chore: Chore) -> None:
        self._waiting.pop(chore, None)

    def _do_next(self) -> None:
        if not self._waiting:
            return
        chore = next(iter(self._waiting))
        self.drop(chore)
        try:
            chore()
        finally:
            if self._waiting:
                self._timer.start(1)
