"""A panel that drops down over a screen, and leaves the screen working."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from app.widgets import theme
from app.widgets.theme import px
from app.widgets.theme.growth import grown


class Popover(tk.Frame):
    """Fill `body`. It closes at a click elsewhere, or when the focus goes elsewhere."""

    def __init__(self, parent: tk.Misc, anchor: tk.Misc, padding: int = 12) -> None:
        super().__init__(parent, background=theme.DISABLED, padx=px(1), pady=px(1))
        self.body = ttk.Frame(self, padding=px(padding))
        self.body.pack(fill="both", expand=True)
        self.is_open = False
        self._anchor = anchor
        self._size: tuple[int, int] | None = None
        window = self.winfo_toplevel()
        window.bind("<Button-1>", lambda event: self._close_unless_ours(event.widget), add=True)
        window.bind("<FocusIn>", self._on_focus, add=True)
        anchor.bind("<Configure>", lambda _: self._place(), add=True)
        parent.bind("<Configure>", lambda _: self._place(), add=True)

    def open(self, size: tuple[int, int] | None = None) -> None:
        """Show it under its anchor: at a size on the layout grid, or as large as its content."""
        self.is_open, self._size = True, size
        if size is None:
            self.update_idletasks()
        self._place()
        self.lift()

    def close(self) -> None:
        self.is_open = False
        self.place_forget()

    def _place(self) -> None:
        if not self.is_open:
            return
        parent, anchor, margin = self.master, self._anchor, px(8)
        natural = self.winfo_reqwidth(), self.winfo_reqheight()
        width, height = map(grown, self._size) if self._size else natural
        top = anchor.winfo_rooty() - parent.winfo_rooty() + anchor.winfo_height() + px(4)
        width = min(width, parent.winfo_width() - 2 * margin)
        left = min(
            anchor.winfo_rootx() - parent.winfo_rootx(), parent.winfo_width() - width - margin
        )
        self.place(
            x=left, y=top, width=width, height=min(height, parent.winfo_height() - top - margin)
        )

    def _on_focus(self, _: tk.Event[tk.Misc]) -> None:
        if self.is_open:
            self._close_unless_ours(self.tk.call("focus", "-lastfor", self))

    def _close_unless_ours(self, widget: object) -> None:
        if self.is_open and not f"{widget}.".startswith((f"{self}.", f"{self._anchor}.")):
            self.close()
