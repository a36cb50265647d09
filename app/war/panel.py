"""The panel beside the War felt: the deal, the chances, the rounds and the record."""

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk

from app.shell.preferences import Preferences
from app.war.layout import SEAT_COLOURS
from app.war.round_list import RoundList
from app.widgets import theme
from app.widgets.buttons import CommandButton
from app.widgets.charts import Line, LineChart
from app.widgets.commands import Command
from app.widgets.theme import px
from model.war import WarGame
from model.war.rules import QUICK, SEATS
from model.war.statistics import Tally
from model.words import shortened

_WIDTH = 240
_LONGEST_NUMBER = 16
_LONGEST_NAME = 10
_MOST_POINTS = 200


class Panel(ttk.Frame):
    def __init__(
        self,
        parent: tk.Misc,
        preferences: Preferences,
        on_pick: Callable[[int], None],
        return_to_game: Command,
    ) -> None:
        super().__init__(parent, width=px(_WIDTH), padding=(px(16), px(12), px(16), 0))
        self.grid_propagate(False)
        self.columnconfigure((0, 1, 2), weight=1, uniform="figures")
        self.rowconfigure(7, weight=1)
        self._chances: list[Sequence[float]] = []
        self._charted: WarGame | None = None

        self._deal = self._add_label(0, "Heading.TLabel")
        self._record = self._add_label(1, "Small.TLabel")
        self._title = self._add_label(2, "TLabel", above=12)
        self._figures, self._owners = [], []
        for column, colour in enumerate((SEAT_COLOURS[0], theme.MUTED, SEAT_COLOURS[1])):
            side = ("w", "", "e")[column]
            self._figures.append(ttk.Label(self, style="Heading.TLabel", foreground=colour))
            self._owners.append(ttk.Label(self, style="Small.TLabel"))
            self._figures[-1].grid(row=3, column=column, sticky=side)
            self._owners[-1].grid(row=4, column=column, sticky=side)
        self.chart = LineChart(
            self, empty="The chart grows with each round.", background=theme.NIGHT
        )
        self.chart.grid(row=5, columnspan=3, sticky="ew", pady=(px(4), px(4)))
        self.rowconfigure(6, minsize=px(40))
        ttk.Label(self, text="Rounds").grid(row=6, sticky="w")
        self._return = CommandButton(self, return_to_game)
        self.rounds = RoundList(self, preferences, on_pick)
        self.rounds.grid(row=7, columnspan=3, sticky="nsew")

    def show_deal(self, game: WarGame) -> None:
        """What stays the same for a whole game."""
        self._deal.configure(text=f"Deal {shortened(str(game.number), _LONGEST_NUMBER)}")
        self._title.configure(text="Chance to win" if game.rules == QUICK else "Cards held")
        first, second = (shortened(name, _LONGEST_NAME) for name in game.names)
        owners = (first, "Tie" if game.rules == QUICK else "At stake", second)
        for label, owner in zip(self._owners, owners, strict=True):
            label.configure(text=owner)

    def show_record(self, tally: Tally) -> None:
        self._record.configure(text=_record(tally))

    def show_rounds(self, game: WarGame, viewed_round: int | None) -> None:
        """The figures after the round being viewed, or else after the latest."""
        rounds = len(game.rounds) if viewed_round is None else viewed_round
        figures = self._chart_chances if game.rules == QUICK else self._chart_cards
        for label, figure in zip(self._figures, figures(game, rounds), strict=True):
            label.configure(text=figure)
        self.rounds.show(game.rounds, rounds)
        self._return.refresh()
        if viewed_round is None:
            self._return.grid_remove()
        else:
            self._return.grid(row=6, column=1, columnspan=2, sticky="e")

    def _add_label(self, row: int, style: str, above: int = 0) -> ttk.Label:
        label = ttk.Label(self, style=style)
        label.grid(row=row, columnspan=3, sticky="w", pady=(px(above), 0))
        return label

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
        lines = [Line(series[seat], SEAT_COLOURS[seat]) for seat in reversed(SEATS)]
        self.chart.show(lines, guides, steps)


def percentages(first: float, tie: float, second: float) -> list[str]:
    """Whole percentages that add up to 100: the tie takes up what rounding leaves over."""
    if 0.02 < tie < 0.98:
        tie = 1 - round(first, 2) - round(second, 2)
    return [_percentage(share) for share in (first, tie, second)]


def _percentage(share: float) -> str:
    """Only a certainty reads 0% or 100%."""
    if 0 < share < 0.01:
        return "<1%"
    return ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def _record(tally: Tally) -> str:
    if not tally.played:
        return "No game finished yet"
    streak = f" · {tally.winning_streak} in a row" if tally.winning_streak > 1 else ""
    return f"Won {tally.won:,} of {tally.played:,}{streak}"
