"""A frame that scrolls when it is too tall, and keeps the focused widget in view."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from app.widgets.scrolling import AutoScrollbar, bind_wheel
from app.widgets.theme import px


class Scroller(ttk.Frame):
    """Put the widgets in `content`. It listens to its whole window, so a dialog can have one."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self._canvas = tk.Canvas(self, yscrollincrement=1, takefocus=False)
        self.content = ttk.Frame(self._canvas)
        self._item = self._canvas.create_window(0, 0, window=self.content, anchor="nw")
        scrollbar = AutoScrollbar(self, command=self._canvas.yview, takefocus=False)
        self._canvas.configure(yscrollcommand=scrollbar.set)
        self._canvas.grid(row=0, column=0, sticky="nsew")
        scrollbar.grid(row=0, column=1, sticky="ns", padx=(px(8), 0))
        self.grid_propagate(False)
        self.rowconfigure(0, weight=1)
        self.columnconfigure(0, weight=1)
        for widget in (self._canvas, self.content):
            widget.bind("<Configure>", lambda _: self._fit())
        window = self.winfo_toplevel()
        window.bind("<FocusIn>", lambda event: self._reveal(event.widget), add=True)
        bind_wheel(window, lambda pixels: self._canvas.yview_scroll(round(pixels), "units"))

    def _fit(self) -> None:
        width, height = self._canvas.winfo_width(), self._canvas.winfo_height()
        self._canvas.itemconfigure(self._item, width=width)
        self._canvas.configure(
            scrollregion=(0, 0, width, max(height, self.content.winfo_reqheight()))
        )

    def _reveal(self, widget: tk.Misc) -> None:
        if not str(widget).startswith(f"{self.content}."):
            return
        self.update_idletasks()
        top = widget.winfo_rooty() - self._canvas.winfo_rooty()
        error_room = px(24)
        overhang = top + widget.winfo_height() + error_room - self._canvas.winfo_height()
        self._canvas.yview_scroll(min(top - px(8), max(0, overhang)), "units")
