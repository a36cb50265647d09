"""A short explanation beside the pointer."""

from __future__ import annotations

import tkinter as tk

from app.widgets import theme
from app.widgets.theme import font, px
from app.widgets.timer import Timer

_DELAY_MS = 450


class Tooltip:
    """Shows `text` while the pointer rests on `widget`. Without a text, drive it with `show`."""

    def __init__(self, widget: tk.Misc, text: str = "") -> None:
        self.text = text
        self._widget = widget
        self._label: tk.Label | None = None
        self._timer = Timer(widget, lambda: self.show(self.text, *widget.winfo_pointerxy()))
        widget.bind("<Enter>", self._on_enter, add=True)
        for event in ("<Leave>", "<ButtonPress>", "<Unmap>", "<Destroy>"):
            widget.bind(event, lambda _: self.hide(), add=True)

    def show(self, text: str, x_root: int, y_root: int) -> None:
        """Show `text` near a point of the display, kept inside the window."""
        self.hide()
        window = self._widget.winfo_toplevel()
        label = self._label = tk.Label(window, text=text, font=font(theme.SMALL), justify="left")
        label.configure(bg=theme.IVORY, fg=theme.INK, padx=px(8), pady=px(4), wraplength=px(280))
        x, y = x_root - window.winfo_rootx(), y_root - window.winfo_rooty()
        x = min(x + px(8), window.winfo_width() - label.winfo_reqwidth() - px(4))
        fits_below = y + px(24) + label.winfo_reqheight() < window.winfo_height()
        label.place(
            x=max(0, x), y=y + px(20) if fits_below else y - px(12) - label.winfo_reqheight()
        )

    def hide(self) -> None:
        self._timer.cancel()
        if self._label is not None:
            self._label.destroy()
        self._label = None

    def _on_enter(self, _: tk.Event[tk.Misc]) -> None:
        if self.text:
            self.hide()
            self._timer.start(_DELAY_MS)
