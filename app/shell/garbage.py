"""When Python looks for objects that only a circle of references keeps alive."""

import gc
import tkinter as tk

from app.widgets.timer import Timer

_YOUNG_OBJECTS = 20_000  # Most objects here last, so frequent searches are wasted.
_NEVER = 2**31 - 1
_AWAY_MS = 1000


def collect_seldom() -> None:
    """Search only the young objects. Called before the window's code is loaded, it speeds that."""
    gc.set_threshold(_YOUNG_OBJECTS, _NEVER, _NEVER)


def collect_while_away(window: tk.Tk) -> None:
    """Search all the objects only while another program is in front.

    A full search visits every card, and Python would start one in the middle of a large edit.
    """
    collect_seldom()

    def collect() -> None:
        has_aged = gc.get_count()[1] > 0
        if has_aged and not window.tk.eval("focus"):
            gc.collect()

    timer = Timer(window, collect)
    window.bind_all("<FocusOut>", lambda _: timer.start(_AWAY_MS), add=True)
