"""Two cards side by side, with the hits that each move needs against the other."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from PIL import ImageTk

from app.art.trading import render_face
from app.art.trading.lettering import figure
from app.art.trading.pictures import PicturePath
from app.collection.statistics.figures import damage_text
from app.widgets import theme
from app.widgets.dialogs.dialog import Dialog
from app.widgets.theme import font, px
from app.widgets.theme.ruler import Ruler
from model.cardlist.damage import cut_to_tenths, power
from model.cardlist.row import Row
from model.collection.statistics.comparison import attacks, best_damage, favourite, fewest_hits
from model.words import noun_for

_NARROWEST_FACE, _WIDEST_FACE = 200, 320
_HEIGHT_BESIDE_FACES = 310
_MIDDLE_WIDTH = 280


def compare_cards(parent: tk.Misc, first: Row, second: Row, picture_path: PicturePath) -> None:
    """Show the comparison, and wait until it is closed."""
    Comparison(parent, first, second, picture_path).run()


class Comparison(Dialog):
    def __init__(
        self,
        parent: tk.Misc,
        first: Row,
        second: Row,
        picture_path: PicturePath,
    ) -> None:
        super().__init__(parent, "Compare cards")
        self._ruler = Ruler(self, font(bold=True))
        room = (parent.winfo_toplevel().winfo_height() - px(_HEIGHT_BESIDE_FACES)) * 63 // 88
        width = max(px(_NARROWEST_FACE), min(px(_WIDEST_FACE), room))
        self._faces = [
            ImageTk.PhotoImage(render_face(card, width, picture_path(card)), master=self)
            for card in (first, second)
        ]
        top = ttk.Frame(self.body)
        top.pack(fill="x")
        ttk.Label(top, image=self._faces[0]).grid(row=0, column=0)
        self._figures(top, first, second).grid(row=0, column=1, sticky="ew", padx=px(16))
        ttk.Label(top, image=self._faces[1]).grid(row=0, column=2)
        top.columnconfigure(1, weight=1, minsize=px(_MIDDLE_WIDTH + 32))

        tables = ttk.Frame(self.body)
        tables.pack(fill="x", pady=(px(12), 0))
        half = width + px(_MIDDLE_WIDTH) // 2
        self._table(tables, first, second, half).grid(row=0, column=0, sticky="new")
        self._table(tables, second, first, half).grid(row=0, column=2, sticky="new")
        tables.columnconfigure((0, 2), weight=1, uniform="table")
        tables.columnconfigure(1, minsize=px(32))

        verdict = self._verdict(first, second, width * 2 // 3)
        ttk.Label(self.footer, text=verdict, style="Gold.TLabel").pack(side="left")
        self.add_button("Close", self.close, primary=True)

    def _figures(self, parent: tk.Misc, first: Row, second: Row) -> ttk.Frame:
        """Each measure with both cards' figures, the higher one in gold."""
        frame = ttk.Frame(parent)
        frame.columnconfigure((0, 1), weight=1, uniform="card")
        measures: list[tuple[str, Callable[[Row], int], Callable[[Row], str]]] = [
            ("HP", lambda card: card.hp, lambda card: figure(card.hp)),
            ("Average damage", power, lambda card: damage_text(cut_to_tenths(card.mean_damage))),
            ("Best move", best_damage, lambda card: figure(best_damage(card))),
        ]
        for index, (title, rank, text) in enumerate(measures):
            row = 3 * index
            if index:
                ttk.Separator(frame).grid(row=row, columnspan=2, sticky="ew", pady=px(12))
            ttk.Label(frame, text=title, style="Muted.TLabel").grid(row=row + 1, columnspan=2)
            for column, (card, other) in enumerate(((first, second), (second, first))):
                colour = theme.GOLD if rank(card) > rank(other) else theme.IVORY
                shown = ttk.Label(frame, text=text(card), style="Title.TLabel", foreground=colour)
                shown.grid(row=row + 2, column=column)
        return frame

    def _table(self, parent: tk.Misc, attacker: Row, defender: Row, width: int) -> ttk.Frame:
        table = ttk.Frame(parent)
        table.columnconfigure(0, weight=1)
        headings = (f"Move, against {figure(defender.hp)} HP", "Damage", "Hits needed")
        for column, heading in enumerate(headings):
            _cell(ttk.Label(table, text=heading, style="Small.TLabel"), 0, column)
        ttk.Separator(table).grid(row=1, columnspan=3, sticky="ew", pady=px(2))
        best = fewest_hits(attacker, defender)
        for row, (move, damage, hits) in enumerate(attacks(attacker, defender), start=2):
            style = "Gold.TLabel" if hits and hits == best else "TLabel"
            texts = (self._ruler.fit(move, width - px(184)), figure(damage), _hits(hits))
            for column, text in enumerate(texts):
                _cell(ttk.Label(table, text=text, style=style), row, column)
        return table

    def _verdict(self, first: Row, second: Row, name_width: int) -> str:
        winner = favourite(first, second)
        if winner is None:
            hits = fewest_hits(first, second)
            return f"Evenly matched: each needs {_hits(hits)}." if hits else "Neither can do harm."
        loser = second if winner is first else first
        ours, theirs = fewest_hits(winner, loser), fewest_hits(loser, winner)
        answer = f"needs {figure(theirs)}" if theirs else "can do no harm"
        names = [self._ruler.fit(card.name, name_width) for card in (winner, loser)]
        return f"{names[0]} needs only {_hits(ours)}; {names[1]} {answer}."


def _cell(label: ttk.Label, row: int, column: int) -> None:
    label.grid(
        row=row, column=column, sticky="e" if column else "w", padx=(px(16) * bool(column), 0)
    )


def _hits(hits: int | None) -> str:
    return "never" if hits is None else f"{figure(hits)} {noun_for(hits, 'hit')}"
