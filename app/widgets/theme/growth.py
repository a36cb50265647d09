"""Text and spacing that grow with the window, in a few steps.

Every ttk label, button and field grows by itself. For anything else, use `growing_font` for its
text, and set its lengths with `grown` in a function given to `on_growth`.
"""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable

from app.widgets import theme
from app.widgets.tasks.timer import on_destroy
from app.widgets.theme import px

_STEPS = (1.2, 1.4, 1.8)
_ROOM = 1300, 680  # A step is taken once a layout of this size still fits, enlarged by it.

_factor = 1.0
_listeners: dict[tk.Misc, list[Callable[[], object]]] = {}


def factor_for(width: int, height: int) -> float:
    """How much larger things are in a window of this many pixels."""
    fitting = min(width / px(_ROOM[0]), height / px(_ROOM[1]))
    return max((step for step in _STEPS if step <= fitting), default=1.0)


def follow_size(width: int, height: int) -> None:
    """Choose the growth step for this window size, and notify the listeners if it changed."""
    global _factor
    if (factor := factor_for(width, height)) != _factor:
        _factor = factor
        for listener in [each for group in _listeners.values() for each in group]:
            listener()


def grown(points: float) -> int:
    """Like `px`, at the current step."""
    return px(points * _factor)


def grown_font(points: float = theme.BODY, bold: bool = False) -> theme.Font:
    """Like `font`, at the current step. It stays that size, as a `Ruler` needs."""
    return theme.pixel_font(grown(points), bold)


def growing_font(widget: tk.Misc, points: float = theme.BODY, bold: bool = False) -> str:
    """The name of a font that changes size at each step, wherever it is in use."""
    name = f"Growing{points}{'Bold' if bold else ''}"
    if name not in widget.tk.splitlist(widget.tk.call("font", "names")):
        widget.tk.call("font", "create", name)
        grow_named_font(widget, name, points, bold)
    return name


def grow_named_font(widget: tk.Misc, name: str, points: float, bold: bool = False) -> None:
    """Make one of Tk's named fonts the app's typeface, and keep it at the current step."""
    root = widget.nametowidget(".")

    def resize() -> None:
        family, size, weight = grown_font(points, bold)
        root.tk.call("font", "configure", name, "-family", family, "-size", size, "-weight", weight)

    on_growth(root, resize)


def on_growth(widget: tk.Misc, action: Callable[[], object]) -> None:
    """Call `action` now, and after each step for as long as `widget` exists."""
    if widget not in _listeners:
        on_destroy(widget, lambda: _listeners.pop(widget, None))
    _listeners.setdefault(widget, []).append(action)
    action()
