"""The rounds so far, as a list that draws only the rows in view."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from typing import Any

from PIL import Image

from app.art.shapes import glyph, rounded_box
from app.shell.preferences import Preferences
from app.widgets import theme
from app.widgets.canvas.photos import PhotoCache
from app.widgets.controls.virtual_list import MOVING_KEYS, VirtualList
from app.widgets.theme import px
from app.widgets.theme.growth import growing_font, grown, grown_font, on_growth
from app.widgets.theme.ruler import Ruler
from model.cards import Card
from model.war.records import Round

_ROW = 30
_CHIP = (40, 22)
_INKS = {"s": theme.INK, "c": theme.INK, "h": "#9c1824", "d": "#9c1824"}
_FOUR_COLOUR_INKS = {**_INKS, "c": "#0f5a2e", "d": "#1c4796"}
_BEATEN = "#cfd1db"
_HINT = "Each round is listed here. Click one to see it again."


class RoundList(VirtualList):
    """A click, or an arrow key while it has the focus, reports a round's number to `on_pick`."""

    def __init__(
        self, parent: tk.Misc, preferences: Preferences, on_pick: Callable[[int], None]
    ) -> None:
        super().__init__(parent, background=theme.NIGHT, highlightthickness=px(1))
        self.rounds: Sequence[Round] = ()
        self.selected = 0
        self._preferences = preferences
        self._on_pick = on_pick
        self._chips = PhotoCache(self)
        self._fonts = [growing_font(self, theme.SMALL, bold) for bold in (False, True)]
        self._ruler = Ruler(self, grown_font(theme.SMALL, bold=True))
        self._names: Sequence[str] = ()
        self._inks: Sequence[str] = ()
        self.canvas.configure(highlightbackground=theme.NIGHT, highlightcolor=theme.GOLD)
        self.canvas.bind("<Configure>", lambda _: self.show(self.rounds, self.selected))
        self.canvas.bind("<Button-1>", self._on_click)
        self.canvas.bind("<Key>", self._on_key)
        preferences.subscribe(self.redraw)
        on_growth(self, self._grow)

    def seat(self, names: Sequence[str], inks: Sequence[str]) -> None:
        """Set the players' names and colours, by seat."""
        self._names, self._inks = names, inks

    def show(self, rounds: Sequence[Round], selected: int) -> None:
        """List the rounds, with one of them marked and in view."""
        self.rounds, self.selected = rounds, selected
        self.scroll_to_lines(max(0, selected - 1))
        self.redraw()

    def count_lines(self) -> int:
        return len(self.rounds)

    def draw_lines(self, lines: range) -> None:
        width, height = self.canvas.winfo_width(), self.canvas.winfo_height()
        marked = 0, self.top_of(self.selected - 1), width, self.top_of(self.selected)
        self.canvas.create_rectangle(marked, fill=theme.RAISED, width=0)
        if not self.rounds:
            self._write(width / 2, height / 2, _HINT, justify="center", width=grown(160))
        for line in lines:
            self._draw_row(self.rounds[line], self.centre_of(line))

    def _grow(self) -> None:
        self.line_height = grown(_ROW)
        self.redraw()

    def _on_click(self, event: tk.Event[tk.Canvas]) -> None:
        self.canvas.focus_set()
        if 0 <= (line := self.line_at(event.y)) < len(self.rounds):
            self._on_pick(line + 1)

    def _on_key(self, event: tk.Event[tk.Canvas]) -> None:
        key = {"Left": "Up", "Right": "Down"}.get(event.keysym, event.keysym)
        if key in MOVING_KEYS and self.rounds:
            self._on_pick(max(1, min(self.selected + self.lines_moved_by(key), len(self.rounds))))

    def _draw_row(self, played: Round, y: float) -> None:
        self._write(grown(27), y, str(played.number), anchor="e")
        for seat, card in enumerate(played.cards):
            self._draw_chip(card, grown(53 + 43 * seat), y, played.taker == 1 - seat)
        left = grown(122)
        if played.taker is None:
            text, colour = "War!", theme.BAD
        else:
            if self._ruler.font != (font := grown_font(theme.SMALL, bold=True)):
                self._ruler = Ruler(self, font)
            prize, colour = f" +{played.cards_at_stake}", self._inks[played.taker]
            room = self.canvas.winfo_width() - left - self._ruler.width(prize) - px(2)
            text = self._ruler.fit(self._names[played.taker], max(1, room)) + prize
        self._write(left, y, text, anchor="w", fill=colour, bold=True)

    def _draw_chip(self, card: Card, x: float, y: float, is_beaten: bool) -> None:
        suit = card.code[-1]
        ink = (_FOUR_COLOUR_INKS if self._preferences.four_colour else _INKS)[suit]
        paper = _BEATEN if is_beaten else theme.IVORY
        chip = self._chips.rendered(_chip, suit, ink, paper, grown(_CHIP[0]), grown(_CHIP[1]))
        self.canvas.create_image(x, y, image=chip)
        rank = card.rank_name if card.rank_name.isdigit() else card.rank_name[0]
        self._write(x - grown(8), y, rank, fill=ink, bold=True)

    def _write(self, x: float, y: float, text: str, bold: bool = False, **options: Any) -> None:
        options.setdefault("fill", theme.MUTED)
        self.canvas.create_text(x, y, text=text, font=self._fonts[bold], **options)


def _chip(suit: str, ink: str, paper: str, width: int, height: int) -> Image.Image:
    """A little card with its suit, and room at the left for its rank."""
    chip, sign = rounded_box(width, height, px(4), paper), round(height * 0.64)
    corner = round(width * 0.54), (height - sign) // 2
    chip.alpha_composite(glyph(f"suits/{suit}", sign, ink), corner)
    return chip
