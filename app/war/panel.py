"""The panel beside the War felt: head-to-head, the chances, the rounds and the deal."""

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk

from app.shell.preferences import Preferences
from app.war.round_list import RoundList
from app.war.sides import Sides
from app.widgets import theme
from app.widgets.canvas.charts import Line, LineChart
from app.widgets.controls.buttons import CommandButton
from app.widgets.input.commands import Command
from app.widgets.theme import px
from app.widgets.theme.growth import grown, on_growth
from model.players import Score
from model.war import WarGame
from model.war.commentary import describe_rules
from model.war.rules import QUICK, SEATS
from model.words import shortened

_WIDTH, _CHART_HEIGHT = 248, 80
_LONGEST_NUMBER = 16
_LONGEST_NAME = 9
_MOST_POINTS = 200


class _Figures(ttk.Frame):
    """A title over three figures: for the left player, for ties, and for the right player."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self.columnconfigure((0, 1, 2), weight=1, uniform="figures")
        self._title = ttk.Label(self)
        self._title.grid(columnspan=3, sticky="w")
        self._figures = [ttk.Label(self, style="Heading.TLabel") for _ in range(3)]
        self._owners = [ttk.Label(self, style="Small.TLabel") for _ in range(3)]
        for row, labels in enumerate((self._figures, self._owners), 1):
            for column, label in enumerate(labels):
                label.grid(row=row, column=column, sticky=("w", "", "e")[column])

    def name(self, title: str, middle: str, names: Sequence[str], inks: Sequence[str]) -> None:
        self._title.configure(text=title)
        first, second = (shortened(name, _LONGEST_NAME) for name in names)
        for label, owner in zip(self._owners, (first, middle, second), strict=True):
            label.configure(text=owner)
        for label, ink in zip(self._figures, (inks[0], theme.MUTED, inks[1]), strict=True):
            label.configure(foreground=ink)

    def show(self, figures: Sequence[str]) -> None:
        for label, figure in zip(self._figures, figures, strict=True):
            label.configure(text=figure)


class Panel(ttk.Frame):
    def __init__(
        self,
        parent: tk.Misc,
        preferences: Preferences,
        on_pick: Callable[[int], None],
        return_to_game: Command,
    ) -> None:
        super().__init__(parent, padding=(px(16), px(12), px(16), 0))
        self.grid_propagate(False)
        self.columnconfigure(0, weight=1)
        self.rowconfigure(4, weight=1)
        self._chances: list[Sequence[float]] = []
        self._charted: WarGame | None = None
        self._inks = (theme.IVORY, theme.IVORY)

        self._head_to_head, self._standing = _Figures(self), _Figures(self)
        self.chart = LineChart(
            self, empty="The chart grows with each round.", background=theme.NIGHT
        )
        self._head_to_head.grid(sticky="ew", pady=(0, px(8)))
        self._standing.grid(sticky="ew")
        self.chart.grid(sticky="ew", pady=px(4))
        ttk.Label(self, text="Rounds").grid(row=3, sticky="w")
        self._return = CommandButton(self, return_to_game)
        self.rounds = RoundList(self, preferences, on_pick)
        self.rounds.grid(row=4, sticky="nsew")
        self._rules, self._deal = (ttk.Label(self, style="Small.TLabel") for _ in range(2))
        self._rules.grid(sticky="w", pady=(px(4), 0))
        self._deal.grid(sticky="w")
        on_growth(self, self._fit)

    def show_game(self, game: WarGame, sides: Sides, score: Score) -> None:
        """Show the figures that are fixed for a game. `score` is the left player's record."""
        names, inks = sides.called, sides.inks
        self._inks = inks
        self._deal.configure(text=f"Deal {shortened(str(game.number), _LONGEST_NUMBER)}")
        self._rules.configure(text=describe_rules(game))
        self._head_to_head.name("Head to head", "Tied", names, inks)
        self._head_to_head.show([f"{count:,}" for count in (score.won, score.tied, score.lost)])
        titles = ("Chance to win", "Tie") if game.rules == QUICK else ("Cards held", "At stake")
        self._standing.name(*titles, names, inks)
        self.rounds.seat(names, inks)

    def show_rounds(self, game: WarGame, shown: int, viewed_round: int | None) -> None:
        """List the first `shown` rounds, with the figures after the one viewed, or the last."""
        rounds = viewed_round or shown
        figures = self._chart_chances if game.rules == QUICK else self._chart_cards
        self._standing.show(figures(game, rounds))
        self.rounds.show(game.rounds[:shown], rounds)
        self._return.refresh()
        if viewed_round is None:
            self._return.grid_remove()
        else:
            self._return.grid(row=3, sticky="e")

    def _fit(self) -> None:
        self.configure(width=grown(_WIDTH))
        self.chart.configure(height=grown(_CHART_HEIGHT))
        self.rowconfigure(3, minsize=grown(40))

    def _chart_chances(self, game: WarGame, rounds: int) -> list[str]:
        from model.war.chance import chance_after  # Not needed for the first view.

        # A game always unfolds the same way, so a chance once found holds even after an undo.
        if game is not self._charted:
            self._charted, self._chances = game, []
        self._chances += [chance_after(game, n) for n in range(len(self._chances), rounds + 1)]
        history = self._chances[: rounds + 1]
        series = [[chance[0] for chance in history], [chance[2] for chance in history]]
        guides = ((0, "0"), (0.5, "50"), (1, "100"))
        self._plot(series, guides, min(game.piles_after(0).unplayed))
        return percentages(*history[-1])

    def _chart_cards(self, game: WarGame, rounds: int) -> list[str]:
        sampled = [*range(0, rounds, rounds // _MOST_POINTS + 1), rounds]
        history = [game.piles_after(count) for count in sampled]
        series = [[piles.held(seat) for piles in history] for seat in SEATS]
        self._plot(series, ((0, "0"), (26, "26"), (52, "52")), 26)
        now = history[-1]
        return [str(count) for count in (now.held(0), now.war, now.held(1))]

    def _plot(
        self, series: Sequence[Sequence[float]], guides: Sequence[tuple[float, str]], steps: int
    ) -> None:
        lines = [Line(series[seat], self._inks[seat]) for seat in reversed(SEATS)]
        self.chart.show(lines, guides, steps)


def percentages(first: float, tie: float, second: float) -> list[str]:
    """Whole percentages that add up to 100: the tie takes up what rounding leaves over."""
    if 0.02 < tie < 0.98:
        tie = 1 - round(first, 2) - round(second, 2)
    return [_percentage(share) for share in (first, tie, second)]


def _percentage(share: float) -> str:
    """Format a chance, never rounding it to 0% or 100%."""
    if 0 < share < 0.01:
        return "<1%"
    return ">99%" if 0.99 < share < 1 else f"{share:.0%}"
