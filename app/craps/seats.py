"""The players along the rail, and the dialog that seats them."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk
from tkinter.font import Font

from app.art.shapes import rounded_box
from app.craps.art.chips import render_disc
from app.craps.art.dice import render_face
from app.craps.layout import SEAT_COLOURS
from app.craps.state import CrapsState
from app.widgets import theme
from app.widgets.photos import PhotoCache
from app.widgets.theme import font, px
from model.craps.errors import SeatingError
from model.craps.money import dollars
from model.craps.player import MAX_PLAYERS, Player

_HEIGHT, _WIDEST, _GAP = 42, 240, 8


class Seats(tk.Canvas):
    """A card for each player. The shooter's shows a die; that of the betting player is outlined."""

    def __init__(
        self, parent: tk.Misc, state: CrapsState, on_pick: Callable[[int], object]
    ) -> None:
        super().__init__(parent, width=1, height=px(_HEIGHT))
        self._state, self._on_pick = state, on_pick
        self._photos = PhotoCache(self, 12 * px(_WIDEST) * px(_HEIGHT))
        self._name_font = Font(self, font(14, bold=True))
        self._score_font = Font(self, font(theme.SMALL))
        self.bind("<Configure>", lambda _: self.show())
        self.bind("<Button-1>", self._on_click)

    def _pitch(self) -> int:
        share = (self.winfo_width() + px(_GAP)) // len(self._state.table.players)
        return max(px(64), min(share, px(_WIDEST)))

    def _on_click(self, event: tk.Event[tk.Canvas]) -> None:
        if 0 <= (seat := event.x // self._pitch()) < len(self._state.table.players):
            self._on_pick(seat)

    def show(self) -> None:
        # The old items go last: Tk closes a font that nothing uses, and reopening it is slow.
        old = self.find_all()
        for seat, player in enumerate(self._state.table.players):
            self._draw(seat, player)
        self.delete(*old)

    def _draw(self, seat: int, player: Player) -> None:
        table, colour, photo = self._state.table, SEAT_COLOURS[seat], self._photos.rendered
        left, width = seat * self._pitch(), self._pitch() - px(_GAP)
        is_chosen = player is self._state.player
        fill, rim = (theme.RAISED, colour) if is_chosen else (theme.NIGHT, None)
        card = photo(rounded_box, width, px(_HEIGHT), px(6), fill, rim, px(1))
        self.create_image(left, 0, image=card, anchor="nw")
        disc = photo(render_disc, colour, colour, px(10))
        self.create_image(left + px(14), px(13), image=disc)
        if player is table.shooter:
            die = photo(render_face, 5, px(16))
            self.create_image(left + width - px(14), px(13), image=die)
        names = [player.name, *(f"{player.name[:-cut]}…" for cut in range(1, len(player.name)))]
        scores = [f"{player.wins} won, {player.losses} lost", f"{player.wins}–{player.losses}"]
        if table.with_chips:
            scores = [f"{dollars(player.bankroll)} · {score}" for score in scores]
        for x, y, texts, face, ink, room in (
            (24, 13, names, self._name_font, theme.IVORY, width - px(48)),
            (9, 30, scores, self._score_font, theme.MUTED, width - px(14)),
        ):
            text = next((text for text in texts if face.measure(text) <= room), texts[-1])
            self.create_text(left + px(x), px(y), text=text, font=face, fill=ink, anchor="w")


def edit_players(
    parent: tk.Misc, names: Sequence[str], seat: Callable[[Sequence[str]], object]
) -> None:
    """Ask for the names and hand them to `seat`, whose refusal is shown in place."""
    from app.widgets.dialogs import Dialog

    dialog = Dialog(parent, "Players")
    dialog.add_heading("Who is playing?")
    dialog.add_text(
        "Type a name to seat a player. Empty a name, and that player leaves with their score and "
        "chips."
    )
    form = ttk.Frame(dialog.body, padding=(0, px(8)))
    form.pack(fill="x")
    form.columnconfigure(1, weight=1)
    entries = [ttk.Entry(form) for _ in range(MAX_PLAYERS)]
    for row, entry in enumerate(entries):
        ttk.Label(form, text=f"Seat {row + 1}", foreground=SEAT_COLOURS[row]).grid(row=row)
        entry.grid(row=row, column=1, sticky="ew", padx=(px(16), 0), pady=px(4))
    for entry, name in zip(entries, names, strict=False):
        entry.insert(0, name)
    entries[0].selection_range(0, "end")
    problem = ttk.Label(dialog.body, style="Error.TLabel")
    problem.pack(anchor="w")

    def submit() -> None:
        try:
            seat([entry.get() for entry in entries])
        except SeatingError as error:
            problem.configure(text=str(error))
        else:
            dialog.close()

    dialog.add_button("Cancel", dialog.cancel)
    dialog.add_button("OK", submit, primary=True)
    dialog.run(entries[0])
