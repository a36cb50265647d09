"""Scrolling that behaves the same on every platform and Tk version."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterable
from functools import partial
from tkinter import ttk
from typing import Any

from app.widgets import theme
from app.widgets.theme import px
from app.widgets.theme.growth import growing_font, grown

_NOTCH, _LINE = 56, 40  # How far a click of the wheel and an arrow scroll, on the layout grid.
_ACROSS, _DOWN = 0, 1  # The axes of a swipe on a touchpad.


def bind_wheel(widget: tk.Misc, scroll: Callable[[float], object], modifier: str = "") -> None:
    """Call `scroll` with pixels, positive downwards, when the wheel turns over `widget`.

    `modifier` is `MOD_KEY`, or `Shift`, which also stands for a sideways wheel or swipe.
    """
    prefix = f"{modifier}-" if modifier else ""
    is_tk9 = tk.TkVersion >= 8.7
    is_old_mac = widget.tk.call("tk", "windowingsystem") == "aqua" and not is_tk9
    per_notch = 4 if is_old_mac else 120
    widget.bind(
        f"<{prefix}MouseWheel>", lambda event: scroll(-event.delta * px(_NOTCH) / per_notch)
    )
    if is_tk9:

        def on_touchpad(axes: tuple[int, ...], event: tk.Event[tk.Misc]) -> None:
            moved = widget.tk.splitlist(widget.tk.call("tk::PreciseScrollDeltas", event.delta))
            if distance := max((int(moved[axis]) for axis in axes), key=abs):
                scroll(-px(distance))

        # One swipe may go both ways, so its two bindings are added to each other.
        if modifier == "Shift":
            widget.bind("<TouchpadScroll>", partial(on_touchpad, (_ACROSS,)), add=True)
        axes = (_ACROSS, _DOWN) if modifier == "Shift" else (_DOWN,)
        widget.bind(f"<{prefix}TouchpadScroll>", partial(on_touchpad, axes), add=True)
    else:
        widget.bind(f"<{prefix}Button-4>", lambda _: scroll(-px(_NOTCH)))
        widget.bind(f"<{prefix}Button-5>", lambda _: scroll(px(_NOTCH)))


class AutoScrollbar(ttk.Scrollbar):
    """A scrollbar, placed with `grid`, that is there only when there is something to scroll."""

    def set(self, first: float | str, last: float | str) -> None:
        if float(first) <= 0 and float(last) >= 1:
            self.grid_remove()
        else:
            self.grid()
        super().set(first, last)


class PixelScrollbar(AutoScrollbar):
    """Keeps the `offset` of content that its owner draws or places, and calls `on_scroll`.

    The owner says how much there is with `fit`, and may bind the wheel to `scroll_by`.
    """

    def __init__(
        self, parent: tk.Misc, on_scroll: Callable[[], object], line: int = 0, **options: Any
    ) -> None:
        super().__init__(parent, command=self._on_command, **options)
        self.offset = 0.0
        self.line = line or px(_LINE)
        self._on_scroll = on_scroll
        self._room = self._extent = 1.0

    def fit(self, room: float, extent: float) -> None:
        """Show `room` pixels of `extent`, and keep `offset` within them."""
        self._room, self._extent = room, max(extent, room, 1)
        self.offset = max(0, min(self.offset, self._extent - room))
        self.set(self.offset / self._extent, (self.offset + room) / self._extent)

    def scroll_to(self, offset: float) -> None:
        self.offset = offset
        self.fit(self._room, self._extent)
        self._on_scroll()

    def scroll_by(self, pixels: float) -> None:
        self.scroll_to(self.offset + pixels)

    def offset_showing(self, start: float, end: float) -> float:
        """The nearest offset at which this stretch is in view, or at least its start."""
        return min(start, max(self.offset, end - self._room))

    def _on_command(self, action: str, amount: str, unit: str = "") -> None:
        if action == "moveto":
            self.scroll_to(float(amount) * self._extent)
        else:
            self.scroll_by(float(amount) * (self._room if unit == "pages" else self.line))


def grid_with_scrollbar(content: tk.Text | ttk.Treeview | tk.Canvas) -> None:
    """Fill the parent of a widget that scrolls by itself with it and its scrollbar."""
    scrollbar = AutoScrollbar(content.master, command=content.yview)
    content.configure(yscrollcommand=scrollbar.set)
    content.grid(row=0, column=0, sticky="nsew")
    scrollbar.grid(row=0, column=1, sticky="ns")
    content.master.rowconfigure(0, weight=1)
    content.master.columnconfigure(0, weight=1)


class ScrolledCanvas(tk.Canvas):
    """Fills its parent, and scrolls over its `scrollregion` by the wheel and the keys."""

    def __init__(self, parent: tk.Misc, **options: Any) -> None:
        super().__init__(parent, takefocus=True, yscrollincrement=1, **options)
        grid_with_scrollbar(self)
        bind_wheel(self, self._scroll_by)
        self.bind("<Up>", lambda _: self._scroll_by(-grown(_LINE)))
        self.bind("<Down>", lambda _: self._scroll_by(grown(_LINE)))
        self.bind("<Prior>", lambda _: self._scroll_by(grown(_LINE) - self.winfo_height()))
        self.bind("<Next>", lambda _: self._scroll_by(self.winfo_height() - grown(_LINE)))

    def _scroll_by(self, pixels: float) -> None:
        if self.yview() != (0, 1):  # Tk would move even a region that is wholly in sight.
            self.yview_scroll(round(pixels), "units")


class ScrolledText(ttk.Frame):
    """Read-only text that can be scrolled, selected and copied."""

    def __init__(self, parent: tk.Misc, width: int, height: int) -> None:
        super().__init__(parent)
        self.text = tk.Text(self, width=width, height=height, wrap="word", takefocus=True)
        self.text.configure(padx=px(16), pady=px(8), spacing3=px(4), state="disabled")
        self.text.tag_configure(
            "heading", font=growing_font(self, bold=True), foreground=theme.GOLD, spacing1=px(12)
        )
        for key, lines in (("<Up>", -2), ("<Down>", 2)):
            self.text.bind(key, lambda _, by=lines: self.text.yview_scroll(by, "units") or "break")  # type: ignore[misc]
        grid_with_scrollbar(self.text)

    def show(self, paragraphs: Iterable[tuple[str, str]]) -> None:
        """Replace the text with paragraphs, each with its tag: `heading`, or `""` for plain."""
        self.text.configure(state="normal")
        self.text.delete("1.0", "end")
        for index, (paragraph, tag) in enumerate(paragraphs):
            self.text.insert("end", "\n" if index else "", (), paragraph, tag)
        self.text.configure(state="disabled")
