"""A short explanation beside the pointer."""

import tkinter as tk
from collections.abc import Callable

from app.widgets import theme
from app.widgets.tasks.timer import Timer
from app.widgets.theme import px
from app.widgets.theme.growth import grown, grown_font

_DELAY_MS = 450


class Tooltip:
    """Shows `text` while the pointer rests on `widget`."""

    def __init__(self, widget: tk.Misc, text: str) -> None:
        self._text = text
        self._widget = widget
        self._label: tk.Label | None = None
        self._timer = Timer(widget, self._show)
        widget.bind("<Enter>", lambda _: self._timer.start(_DELAY_MS), add=True)
        for event in ("<Leave>", "<ButtonPress>", "<Unmap>", "<Destroy>"):
            widget.bind(event, lambda _: self._hide(), add=True)

    def _show(self) -> None:
        """Show the text near the pointer, kept inside the window."""
        self._hide()
        if not self._text:
            return
        window = self._widget.winfo_toplevel()
        label = self._label = tk.Label(window, text=self._text, justify="left")
        label.configure(font=grown_font(theme.SMALL), bg=theme.IVORY, fg=theme.INK)
        label.configure(padx=px(8), pady=px(4), wraplength=grown(280))
        x = window.winfo_pointerx() - window.winfo_rootx()
        y = window.winfo_pointery() - window.winfo_rooty()
        x = min(x + px(8), window.winfo_width() - label.winfo_reqwidth() - px(4))
        fits_below = y + px(24) + label.winfo_reqheight() < window.winfo_height()
        label.place(
            x=max(0, x), y=y + px(20) if fits_below else y - px(12) - label.winfo_reqheight()
        )

    def _hide(self) -> None:
        self._timer.cancel()
        if self._label is not None:
            self._label.destroy()
        self._label = None


class SpotTooltip(Tooltip):
    """Shows what `text_at` gives for the pointer's x and y in the widget, unless that is ""."""

    def __init__(self, widget: tk.Misc, text_at: Callable[[int, int], str]) -> None:
        super().__init__(widget, "")
        self._text_at = text_at
        widget.bind("<Motion>", self._on_motion, add=True)
        widget.bind("<Leave>", lambda _: self.forget(), add=True)

    def forget(self) -> None:
        """Hide it until the pointer moves, as what lay under the pointer has changed."""
        self._text = ""
        self._hide()

    def _on_motion(self, event: "tk.Event[tk.Misc]") -> None:
        if (text := self._text_at(event.x, event.y)) != self._text:
            self._hide()
            self._text = text
            self._timer.start(_DELAY_MS)
