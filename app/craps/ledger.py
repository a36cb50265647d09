"""The panels under the table: the last roll's payouts, the bankroll, and the totals rolled."""

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from app.craps import wording
from app.craps.sitting import SEAT_COLOURS, Sitting
from app.widgets import theme
from app.widgets.charts import Bar, BarChart, Line, LineChart
from app.widgets.scrolling import ScrolledText
from app.widgets.theme import font, px
from model.craps.money import dollars
from model.craps.records import Settlement
from model.craps.rules import expected_totals

_HOW_TO_PLAY = (
    "On the first roll, 7 or 11 wins and 2, 3 or 12 loses. Any other total becomes the point: "
    "roll it again before a 7 to win."
)


class _Panel(ttk.Frame):
    """A heading with a figure beside it, over one widget."""

    def __init__(self, parent: tk.Misc, heading: str) -> None:
        super().__init__(parent)
        ttk.Label(self, text=heading, font=font(theme.SMALL, bold=True)).grid(sticky="w")
        self.figure = ttk.Label(self, style="Small.TLabel")
        self.figure.grid(row=0, column=1, sticky="e")
        self.columnconfigure(1, weight=1)
        self.rowconfigure(1, weight=1)
        self.grid_propagate(False)

    def hold(self, widget: tk.Widget) -> None:
        widget.grid(row=1, columnspan=2, sticky="nsew", pady=(px(2), 0))


class _Histogram(BarChart):
    def __init__(self, parent: tk.Misc) -> None:
        empty = "Roll to compare your totals with the odds."
        super().__init__(parent, empty=empty, background=theme.NIGHT)
        # Never shown. Tk reopens a font for each measurement unless some widget is using it.
        tk.Label(self, font=self._font)


class Ledger(ttk.Frame):
    """Without chips, a reminder of the rules takes the place of the two money panels."""

    def __init__(self, parent: tk.Misc, sitting: Sitting) -> None:
        super().__init__(parent, padding=(px(8), 0))
        self._sitting = sitting
        self._primer, self._payouts = _Panel(self, "How to play"), _Panel(self, "Payouts")
        self._bankroll, self._totals = _Panel(self, "Bankroll"), _Panel(self, "Totals")
        primer = ttk.Label(self._primer, text=_HOW_TO_PLAY, style="Small.TLabel", anchor="nw")
        primer.configure(background=theme.NIGHT, padding=(px(8), px(4)))
        primer.bind("<Configure>", lambda event: primer.configure(wraplength=event.width - px(16)))
        self._items = ScrolledText(self._payouts, width=1, height=1)
        text = self._items.text
        text.configure(font=font(theme.SMALL), padx=px(8), pady=px(2), spacing3=0, wrap="none")
        text.bind("<Configure>", lambda event: text.configure(tabs=(event.width - px(20), "right")))
        for tag, ink in (("gain", theme.GOOD), ("loss", theme.BAD), ("even", theme.MUTED)):
            text.tag_configure(tag, foreground=ink)
        self.worth_chart = LineChart(
            self._bankroll, empty="Bet and roll to start the chart.", background=theme.NIGHT
        )
        self.histogram = _Histogram(self._totals)
        self._primer.hold(primer)
        self._payouts.hold(self._items)
        self._bankroll.hold(self.worth_chart)
        self._totals.hold(self.histogram)
        self.grid_propagate(False)  # The screen shares out the height.
        self.rowconfigure(0, weight=1)
        self.columnconfigure((0, 1, 2), weight=1, uniform="panel")

    def lay_out(self) -> None:
        """Show the panels that suit the game with or without chips."""
        for panel in self.grid_slaves():
            panel.grid_forget()
        if self._sitting.table.with_chips:
            places = [(self._payouts, 0, 1), (self._bankroll, 1, 1), (self._totals, 2, 1)]
        else:
            places = [(self._primer, 0, 1), (self._totals, 1, 2)]
        for panel, column, span in places:
            panel.grid(row=0, column=column, columnspan=span, sticky="nsew", padx=px(8))

    def show(self, settlements: Sequence[Settlement] | None) -> None:
        """Bring the panels up to date. `settlements` are the last roll's, if it was seen."""
        self._show_totals()
        if self._sitting.table.with_chips:
            self._show_payouts(settlements)
            self._show_bankroll()
        else:
            riding = sum(player.staked for player in self._sitting.table.players)
            self._primer.figure.configure(text=f"{dollars(riding)} still in play" if riding else "")

    def _show_totals(self) -> None:
        totals = self._sitting.table.totals
        rolls = totals.total()
        bars = [
            Bar(str(total), totals[total], expected=float(expected))
            for total, expected in expected_totals(rolls).items()
        ]
        self.histogram.show(bars if rolls else ())
        count = f"{rolls:,} {'roll' if rolls == 1 else 'rolls'}"
        self._totals.figure.configure(text=f"{count} · white: expected" if rolls else "")

    def _show_payouts(self, settlements: Sequence[Settlement] | None) -> None:
        players, seat = self._sitting.table.players, self._sitting.seat
        lines = []
        for each in sorted(settlements or (), key=lambda each: (each.seat != seat, -each.gain)):
            item, amount = wording.settled(each)
            owner = "" if each.seat == seat else f"{players[each.seat].name[:8]}: "
            tag = "gain" if each.gain > 0 else "loss" if each.gain < 0 else "even"
            lines.append((f"{owner}{item}\t{amount}", tag))
        nothing = "Each roll's payouts appear here." if settlements is None else "No bet decided."
        self._items.show(lines or [(nothing, "even")])
        gain = sum(each.gain for each in settlements or () if each.seat == seat)
        summary = f"{players[seat].name} {dollars(gain, signed=True)}"
        self._payouts.figure.configure(text=summary if lines else "")

    def _show_bankroll(self) -> None:
        player = self._sitting.player
        worths = list(player.worth_history)
        guides = [(cents, dollars(cents // 100 * 100)) for cents in {min(worths), max(worths)}]
        self.worth_chart.show([Line(worths, SEAT_COLOURS[self._sitting.seat])], guides, steps=20)
        net = dollars(player.worth - player.bought_in, signed=True)
        self._bankroll.figure.configure(text=f"{dollars(player.staked)} in play · net {net}")
