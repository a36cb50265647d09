"""The field that lies over a cell while it is edited, and the note beside it."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk
from typing import NamedTuple

from app.collection.completion import Completion
from app.widgets import theme
from app.widgets.input.keys import has_shortcut_modifier
from app.widgets.theme import px
from app.widgets.theme.growth import growing_font, grown
from model.values.text import fold

_MOST_LISTED = 8
_NARROWEST = 96


class Box(NamedTuple):
    """A cell, in the window of the table's canvas."""

    x: int
    y: int
    width: int
    height: int


class CellEntry(ttk.Entry):
    """Completes what is typed to a choice, and lists the choices. A click on one is `on_pick`."""

    def __init__(self, canvas: tk.Canvas, on_pick: Callable[[], object]) -> None:
        super().__init__(canvas, width=1)
        self.list = tk.Listbox(canvas, takefocus=False, exportselection=False, width=0)
        self.list.configure(background=theme.RAISED, activestyle="none", selectborderwidth=grown(2))
        self.list.configure(highlightbackground=theme.LINE, selectbackground=theme.GOLD)
        self.list.configure(selectforeground=theme.INK, cursor="hand2")
        self._on_pick = on_pick
        self._choices: Sequence[str] = ()
        self._box = Box(0, 0, 0, 0)
        # After the class's bindings, which have put the letter in.
        tags, typed = self.bindtags(), f"typed{self}"
        self.bindtags((*tags[:2], typed, *tags[2:]))
        self.bind_class(typed, "<Key>", self._on_typed)
        self._completion = Completion(self, lambda: self._choices)  # It goes before `_on_typed`.
        self.list.bind("<Button-1>", self._on_list_click)
        self.list.bind("<ButtonRelease-1>", lambda _: "break")  # It would take the focus.

    def open(self, text: str, choices: Sequence[str]) -> None:
        self._choices = choices
        self._set(text)
        self._list(choices)

    def lie_over(self, box: Box) -> None:
        self._box, width = box, max(box.width, grown(_NARROWEST))
        x, room = box.x, self.master.winfo_width()
        if box.width <= 0 or x >= room:  # It is scrolled out of sight, but keeps the focus.
            x = room
        elif width > box.width:
            x = max(0, min(x, room - width))
        self.place(x=x, y=box.y - px(1), width=width, height=box.height + grown(2))
        if self.list.size() and x < room:
            place_beside(self.list, box, box.width)
        else:
            self.list.place_forget()

    def close(self) -> None:
        self.place_forget()
        self.hide_choices()

    def hide_choices(self) -> None:
        self.list.delete(0, "end")
        self.list.place_forget()

    def next_choice(self, step: int) -> None:
        if choices := self._choices:
            text = self.get()
            at = choices.index(text) + step if text in choices else min(step, 0)
            self._set(choices[at % len(choices)])
            self._list(choices)
            self.lie_over(self._box)

    def _set(self, text: str) -> None:
        self.delete(0, "end")
        self.insert(0, text)
        self.selection_range(0, "end")
        self.icursor("end")

    def _list(self, choices: Sequence[str]) -> None:
        self.list.delete(0, "end")
        self.list.insert(0, *choices)
        self.list.configure(height=min(len(choices), _MOST_LISTED))
        if (text := self.get()) in choices:
            self.list.selection_set(at := choices.index(text))
            self.list.see(at)

    def _on_typed(self, event: tk.Event[tk.Misc]) -> None:
        is_letter = bool(event.char) and event.char.isprintable()
        is_erasing = event.keysym in ("BackSpace", "Delete")
        if not self._choices or has_shortcut_modifier(event) or not (is_letter or is_erasing):
            return
        typed = fold(self._completion.typed)
        self._list([choice for choice in self._choices if fold(choice).startswith(typed)])
        self.lie_over(self._box)

    def _on_list_click(self, event: tk.Event[tk.Listbox]) -> str:
        self._set(self.list.get(f"@0,{event.y}"))
        self._on_pick()
        return "break"


class CellNote(tk.Label):
    """Says what is wrong with a cell's text, or why the cell cannot be edited."""

    def __init__(self, canvas: tk.Canvas) -> None:
        super().__init__(
            canvas, font=growing_font(canvas, theme.SMALL), justify="left", foreground=theme.INK
        )
        self.configure(padx=grown(8), pady=grown(4))

    def say(self, text: str, is_error: bool = False) -> None:
        self.configure(
            text=text, wraplength=grown(300), background=theme.BAD if is_error else theme.IVORY
        )
        if not text:
            self.place_forget()

    def lie_beside(self, box: Box) -> None:
        if self["text"]:
            place_beside(self, box)


def place_beside(widget: tk.Widget, box: Box, least_width: int = 0) -> None:
    """Below a cell, or above it where there is no room."""
    canvas, height = widget.master, widget.winfo_reqheight()
    width = max(least_width, min(widget.winfo_reqwidth(), grown(320)))
    below = box.y + box.height + px(1)
    fits = below + height <= canvas.winfo_height() or box.y < height
    x = max(0, min(box.x, canvas.winfo_width() - width))
    widget.place(x=x, y=below if fits else box.y - height - px(1), width=width)
