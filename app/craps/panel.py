"""What the panels under the felt have in common."""

import tkinter as tk
from tkinter import ttk

from app.widgets import theme
from app.widgets.theme import px
from app.widgets.theme.growth import growing_font


class Panel(ttk.Frame):
    """A heading with a figure beside it, over one widget."""

    def __init__(self, parent: tk.Misc, heading: str = "") -> None:
        super().__init__(parent)
        self.heading = ttk.Label(self, text=heading, font=growing_font(self, theme.SMALL, True))
        self.heading.grid(sticky="w")
        self.figure = ttk.Label(self, style="Small.TLabel")
        self.figure.grid(row=0, column=1, sticky="e")
        self.columnconfigure(1, weight=1)
        self.rowconfigure(1, weight=1)
        self.grid_propagate(False)

    def hold(self, widget: tk.Widget) -> None:
        widget.grid(row=1, columnspan=2, sticky="nsew", pady=(px(2), 0))
