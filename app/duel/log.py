"""The log of turns, beside the felt."""

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from app.duel.scene import Player
from app.widgets import theme
from app.widgets.input.scrolling import ScrolledText
from app.widgets.theme import px
from app.widgets.theme.growth import growing_font, grown, on_growth
from model.duel import Record
from model.duel.rules import SEND

_WIDTH = 216


class Log(ttk.Frame):
    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, padding=(px(8), px(8), px(8), 0))
        ttk.Label(self, text="Turns", style="Heading.TLabel").pack(anchor="w", pady=(0, px(4)))
        self._page = ScrolledText(self, width=1, height=1)
        self._page.text.configure(padx=px(8), takefocus=False, font=growing_font(self, 14))
        self._page.pack(fill="both", expand=True)
        # A width of its own, or the scrollbar's coming would have the felt drawn anew in mid-duel.
        self.pack_propagate(False)
        on_growth(self, lambda: self.configure(width=grown(_WIDTH)))

    def show(self, records: Sequence[Record], players: Sequence[Player]) -> None:
        paragraphs = []
        for record in records:
            turn = "" if record.action.kind == SEND else f"Turn {record.before.turns + 1} · "
            heading = turn + players[record.seat].name, f"seat{record.seat}"
            paragraphs += [heading, (str(record), "")]
        text, font = self._page.text, growing_font(self, theme.SMALL, bold=True)
        for seat, player in enumerate(players):
            text.tag_configure(
                f"seat{seat}", foreground=player.colour, font=font, spacing1=px(6), spacing3=0
            )
        self._page.show(paragraphs or [("No card has been sent out yet.", "")])
        text.yview("end")
