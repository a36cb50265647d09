"""Chips: small round toggles, outlined while they are off and gold while they are on."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk
from typing import Any

from PIL import ImageTk

from app.art.shapes import flattened, rounded_box
from app.widgets import theme
from app.widgets.theme import px

_STYLE = "Chip.Toolbutton"
_HEIGHT = 30
# A state, then the fill, the outline and its thickness. The first match wins.
_LOOKS = (
    ("selected focus", theme.GOLD, theme.IVORY, 3),
    ("selected active", theme.GOLD_BRIGHT, theme.GOLD_BRIGHT, 1),
    ("selected", theme.GOLD, theme.GOLD, 1),
    ("focus", theme.HOVER, theme.GOLD, 2),
    ("active", theme.HOVER, theme.MUTED, 1),
    ("", theme.RAISED, theme.DISABLED, 1),
)


class Chips:
    """Makes chips. There is one to a window, and it must be kept: it holds their pictures."""

    def __init__(self, widget: tk.Misc) -> None:
        radius = px(_HEIGHT) // 2
        boxes = (
            rounded_box(px(120), 2 * radius + 1, radius, fill, outline, px(thickness))
            for _, fill, outline, thickness in _LOOKS
        )
        self._pills = [
            ImageTk.PhotoImage(flattened(box, theme.PANEL), master=widget) for box in boxes
        ]
        *special, (usual,) = [
            (*look[0].split(), pill) for look, pill in zip(_LOOKS, self._pills, strict=True)
        ]
        style: Any = ttk.Style(widget)
        shape = {"border": radius, "padding": (px(6), 0), "width": 2 * radius, "sticky": "ew"}
        style.element_create("Chip.pill", "image", usual, *special, **shape)
        content: Any = ("Button.padding", {"children": [("Button.label", {})]})
        style.layout(_STYLE, [("Chip.pill", {"children": [content]})])
        style.configure(_STYLE, padding=(px(6), 0), foreground=theme.IVORY)
        style.map(_STYLE, foreground=[("selected", theme.INK)])

    def make(
        self, parent: tk.Misc, text: str, is_on: tk.BooleanVar, action: Callable[[], None]
    ) -> ttk.Checkbutton:
        return ttk.Checkbutton(parent, text=text, variable=is_on, command=action, style=_STYLE)
