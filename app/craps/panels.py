"""The panels under the felt: the rack or the rules, the log, and the charts that fold away."""

import tkinter as tk
from tkinter import ttk

from app.craps.log import Log, Page
from app.craps.panel import Panel
from app.craps.rack import Rack
from app.craps.state import CrapsState
from app.widgets import theme
from app.widgets.canvas.charts import Bar, BarChart, Line, LineChart
from app.widgets.controls.updating import set_text
from app.widgets.input.commands import Commands
from app.widgets.tasks.timer import Timer
from app.widgets.theme import px
from app.widgets.theme.growth import grown, on_growth
from model.craps.dice import ALL_ROLLS
from model.craps.money import DOLLAR, dollars
from model.craps.rules import expected_totals
from model.words import counted

_STEPS = (
    "1.\tFirst roll: 7 or 11 wins; 2, 3 or 12 loses.",
    "2.\tAny other total becomes the point.",
    "3.\tRoll on: the point wins, and a 7 loses.",
)
_HEIGHT, _FIRST_WIDTH, _ROOM_FOR_TWO_CHARTS = 120, 312, 1000
_CHARTS_WAIT_MS = 40  # They are slow to draw, so a click's first frame goes before them.


class Panels(ttk.Frame):
    """Without chips, a reminder of the rules takes the place of the rack."""

    def __init__(self, parent: tk.Misc, state: CrapsState, commands: Commands) -> None:
        super().__init__(parent, padding=(px(8), 0))
        self._state = state
        self._rules, self._rack = Panel(self, "How to play"), Rack(self, state, commands)
        self.log = Log(self, state)
        self._worth, self._totals = Panel(self, "Bankroll and bets"), Panel(self, "Totals")
        self._steps = Page(self._rules)
        self._steps.text.configure(tabs=px(24), takefocus=False, spacing1=px(8))
        self.worth_chart = LineChart(
            self._worth, empty="Bet and roll to start the chart.", background=theme.NIGHT
        )
        self.histogram = BarChart(self._totals, background=theme.NIGHT)
        self._rules.hold(self._steps)
        self._worth.hold(self.worth_chart)
        self._totals.hold(self.histogram)
        self._placed: object = None
        self._bars: list[Bar] = []
        self._line = Line(())
        self._charts_timer = Timer(self, self._draw_charts)
        on_growth(self, lambda: self.configure(height=grown(_HEIGHT)))
        self.bind("<Configure>", lambda _: self._place_panels())

    def _place_panels(self) -> None:
        """One panel of a fixed width, and the others sharing what is left."""
        state, width = self._state, self.winfo_width() - px(16)
        first = self._rack if state.table.with_chips else self._rules
        shares: dict[Panel, float] = {self.log: 1.4}
        if state.with_figures:
            if state.table.with_chips and width >= grown(_ROOM_FOR_TWO_CHARTS):
                shares[self._worth] = 1
            shares[self._totals] = 1
        unit = (width - grown(_FIRST_WIDTH)) / sum(shares.values())
        widths = {first: grown(_FIRST_WIDTH)} | {p: int(unit * n) for p, n in shares.items()}
        if widths == self._placed:
            return
        self._placed, left = widths, 0
        for shown in set(self.place_slaves()).difference(widths):
            shown.place_forget()
        for panel, room in widths.items():
            panel.place(x=left + px(8), width=max(1, room - px(16)), relheight=1)
            left += room

    def show(self) -> None:
        self._place_panels()
        self.log.show()
        if self._state.table.with_chips:
            self._rack.show()
        else:
            self._show_steps()
        if self._state.with_figures:
            self._note_figures()
            self._charts_timer.ensure(_CHARTS_WAIT_MS)

    def _show_steps(self) -> None:
        game = self._state.table.game
        now = 0 if game.point is None else 1 if len(game.rolls) == 1 else 2
        self._steps.show((step, "tip" if n == now else "even") for n, step in enumerate(_STEPS))
        riding = sum(player.staked for player in self._state.table.players)
        set_text(self._rules.figure, f"{dollars(riding)} still in play" if riding else "")

    def _note_figures(self) -> None:
        """Copy the charts' data now, as the next roll may have begun by the time they are drawn."""
        player, totals = self._state.player, self._state.table.totals
        self._line = Line(list(player.worth_history), self._state.ink(player))
        if rolls := totals.total():
            expected = expected_totals(rolls).items()
            self._bars = [Bar(str(t), totals[t], expected=float(n)) for t, n in expected]
        else:
            odds = expected_totals(len(ALL_ROLLS)).items()
            self._bars = [Bar(str(total), int(n), str(n), theme.HOVER) for total, n in odds]
        set_text(self._totals.heading, counted(rolls, "roll") if rolls else "Totals")
        set_text(self._totals.figure, "white: expected" if rolls else f"in {len(ALL_ROLLS)} rolls")

    def _draw_charts(self) -> None:
        if self._bars != self.histogram.bars:
            self.histogram.show(self._bars)
        if [self._line] != self.worth_chart.lines:
            ends = {int(end(self._line.values)) for end in (min, max)}
            guides = [(cents, dollars(cents // DOLLAR * DOLLAR)) for cents in ends]
            self.worth_chart.show([self._line], guides, steps=20)
