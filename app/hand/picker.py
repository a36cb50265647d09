"""All 52 cards in a grid, to choose from with the mouse or the arrow keys."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Set
from functools import partial
from tkinter import ttk

from app.art.shapes import rounded_box
from app.hand import art
from app.shell.preferences import Preferences
from app.widgets import theme
from app.widgets.canvas.photos import PhotoCache
from app.widgets.theme import px
from app.widgets.theme.growth import grown, on_growth
from model.hand.faces import RANKS, SUITS, Face, face_of
from model.hand.workbench import Action

_CELL, _GAP = (42, 28), 4
_HELD, _CURSOR = "#f8e3ac", "#3d8bff"
_PROMPTS = {
    Action.ADD: "Pick a card to add",
    Action.DELETE: "Pick a card to delete",
    Action.FIND: "Pick a card to find",
    Action.SUCCESSOR: "Pick a card for its successor",
}
_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


class Picker(ttk.Frame):
    """Calls `on_pick` with its `action` and a card. The cards in the hand are tinted gold."""

    def __init__(
        self,
        parent: tk.Misc,
        preferences: Preferences,
        on_pick: Callable[[Action, list[Face]], None],
        on_close: Callable[[], None],
    ) -> None:
        super().__init__(parent, padding=(px(16), px(8), px(14), 0))
        self.action = Action.ADD
        self._preferences = preferences
        self._on_pick = on_pick
        self._held: Set[Face] = frozenset()
        self._cursor = (0, 0)
        self._photos = PhotoCache(self, pixels=px(900) ** 2)

        self.canvas = tk.Canvas(self, takefocus=True, cursor="hand2")
        self._prompt = ttk.Label(self, style="Gold.TLabel")
        legend = ttk.Label(self, text="Gold: in your hand", style="Small.TLabel")
        close = ttk.Button(self, text="Done", command=on_close)
        self.canvas.grid(row=0, column=1, rowspan=3)
        self._prompt.grid(row=0, column=0, sticky="w")
        legend.grid(row=1, column=0, sticky="w")
        close.grid(row=2, column=0, sticky="sw", pady=px(2))
        self.rowconfigure(2, weight=1)

        self.canvas.bind("<Button-1>", self._on_click)
        for event in ("<Map>", "<FocusIn>", "<FocusOut>"):
            self.canvas.bind(event, lambda _: self._draw())
        for key in (*_ARROWS, "Return", "space"):
            self.canvas.bind(f"<{key}>", self._on_key)
        preferences.subscribe(self._draw)
        on_growth(self, self._grow)

    def ask_for(self, action: Action) -> None:
        """Say what picking a card will do, and take the focus."""
        self.action = action
        self._prompt.configure(text=_PROMPTS[action])
        self.canvas.focus_set()

    def show(self, held: Set[Face]) -> None:
        """Tint the cards that the hand holds."""
        if held != self._held:
            self._held = held
            self._draw()

    @property
    def _cell(self) -> tuple[int, int]:
        return grown(_CELL[0]), grown(_CELL[1])

    def _grow(self) -> None:
        self.canvas.configure(width=self._cell[0] * len(RANKS), height=self._cell[1] * len(SUITS))
        self._prompt.configure(wraplength=grown(144))
        self.columnconfigure(0, minsize=grown(160))
        self._draw()

    def _draw(self) -> None:
        if not self.canvas.winfo_ismapped():
            return
        self.canvas.delete("all")
        size = self._cell[0] - px(_GAP), self._cell[1] - px(_GAP)
        for row, suit in enumerate(SUITS):
            for column, rank in enumerate(RANKS):
                face = face_of(suit, rank)
                fill = _HELD if face in self._held else theme.IVORY
                key = (face, size, self._preferences.card_style, fill)
                chip = self._photos.get(key, partial(art.chip_image, *key))
                self.canvas.create_image(
                    *self._middle(column, row), image=chip, tags=f"card_{face.code}"
                )

        if str(self.tk.call("focus")) == str(self.canvas):
            ring = partial(rounded_box, *self._cell, px(6), f"{_CURSOR}28", _CURSOR, px(4))
            self.canvas.create_image(
                *self._middle(*self._cursor), image=self._photos.get("ring", ring)
            )

    def _middle(self, column: int, row: int) -> tuple[float, float]:
        return (column + 0.5) * self._cell[0], (row + 0.5) * self._cell[1]

    def _point_at(self, column: int, row: int) -> None:
        self._cursor = column % len(RANKS), row % len(SUITS)
        self._draw()

    def _pick(self) -> None:
        column, row = self._cursor
        self._on_pick(self.action, [face_of(SUITS[row], RANKS[column])])

    def _on_click(self, event: tk.Event[tk.Canvas]) -> None:
        self._point_at(event.x // self._cell[0], event.y // self._cell[1])
        self._pick()

    def _on_key(self, event: tk.Event[tk.Canvas]) -> str:
        if event.keysym in _ARROWS:
            across, down = _ARROWS[event.keysym]
            self._point_at(self._cursor[0] + across, self._cursor[1] + down)
        else:
            self._pick()
        return "break"  # Elsewhere on the screen these keys play and step.
