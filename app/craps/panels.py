"""The panels under the felt: the last roll's payouts, the bankroll, and the totals rolled."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from app.craps import wording
from app.craps.layout import SEAT_COLOURS
from app.craps.state import CrapsState
from app.widgets import theme
from app.widgets.charts import Bar, BarChart, Line, LineChart
from app.widgets.scrolling import ScrolledText
from app.widgets.theme import font, px
from model.craps.dice import ALL_ROLLS
from model.craps.money import dollars
from model.craps.rules import expected_totals
from model.words import counted

_STEPS = (
    "1.\tThe come-out roll: 7 or 11 wins at once, and 2, 3 or 12 loses.",
    "2.\tAny other total becomes the point, and the puck marks it.",
    "3.\tRoll on: the point again wins, and a 7 loses.",
)
_TO_THE_CASINO = "\tThen switch on “Play with chips” to learn the casino's bets."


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


class _Page(ScrolledText):
    """Paragraphs that are tagged with their colour, in type as large as there is room for."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, width=1, height=1)
        self.text.configure(padx=px(8), pady=px(3))
        inks = {"gain": theme.GOOD, "loss": theme.BAD, "even": theme.MUTED, "tip": theme.GOLD}
        for tag, ink in inks.items():
            self.text.tag_configure(tag, foreground=ink)
        self.bind("<Configure>", self._fit_type)

    def _fit_type(self, event: tk.Event[ttk.Frame]) -> None:
        is_roomy = event.height >= px(120) and event.width >= px(480)
        size, gap = (theme.HEADING, px(4)) if is_roomy else (theme.SMALL, 0)
        self.text.configure(font=font(size), spacing3=gap)


class Panels(ttk.Frame):
    """Without chips, a reminder of the rules takes the place of the two money panels."""

    def __init__(self, parent: tk.Misc, state: CrapsState) -> None:
        super().__init__(parent, padding=(px(8), 0))
        self._state = state
        self._rules, self._payouts = _Panel(self, "How to play"), _Panel(self, "Payouts")
        self._bankroll, self._totals = _Panel(self, "Bankroll"), _Panel(self, "Totals")
        self._steps, self._items = _Page(self._rules), _Page(self._payouts)
        self._steps.text.configure(tabs=px(20), takefocus=False)
        text = self._items.text
        text.bind("<Configure>", lambda event: text.configure(tabs=(event.width - px(20), "right")))
        self.worth_chart = LineChart(
            self._bankroll, empty="Bet and roll to start the chart.", background=theme.NIGHT
        )
        self.histogram = BarChart(self._totals, background=theme.NIGHT)
        self._rules.hold(self._steps)
        self._payouts.hold(self._items)
        self._bankroll.hold(self.worth_chart)
        self._totals.hold(self.histogram)

    def _place_panels(self) -> None:
        """Show the panels that suit the game with or without chips."""
        if self._state.table.with_chips:
            shares = {self._payouts: 0.35, self._bankroll: 0.33, self._totals: 0.32}
        else:
            shares = {self._rules: 0.55, self._totals: 0.45}
        if set(shares) == set(self.place_slaves()):
            return
        for shown in self.place_slaves():
            shown.place_forget()
        left = 0.0
        for panel, share in shares.items():
            panel.place(relx=left, x=px(8), relwidth=share, width=-px(16), relheight=1)
            left += share

    def show(self) -> None:
        self._place_panels()
        self._show_totals()
        if self._state.table.with_chips:
            self._show_payouts()
            self._show_bankroll()
        else:
            self._show_steps()

    def _show_steps(self) -> None:
        table = self._state.table
        now = 0 if table.game.point is None else 1 if len(table.game.rolls) == 1 else 2
        steps = [(step, "tip" if index == now else "even") for index, step in enumerate(_STEPS)]
        self._steps.show([*steps, (_TO_THE_CASINO, "even")])
        riding = sum(player.staked for player in table.players)
        self._rules.figure.configure(text=f"{dollars(riding)} still in play" if riding else "")

    def _show_totals(self) -> None:
        totals = self._state.table.totals
        if not (rolls := totals.total()):
            odds = expected_totals(len(ALL_ROLLS)).items()
            self.histogram.show([Bar(str(total), int(n), str(n), theme.HOVER) for total, n in odds])
            self._totals.figure.configure(text=f"expected in {len(ALL_ROLLS)} rolls")
            return
        bars = [
            Bar(str(total), totals[total], expected=float(expected))
            for total, expected in expected_totals(rolls).items()
        ]
        self.histogram.show(bars)
        self._totals.figure.configure(text=f"{counted(rolls, 'roll')} · white: expected")

    def _show_payouts(self) -> None:
        table, seat, last_roll = self._state.table, self._state.seat, self._state.last_roll
        players, settlements = table.players, last_roll.settlements if last_roll else ()
        lines, owner = [], seat
        for each in sorted(
            settlements, key=lambda each: (each.seat != seat, each.seat, -each.gain)
        ):
            if each.seat != owner:
                owner = each.seat
                lines.append((players[owner].name, ""))
            item, amount = wording.settled(each, table.history[-1].roll.total)
            tag = "gain" if each.gain > 0 else "loss" if each.gain < 0 else "even"
            lines.append((f"{item}\t{amount}", tag))
        self._items.show([*lines, (wording.next_step(players[seat], table.point), "tip")])
        gain = sum(each.gain for each in settlements if each.seat == seat)
        summary = f"last roll {dollars(gain, signed=True)}"
        self._payouts.figure.configure(text=summary if lines else "")

    def _show_bankroll(self) -> None:
        player = self._state.player
        worths = list(player.worth_history)
        guides = [(cents, dollars(cents // 100 * 100)) for cents in {min(worths), max(worths)}]
        self.worth_chart.show([Line(worths, SEAT_COLOURS[self._state.seat])], guides, steps=20)
        net = dollars(player.worth - player.bought_in, signed=True)
        self._bankroll.figure.configure(text=f"{dollars(player.staked)} in play · net {net}")
