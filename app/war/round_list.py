"""The rounds so far, as a list that draws only the rows in view."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk
from typing import Any

from PIL import Image

from app.art.shapes import glyph, rounded_box
from app.shell.preferences import Preferences
from app.war.layout import SEAT_COLOURS
from app.widgets import theme
from app.widgets.photos import PhotoCache
from app.widgets.scrolling import PixelScrollbar, bind_wheel
from app.widgets.theme import font, px
from model.cards import Card
from model.war.records import Round

_ROW = 30
_CHIP = (44, 22)
_INKS = {"s": theme.INK, "c": theme.INK, "h": "#9c1824", "d": "#9c1824"}
_FOUR_COLOUR_INKS = {**_INKS, "c": "#0f5a2e", "d": "#1c4796"}
_BEATEN = "#cfd1db"
_HINT = "Each round is listed here. Click one to see it again."


class RoundList(ttk.Frame):
    """A click, or an arrow key while it has the focus, reports a round's number to `on_pick`."""

    def __init__(
        self, parent: tk.Misc, preferences: Preferences, on_pick: Callable[[int], None]
    ) -> None:
        super().__init__(parent)
        self.rounds: Sequence[Round] = ()
        self.selected = 0
        self._preferences = preferences
        self._on_pick = on_pick
        self._chips = PhotoCache(self)
        canvas = self.canvas = tk.Canvas(self, width=1, height=1, background=theme.NIGHT)
        canvas.configure(takefocus=True, highlightthickness=px(1))
        canvas.configure(highlightbackground=theme.NIGHT, highlightcolor=theme.GOLD)
        self._scrollbar = PixelScrollbar(self, self._draw, line=px(_ROW))
        canvas.grid(row=0, column=0, sticky="nsew")
        self._scrollbar.grid(row=0, column=1, sticky="ns")
        self._scrollbar.grid_remove()
        self.rowconfigure(0, weight=1)
        self.columnconfigure(0, weight=1)
        canvas.bind("<Configure>", lambda _: self.show(self.rounds, self.selected))
        canvas.bind("<Button-1>", self._on_click)
        canvas.bind("<Key>", self._on_key)
        bind_wheel(canvas, self._scrollbar.scroll_by)
        preferences.subscribe(self._draw)

    def show(self, rounds: Sequence[Round], selected: int) -> None:
        """List the rounds, with one of them marked and in view."""
        self.rounds, self.selected = rounds, selected
        row, scrollbar = px(_ROW), self._scrollbar
        scrollbar.fit(self.canvas.winfo_height(), len(rounds) * row)
        scrollbar.scroll_to(scrollbar.offset_showing((selected - 1) * row, selected * row))

    def _on_click(self, event: tk.Event[tk.Canvas]) -> None:
        self.canvas.focus_set()
        number = int((round(self._scrollbar.offset) + event.y) // px(_ROW)) + 1
        if 1 <= number <= len(self.rounds):
            self._on_pick(number)

    def _on_key(self, event: tk.Event[tk.Canvas]) -> None:
        page, count = self.canvas.winfo_height() // px(_ROW), len(self.rounds)
        moves = {"Up": -1, "Down": 1, "Prior": -page, "Next": page, "Home": -count, "End": count}
        if event.keysym in moves and count:
            self._on_pick(max(1, min(self.selected + moves[event.keysym], count)))

    def _draw(self) -> None:
        canvas, row, top = self.canvas, px(_ROW), round(self._scrollbar.offset)
        width, height = canvas.winfo_width(), canvas.winfo_height()
        old = canvas.find_all()
        bottom = self.selected * row - top
        canvas.create_rectangle(0, bottom - row, width, bottom, fill=theme.RAISED, width=0)
        if not self.rounds:
            self._write(width / 2, height / 2, _HINT, justify="center", width=px(160))
        for played in self.rounds[top // row : (top + height) // row + 1]:
            self._draw_row(played, (played.number - 0.5) * row - top)
        canvas.delete(*old)  # Last, as Tk unloads a font that nothing is set in.

    def _draw_row(self, played: Round, y: float) -> None:
        self._write(px(32), y, str(played.number), anchor="e")
        for seat, card in enumerate(played.cards):
            self._draw_chip(card, px(64 + 48 * seat), y, played.taker == 1 - seat)
        if played.taker is None:
            text, colour = "War!", theme.BAD
        else:
            text = f"P{played.taker + 1} +{played.cards_at_stake}"
            colour = SEAT_COLOURS[played.taker]
        self._write(px(144), y, text, anchor="w", fill=colour, bold=True)

    def _draw_chip(self, card: Card, x: float, y: float, is_beaten: bool) -> None:
        suit = card.code[-1]
        ink = (_FOUR_COLOUR_INKS if self._preferences.four_colour else _INKS)[suit]
        paper = _BEATEN if is_beaten else theme.IVORY
        self.canvas.create_image(x, y, image=self._chips.rendered(_chip, suit, ink, paper))
        rank = card.rank_name if card.rank_name.isdigit() else card.rank_name[0]
        self._write(x - px(9), y, rank, fill=ink, bold=True)

    def _write(self, x: float, y: float, text: str, bold: bool = False, **options: Any) -> None:
        options.setdefault("fill", theme.MUTED)
        self.canvas.create_text(x, y, text=text, font=font(theme.SMALL, bold), **options)


def _chip(suit: str, ink: str, paper: str) -> Image.Image:
    """A little card with its suit, and room at the left for its rank."""
    chip = rounded_box(px(_CHIP[0]), px(_CHIP[1]), px(4), paper)
    chip.alpha_composite(glyph(f"suits/{suit}", px(14), ink), (px(23), px(4)))
    return chip
