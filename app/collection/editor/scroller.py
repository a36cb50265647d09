"""A frame that scrolls when it is too tall, and keeps the focused widget in view."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from app.widgets.scrolling import AutoScrollbar, bind_wheel
from app.widgets.theme import px

_LINE = 40


class Scroller(ttk.Frame):
    """Put the widgets in `content`. It listens to its whole window, so a dialog can have one.

    The content is placed rather than put on a canvas, which would map it only once it is painted:
    too late to take the focus, and the first keys, when the dialog opens.
    """

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self._offset = 0
        self._port = ttk.Frame(self)
        self.content = ttk.Frame(self._port)
        self.content.place(relwidth=1)
        self._scrollbar = AutoScrollbar(self, command=self._on_scrollbar, takefocus=False)
        self._port.grid(row=0, column=0, sticky="nsew")
        self._scrollbar.grid(row=0, column=1, sticky="ns", padx=(px(8), 0))
        self.grid_propagate(False)
        self.rowconfigure(0, weight=1)
        self.columnconfigure(0, weight=1)
        for widget in (self._port, self.content):
            widget.bind("<Configure>", lambda _: self._scroll_by(0))
        window = self.winfo_toplevel()
        window.bind("<FocusIn>", lambda event: self.reveal(event.widget), add=True)
        bind_wheel(window, self._scroll_by)

    def reveal(self, widget: tk.Misc) -> None:
        """Bring a widget of the content into view, with the line for its error."""
        if not str(widget).startswith(f"{self.content}.") or widget.winfo_children():
            return
        self.update_idletasks()
        top = widget.winfo_rooty() - self._port.winfo_rooty()
        overhang = top + widget.winfo_height() + px(_LINE) - self._port.winfo_height()
        self._scroll_by(min(top - px(8), max(0, overhang)))

    def _scroll_by(self, pixels: float) -> None:
        room, height = self._port.winfo_height(), self.content.winfo_reqheight()
        self._offset = max(0, min(round(self._offset + pixels), height - room))
        self.content.place(y=-self._offset)
        self._scrollbar.set(self._offset / height, (self._offset + room) / height)

    def _on_scrollbar(self, action: str, amount: str, unit: str = "") -> None:
        if action == "moveto":
            self._scroll_by(float(amount) * self.content.winfo_reqheight() - self._offset)
        else:
            step = self._port.winfo_height() if unit == "pages" else px(_LINE)
            self._scroll_by(float(amount) * step)
