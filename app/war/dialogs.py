"""War's dialogs: statistics, a deal number, and leaving a game."""

import tkinter as tk
from itertools import product
from tkinter import ttk

from app.war.state import WarState
from app.widgets.dialogs.dialog import Dialog, ask_text, confirm
from app.widgets.theme import px
from app.widgets.theme.growth import grown
from model.deal_numbers import parse_deal_number
from model.war import WarGame
from model.war.rules import RULES, SEATS
from model.war.statistics import Tally
from model.words import counted, shortened


def confirm_leaving(parent: tk.Misc, state: WarState, is_match: bool, button: str) -> bool:
    """Ask whether to leave an unfinished game, or with `is_match` a match. True for `button`."""
    contest, game = state.contest, state.contest.game
    if is_match:
        score = contest.match.describe(state.sides.called)
        message = f"{score}. Its finished games stay in the records."
        return confirm(parent, "Leave this match?", message, button, "Keep playing")
    is_counted = state.standings.has_counted(game)
    message = f"Deal {shortened(str(game.number), 40)} is unfinished, at round {len(game.rounds)}. "
    message += "Its first result stands." if is_counted else "It will not count in the records."
    return confirm(parent, "Leave this game?", message, button, "Keep playing")


def ask_deal_number(parent: tk.Misc, game: WarGame) -> int | None:
    prompt = "The same number always deals the same cards."
    return ask_text(parent, "Play a deal", prompt, parse_deal_number, str(game.number), "Play")


class StatisticsDialog(Dialog):
    """The records of the two sides at the table, against anyone, under each set of rules."""

    def __init__(self, parent: tk.Misc, state: WarState) -> None:
        super().__init__(parent, "Statistics")
        self._state = state
        self.add_heading("Statistics")
        self._grid = ttk.Frame(self.body)
        self._grid.pack(fill="x")
        self._reset = self.add_button("Reset…", self._ask_to_reset)
        self.add_button("Close", self.close, primary=True)
        self._fill()

    def _fill(self) -> None:
        state, grid = self._state, self._grid
        for label in grid.winfo_children():
            label.destroy()
        titles = [*_figures(Tally()), "Matches (all rules)"]
        for row, title in enumerate(titles, 2):
            label = ttk.Label(grid, text=title, style="Muted.TLabel")
            label.grid(row=row, column=0, sticky="w", pady=px(3))
        for seat, name in enumerate(state.sides.plates):
            label = ttk.Label(
                grid, text=name, style="Heading.TLabel", foreground=state.sides.inks[seat]
            )
            won, lost, _ = state.matches_of(seat)
            matches = ttk.Label(grid, text=f"{won:,} won, {lost:,} lost" if won or lost else "–")
            for row, each in (0, label), (1 + len(titles), matches):
                each.grid(row=row, column=1 + seat * len(RULES), columnspan=len(RULES), sticky="e")
        for column, (seat, rules) in enumerate(product(SEATS, RULES), 1):
            grid.columnconfigure(column, minsize=grown(136 if rules == RULES[0] else 112))
            tally = state.standings.tally(state.contest.people[seat], rules)
            for row, text in enumerate([rules.capitalize(), *_figures(tally).values()], 1):
                label = ttk.Label(grid, text=text, style="TLabel" if row > 1 else "Muted.TLabel")
                label.grid(row=row, column=column, sticky="e")
        self._reset.state(["disabled" if state.standings.is_empty else "!disabled"])

    def _ask_to_reset(self) -> None:
        message = "Everyone's games, matches, streaks and moments at War go. This cannot be undone."
        if confirm(self, "Reset the statistics?", message, "Reset"):
            self._state.reset_statistics()
            self._fill()


def _figures(tally: Tally) -> dict[str, str]:
    def share(count: int) -> str:
        return f"{count:,} ({count / tally.played:.0%})" if tally.played else "0"

    def run(count: int, noun: str, plural: str = "") -> str:
        return counted(count, noun, plural) if count else "–"

    winning, losing = run(tally.winning_streak, "win"), run(tally.losing_streak, "loss", "losses")
    return {
        "Played": f"{tally.played:,}",
        "Won": share(tally.won),
        "Lost": share(tally.lost),
        "Tied": share(tally.tied),
        "Current streak": winning if tally.winning_streak else losing,
        "Longest winning streak": run(tally.longest_winning_streak, "win"),
        "Longest losing streak": run(tally.longest_losing_streak, "loss", "losses"),
        "Longest war": run(tally.longest_war, "tie", "ties in a row"),
    }
