"""Changes a widget only if it differs, since configuring one repaints it in any case."""

import tkinter as tk
from tkinter import ttk


def set_text(label: ttk.Label, text: str, ink: str = "") -> None:
    """Set a label's text and colour. Without an `ink`, the style's colour is used."""
    if (str(label["text"]), str(label["foreground"])) != (text, ink):
        label.configure(text=text, foreground=ink)


def set_gridded(widget: tk.Widget, is_shown: bool) -> None:
    """Show or hide a widget that has its place in a grid."""
    if is_shown != bool(widget.winfo_manager()):
        (widget.grid if is_shown else widget.grid_remove)()
