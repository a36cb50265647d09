"""War's dialogs: options, statistics, a deal number, and leaving a game."""

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from app.war.state import WarState
from app.widgets.dialogs import Dialog, ask_text, confirm
from app.widgets.theme import px
from model.war import WarGame
from model.war.rules import CLASSIC, DEFAULT_NAMES, QUICK, RULES
from model.war.saved import Options, parse_deal_number, parse_names
from model.war.statistics import Tally
from model.words import counted, shortened

_RULES = (
    (QUICK, "Quick: 26 rounds, and most cards wins"),
    (CLASSIC, "Classic: until one player has every card"),
)
_ACES = (("high", "High: beats a King"), ("low", "Low: loses to a 2"))


def confirm_leaving(parent: tk.Misc, game: WarGame, button: str) -> bool:
    """Whether the user presses `button`, such as "Abandon game", to leave an unfinished game."""
    message = (
        f"Deal {shortened(str(game.number), 40)} is unfinished, at round {len(game.rounds)}. "
        "It will not count in the statistics."
    )
    return confirm(parent, "Leave this game?", message, button, "Keep playing")


def ask_deal_number(parent: tk.Misc, game: WarGame) -> int | None:
    prompt = "The same number always deals the same cards."
    return ask_text(parent, "Play a deal", prompt, parse_deal_number, str(game.number), "Play")


class OptionsDialog(Dialog):
    """After `run`, `chosen` holds the new options, or None if it was cancelled."""

    def __init__(self, parent: tk.Misc, options: Options) -> None:
        super().__init__(parent, "Rules and names")
        self.chosen: Options | None = None
        self.add_heading("Rules and names")
        note = "These apply from the next game on, or at once if no card is turned."
        ttk.Label(self.body, text=note, style="Muted.TLabel").pack(anchor="w")
        self._rules = self._add_choice("Rules", _RULES, options.rules)
        self._ace = self._add_choice("Ace", _ACES, options.ace)
        self._add_title("Names")
        row = ttk.Frame(self.body)
        row.pack(fill="x")
        row.columnconfigure((0, 1), weight=1)
        self._names = [ttk.Entry(row) for _ in options.names]
        for seat, entry in enumerate(self._names):
            gap = (px(8) * seat, 0)
            label = ttk.Label(row, text=DEFAULT_NAMES[seat], style="Small.TLabel")
            label.grid(row=0, column=seat, sticky="w", padx=gap)
            entry.insert(0, options.names[seat])
            entry.grid(row=1, column=seat, sticky="ew", padx=gap)
        self._problem = ttk.Label(self.body, style="Error.TLabel")
        self._problem.pack(anchor="w", pady=(px(4), 0))
        self.add_button("Cancel", self.cancel)
        self.add_button("Save", self._save, primary=True)

    def _add_title(self, title: str) -> None:
        ttk.Label(self.body, text=title, style="Gold.TLabel").pack(anchor="w", pady=(px(12), 0))

    def _add_choice(self, title: str, choices: Sequence[tuple[str, str]], now: str) -> tk.StringVar:
        self._add_title(title)
        variable = tk.StringVar(self, now)
        for value, text in choices:
            ttk.Radiobutton(self.body, text=text, value=value, variable=variable).pack(anchor="w")
        return variable

    def _save(self) -> None:
        try:
            names = parse_names(*(entry.get() for entry in self._names))
        except ValueError as error:
            self._problem.configure(text=str(error))
        else:
            self.chosen = Options(self._rules.get(), self._ace.get(), names)
            self.close()


class StatisticsDialog(Dialog):
    """Player 1's record under each set of rules."""

    def __init__(self, parent: tk.Misc, state: WarState) -> None:
        super().__init__(parent, "Statistics")
        self._state = state
        self.add_heading(f"Statistics for {state.options.names[0]}")
        self._grid = ttk.Frame(self.body)
        self._grid.pack(fill="x")
        self._reset = self.add_button("Reset…", self._ask_to_reset)
        self.add_button("Close", self.close, primary=True)
        self._fill()

    def _fill(self) -> None:
        for label in self._grid.winfo_children():
            label.destroy()
        tallies = {rules: self._state.statistics[rules] for rules in RULES}
        for row, title in enumerate(_figures(Tally()), 1):
            label = ttk.Label(self._grid, text=title, style="Muted.TLabel")
            label.grid(row=row, column=0, sticky="w", pady=px(3))
        for column, (rules, tally) in enumerate(tallies.items(), 1):
            self._grid.columnconfigure(column, minsize=px(120))
            for row, text in enumerate([rules.capitalize(), *_figures(tally).values()]):
                label = ttk.Label(self._grid, text=text, style="TLabel" if row else "Gold.TLabel")
                label.grid(row=row, column=column, sticky="e")
        has_games = any(tally.played for tally in tallies.values())
        self._reset.configure(state="normal" if has_games else "disabled")

    def _ask_to_reset(self) -> None:
        message = "The record under both sets of rules goes back to zero. This cannot be undone."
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
