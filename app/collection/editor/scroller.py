"""A frame that scrolls when it is too tall, and keeps the focused widget in view."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from app.widgets.input.scrolling import PixelScrollbar, bind_wheel
from app.widgets.theme import px

_ROOM_FOR_AN_ERROR = 40


class Scroller(ttk.Frame):
    """Put the widgets in `content`. It listens to its whole window, so a dialog can have one.

    The content is placed rather than put on a canvas, which would map it only once it is painted:
    too late to take the focus, and the first keys, when the dialog opens.
    """

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self._port = ttk.Frame(self)
        self.content = ttk.Frame(self._port)
        self.content.place(relwidth=1)
        self._scrollbar = PixelScrollbar(self, self._place, takefocus=False)
        self._port.grid(row=0, column=0, sticky="nsew")
        self._scrollbar.grid(row=0, column=1, sticky="ns", padx=(px(8), 0))
        self.grid_propagate(False)
        self.rowconfigure(0, weight=1)
        self.columnconfigure(0, weight=1)
        for widget in (self._port, self.content):
            widget.bind("<Configure>", lambda _: self._place())
        window = self.winfo_toplevel()
        window.bind("<FocusIn>", lambda event: self.reveal(event.widget), add=True)
        bind_wheel(window, self._scrollbar.scroll_by)

    def reveal(self, widget: tk.Misc) -> None:
        """Bring a widget of the content into view, with the line for its error."""
        if not str(widget).startswith(f"{self.content}.") or widget.winfo_children():
            return
        self.update_idletasks()
        self._place()
        top = widget.winfo_rooty() - self.content.winfo_rooty()
        bottom = top + widget.winfo_height() + px(_ROOM_FOR_AN_ERROR)
        self._scrollbar.scroll_to(self._scrollbar.offset_showing(top - px(8), bottom))

    def reveal_end(self, widget: tk.Misc) -> None:
        """Scroll down as far as leaves this widget in view."""
        self._scrollbar.scroll_to(widget.winfo_rooty() - self.content.winfo_rooty() - px(8))

    def _place(self) -> None:
        self._scrollbar.fit(self._port.winfo_height(), self.content.winfo_reqheight())
        self.content.place(y=-round(self._scrollbar.offset))
