"""One person's records: a tile for each game, their earned moments, and head-to-head scores."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Container
from functools import cache, partial
from tkinter import ttk
from typing import Any

from PIL import ImageTk

from app.art.shapes import rounded_box
from app.shell.players.record_words import GAMES, HEAD_TO_HEAD, moments, tally
from app.shell.players.shared import ink_of
from app.widgets import theme
from app.widgets.input.scrolling import ScrolledCanvas
from app.widgets.theme.growth import grown, grown_font
from app.widgets.theme.ruler import Ruler
from model.players import COMPUTER, Person, Roster, Score

_GAP, _TILE, _MOMENT, _ROW = 8, 96, 56, 28


class RecordSheet(ttk.Frame):
    """Each part is drawn from a `top` in pixels, and returns its bottom."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self._canvas = ScrolledCanvas(self, width=grown(528), height=grown(352))
        self._shown: tuple[Roster, Person] | None = None
        self._photos: list[ImageTk.PhotoImage] = []
        self._ruler_of = cache(partial(Ruler, self))
        self._canvas.bind("<Configure>", lambda _: self._draw())

    def show(self, roster: Roster, person: Person) -> None:
        self._shown = roster, person
        self._draw()
        self._canvas.yview_moveto(0)

    def _draw(self) -> None:
        self._canvas.delete("all")
        self._photos.clear()
        if self._shown is None or self._canvas.winfo_width() < grown(200):
            return
        roster, person = self._shown
        games = {"war": GAMES["war"]} if person == COMPUTER else GAMES
        for column, (game, title) in enumerate(games.items()):
            self._draw_game(column, title, roster.score(game, person.id), ink_of(person))
        bottom = grown(_TILE)
        if person != COMPUTER:
            bottom = self._draw_moments(bottom + grown(16), roster.bests(person.id))
        bottom = self._draw_opponents(bottom + grown(16), roster, person, games)
        self._canvas.configure(scrollregion=(0, 0, 0, max(bottom, self._canvas.winfo_height())))

    def _column(self, column: int) -> tuple[int, int]:
        """The left edge and the width of a column. There is one for each game."""
        pitch = (self._canvas.winfo_width() + grown(_GAP)) // len(GAMES)
        return column * pitch, pitch - grown(_GAP)

    def _draw_game(self, column: int, title: str, score: Score, ink: str) -> None:
        left, width = self._column(column)
        self._box(left, 0, width, grown(_TILE), theme.NIGHT)
        left, width = left + grown(12), width - grown(24)
        self._write(left, grown(18), title, grown_font(bold=True), width)
        self._box(left, grown(80), width, grown(6), theme.RAISED)
        if not score.played:  # They may still have bet at Craps, or won a duel with hints.
            self._write(left, grown(50), "No result yet", grown_font(), width, theme.MUTED)
            return
        share = score.won / score.played
        self._write(
            left + width, grown(18), f"{share:.0%}", grown_font(), width, theme.MUTED, anchor="e"
        )
        self._write(left, grown(44), f"{score.won:,} won", grown_font(22, bold=True), width, ink)
        rest = f"{score.lost:,} lost" + (f", {score.tied:,} tied" if score.tied else "")
        self._write(left, grown(66), rest, grown_font(theme.SMALL), width, theme.MUTED)
        if score.won:
            self._box(left, grown(80), max(grown(6), round(width * share)), grown(6), ink)

    def _draw_moments(self, top: int, bests: dict[str, int]) -> int:
        top = self._heading(top, "Moments")
        if not bests:
            return self._note(top, "A long war, a comeback or a big win will be remembered here.")
        for index, (title, figure) in enumerate(moments(bests)):
            row, column = divmod(index, len(GAMES))
            (left, width), y = self._column(column), top + row * grown(_MOMENT + _GAP)
            self._box(left, y, width, grown(_MOMENT), theme.RAISED)
            left, width = left + grown(12), width - grown(16)
            self._write(
                left, y + grown(19), figure, grown_font(theme.HEADING, True), width, theme.GOLD
            )
            self._write(left, y + grown(40), title, grown_font(theme.SMALL), width)
        return y + grown(_MOMENT)

    def _draw_opponents(
        self, top: int, roster: Roster, person: Person, always: Container[str]
    ) -> int:
        """A column for each game in `always`, and for any other that has been played."""
        y = self._heading(top, "Head to head")
        opponents = [
            (other, *named)
            for other in roster.opponents(person.id)
            if (named := _named(roster, other))
        ]
        if not opponents:
            return self._note(y, "Each opponent's score appears after the first game.")
        width = self._canvas.winfo_width()
        games = [game for game in HEAD_TO_HEAD if game in always or roster.scores(game, person.id)]
        pitch = width // (len(games) + 2)
        middles = {game: (index + 2.5) * pitch for index, game in enumerate(games)}
        for game, x in middles.items():
            title, font = HEAD_TO_HEAD[game], grown_font(theme.SMALL)
            self._write(x, top + grown(10), title, font, pitch, theme.MUTED, "center")
        for other, name, ink in opponents:
            self._canvas.create_line(0, y, width, y, fill=theme.RAISED)
            middle = y + grown(_ROW) // 2
            self._box(0, middle - grown(5), grown(10), grown(10), ink)
            self._write(grown(18), middle, name, grown_font(), 2 * pitch - grown(18))
            for game, x in middles.items():
                score = roster.score(game, person.id, other)
                text = tally(score) if score.played else "·"
                self._write(
                    x, middle, text, grown_font(bold=True), pitch, _ink_for(score), "center"
                )
            y += grown(_ROW)
        return y

    def _heading(self, top: int, text: str) -> int:
        self._write(0, top + grown(10), text, grown_font(bold=True), grown(200))
        return top + grown(26)

    def _note(self, top: int, text: str) -> int:
        self._write(0, top + grown(10), text, grown_font(), self._canvas.winfo_width(), theme.MUTED)
        return top + grown(24)

    def _box(self, left: int, top: int, width: int, height: int, fill: str) -> None:
        box = rounded_box(width, height, min(grown(8), height), fill)
        self._photos.append(ImageTk.PhotoImage(box, master=self))
        self._canvas.create_image(left, top, image=self._photos[-1], anchor="nw")

    def _write(
        self,
        x: float,
        y: float,
        text: str,
        face: theme.Font,
        room: int,
        ink: str = theme.IVORY,
        anchor: Any = "w",
    ) -> None:
        text = self._ruler_of(face).fit(text, room)
        self._canvas.create_text(x, y, text=text, font=face, fill=ink, anchor=anchor)


def _named(roster: Roster, opponent: int | str) -> tuple[str, str] | None:
    """An opponent's name and colour, unless they have been removed."""
    if isinstance(opponent, str):
        return opponent, theme.DISABLED
    person = roster.find(opponent)
    return None if person is None else (person.name, ink_of(person))


def _ink_for(score: Score) -> str:
    if score.won == score.lost:
        return theme.IVORY if score.played else theme.DISABLED
    return theme.GOOD if score.won > score.lost else theme.BAD
