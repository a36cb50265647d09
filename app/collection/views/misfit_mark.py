"""The mark of a cell that does not fit its column, for those who cannot tell its colour."""

import tkinter as tk

from app.widgets import theme
from app.widgets.theme.growth import grown

_SIDE = 7


def draw_misfit_mark(canvas: tk.Canvas, right: int, top: int) -> None:
    """A small triangle in a cell's upper right corner."""
    side = grown(_SIDE)
    canvas.create_polygon(right - side, top, right, top, right, top + side, fill=theme.BAD)
