"""The players along the rail."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from app.art.shapes import rounded_box
from app.craps.art.chips import render_disc
from app.craps.art.dice import render_face
from app.craps.state import CrapsState
from app.widgets import theme
from app.widgets.canvas.photos import PhotoCache
from app.widgets.input.commands import Command, CommandMenu
from app.widgets.theme.growth import grown, grown_font, on_growth
from app.widgets.theme.ruler import Ruler
from model.craps.money import dollars
from model.craps.player import Player

_HEIGHT, _WIDEST, _GAP = 44, 220, 8


class _Card(NamedTuple):
    person: int
    name: str
    ink: str
    figure: str
    gain: int | None
    is_chosen: bool
    has_dice: bool


class Seats(tk.Canvas):
    """A card for each player. The shooter's shows a die; that of the betting player is outlined.

    A click picks another player to bet for, or else opens the menu for that person's seat.
    """

    def __init__(
        self,
        parent: tk.Misc,
        state: CrapsState,
        on_pick: Callable[[int], object],
        menu_for: Callable[[int], Sequence[Command]],
    ) -> None:
        super().__init__(parent, width=1, cursor="hand2")
        self._state, self._on_pick = state, on_pick
        self._cards: list[_Card] = []  # As last shown: the table may be a roll ahead.
        self._clicked = 0
        self.menu = CommandMenu(self, lambda: menu_for(self._clicked))
        self._photos = PhotoCache(self)
        on_growth(self, self._grow)
        self.bind("<Configure>", lambda _: self._draw())
        self.bind("<Button-1>", lambda event: self._on_click(event, may_pick=True))
        self.bind("<<ContextMenu>>", lambda event: self._on_click(event, may_pick=False))

    def _grow(self) -> None:
        self._bold, self._plain = Ruler(self, grown_font(14, True)), Ruler(self, grown_font(14))
        self.configure(height=grown(_HEIGHT))

    def _pitch(self) -> int:
        share = (self.winfo_width() + grown(_GAP)) // max(1, len(self._cards))
        return max(grown(64), min(share, grown(_WIDEST)))

    def _on_click(self, event: tk.Event[tk.Canvas], may_pick: bool) -> None:
        if not 0 <= (seat := event.x // self._pitch()) < len(self._cards):
            return
        card = self._cards[seat]
        if may_pick and self._state.can_choose_player and not card.is_chosen:
            self._on_pick(card.person)
        else:
            self._clicked = card.person
            self.menu.pop_up(event.x_root, event.y_root)

    def show(self) -> None:
        if (cards := list(map(self._card, self._state.table.players))) != self._cards:
            self._cards = cards
            self._draw()

    def _card(self, player: Player) -> _Card:
        state, score = self._state, self._state.score(player)
        figure, gain = f"{score.won:,} won, {score.lost:,} lost", None
        if state.table.with_chips:
            figure, gain = dollars(player.bankroll), state.last_gain(player)
        is_chosen, has_dice = player is state.player, player is state.table.shooter
        return _Card(
            player.person, player.name, state.ink(player), figure, gain, is_chosen, has_dice
        )

    def _draw(self) -> None:
        # The old items go last: Tk closes a font that nothing uses, and reopening it is slow.
        old = self.find_all()
        for seat, card in enumerate(self._cards):
            self._draw_card(card, seat * self._pitch(), self._pitch() - grown(_GAP))
        self.delete(*old)

    def _draw_card(self, card: _Card, left: int, width: int) -> None:
        photo, right = self._photos.rendered, left + width
        fill, rim = (theme.RAISED, card.ink) if card.is_chosen else (theme.NIGHT, None)
        box = photo(rounded_box, width, grown(_HEIGHT), grown(6), fill, rim, grown(1))
        self.create_image(left, 0, image=box, anchor="nw")
        disc = photo(render_disc, card.ink, card.ink, grown(10))
        self.create_image(left + grown(14), grown(13), image=disc)
        if card.has_dice:
            self.create_image(right - grown(14), grown(13), image=photo(render_face, 5, grown(16)))
        room = width - grown(48 if card.has_dice else 30)
        self._write(left + grown(24), 13, card.name, self._bold, room, theme.IVORY)
        room = width - grown(16)
        self._write(left + grown(9), 32, card.figure, self._plain, room, theme.MUTED)
        gain = dollars(card.gain or 0, signed=True)
        if card.gain and self._bold.width(f" {gain}") + self._plain.width(card.figure) <= room:
            ink = theme.GOOD if card.gain > 0 else theme.BAD
            self._write(right - grown(7), 32, gain, self._bold, room, ink, anchor="e")

    def _write(
        self, x: int, y: int, text: str, ruler: Ruler, room: int, ink: str, anchor: Any = "w"
    ) -> None:
        text = ruler.fit(text, room)
        self.create_text(x, grown(y), text=text, font=ruler.font, fill=ink, anchor=anchor)
