"""The Craps screen: its buttons and commands. Each changes the table, saves it, then shows it."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from tkinter import ttk

from app.craps.help import RULES
from app.craps.ledger import Ledger
from app.craps.seats import Seats, edit_players
from app.craps.sitting import Sitting
from app.craps.tray import Tray
from app.craps.tumble import THROW_SECONDS
from app.craps.view import CrapsView
from app.shell.screen import Screen, Shell
from app.widgets.commands import Command, set_enabled, set_primary
from app.widgets.theme import px
from app.widgets.timer import Timer
from model.craps import CrapsGame, betting, saving
from model.craps.bet import Bet
from model.craps.errors import BetError
from model.craps.money import BUY_IN, CHIPS, dollars
from model.craps.records import RollRecord
from model.craps.table import Table


class CrapsScreen(Screen):
    rules = RULES

    def __init__(self, parent: tk.Misc, shell: Shell) -> None:
        super().__init__(parent, shell)
        self._store = shell.store("craps", saving.VERSION)
        self.table = self._store.load(saving.table_from_data) or Table()
        self.sitting = Sitting(self.table)
        self._last_roll: RollRecord | None = None
        self.view = CrapsView(self, shell, self.sitting, self.place_bet, self.take_back)
        rail = ttk.Frame(self, padding=(px(16), px(8), px(16), px(6)))
        self.seats = Seats(rail, self.sitting, self._on_seat)
        ttk.Button(rail, text="Players…", command=self.edit_players).pack(side="right")
        self.seats.pack(fill="x", padx=(0, px(8)))
        self.ledger = Ledger(self, self.sitting)
        self._accounts_timer = Timer(self, self._show_accounts)
        for row, part in enumerate((self.view.felt, rail, self.ledger, self._build_bar())):
            part.grid(row=row, sticky="nsew")
        self.columnconfigure(0, weight=1)
        self.rowconfigure(0, weight=7, minsize=px(320))
        self.rowconfigure(2, weight=1, minsize=px(100))
        self.ledger.lay_out()
        self._refresh()

    def _build_bar(self) -> ttk.Frame:
        bar = ttk.Frame(self, padding=(px(16), px(8), px(16), px(12)))
        self._roll = ttk.Button(bar, text="Roll", command=self.nextRoll)
        self._new_game = ttk.Button(bar, text="New game", command=self.newGame)
        self._with_chips = tk.BooleanVar(self, self.table.with_chips)
        switch = ttk.Checkbutton(
            bar, text="Play with chips", variable=self._with_chips, command=self.switch_chips
        )
        self._tray = Tray(bar, self.sitting, self.pick_chip)
        self._repeat = ttk.Button(bar, text="Repeat", command=self.repeat_bets)
        self._clear = ttk.Button(bar, text="Clear", command=self.clear_bets)
        self._buy_in = ttk.Button(bar, text=f"Buy in for {dollars(BUY_IN)}", command=self.buy_in)
        # Wide enough for either to be the primary button, so nothing moves under the pointer.
        bar.columnconfigure(0, minsize=px(80))
        bar.columnconfigure(1, minsize=px(124))
        for column, widget in enumerate((self._roll, self._new_game, switch)):
            widget.grid(row=0, column=column, sticky="ew", padx=(0, px(8)))
        for column, part in enumerate((self._tray, self._repeat, self._clear, self._buy_in), 3):
            part.grid(row=0, column=column, padx=(px(6), 0))
        bar.columnconfigure(2, weight=1)
        # As tall without the chips as with them, so that the switch doesn't shift the table.
        bar.rowconfigure(0, minsize=self._tray.height)
        return bar

    def commands(self) -> Sequence[Command]:
        table, bets = self.table, partial(Command, "Bets")
        return (
            Command("Game", "Roll", self.nextRoll, "Space", lambda: table.can_roll),
            Command("Game", "New game", self.newGame, "Mod+N", lambda: self.game.is_over),
            Command("Game", "Players…", self.edit_players, "Mod+P", group=1),
            Command("Game", "Start over…", self.start_over, group=1),
            bets("Play with chips", self.switch_chips, "Mod+B", checked=lambda: table.with_chips),
            bets("Bet on the marked spot", self.place_bet, "Enter", self._has_mark, 1),
            bets("Take back from the marked spot", self.take_back, "Backspace", self._has_mark, 1),
            bets("Repeat bets", self.repeat_bets, "R", self._can_repeat, 2),
            bets("Clear bets", self.clear_bets, "C", self._can_clear, 2),
            bets("Bet for the next player", self.next_player, "N", self._has_other_bettors, 2),
            bets("Buy in again", self.buy_in, "I", self._can_buy_in, 2),
            *(self._chip_command(key, chip) for key, chip in enumerate(CHIPS, start=1)),
        )

    def _chip_command(self, key: int, chip: int) -> Command:
        return Command(
            "Bets",
            f"{dollars(chip)} chip",
            partial(self.pick_chip, chip),
            str(key),
            lambda: self.table.with_chips and chip <= self.sitting.player.bankroll,
            group=3,
            checked=lambda: self.sitting.chip == chip,
        )

    # The game

    @property
    def game(self) -> CrapsGame:
        """The game being played, or the one just finished."""
        return self.table.game

    @game.setter
    def game(self, game: CrapsGame) -> None:
        self._catch_up()
        self.table.game = game
        self._refresh()
        self.view.show()

    def nextRoll(self) -> None:
        """Throw the dice."""
        if not self.table.can_roll:
            return
        self._catch_up()
        self._last_roll = record = self.table.roll()
        self._save()
        self._show_controls()
        if rate := self.shell.preferences.animation_rate:
            self._accounts_timer.ensure(1000 * THROW_SECONDS / rate)  # As the dice land.
        else:
            self._show_accounts()
        if self.view.board:
            self.view.board.roll(record)

    def newGame(self) -> None:
        """Set the table for a come-out roll, unless a point is still to be decided."""
        if self.table.point is None:
            self._change(self.table.new_game)

    def edit_players(self) -> None:
        names = [player.name for player in self.table.players]
        edit_players(self, names, lambda names: self._reseat(partial(self.table.seat, names)))

    def start_over(self) -> None:
        """Clear the table, after asking."""
        from app.widgets.dialogs import confirm

        message = (
            f"The scores, bets and charts are cleared, and everyone has {dollars(BUY_IN)} again."
        )
        if confirm(self, "Start over?", message, "Start over", "Keep playing"):
            self._reseat(self.table.start_over)

    def _reseat(self, change: Callable[[], object]) -> None:
        def reseat() -> None:
            change()
            self.sitting.keep_player_seated()
            self._last_roll = None  # It names its players by seat.

        self._change(reseat)

    def switch_chips(self) -> None:
        self._catch_up()
        self.sitting.chosen_player, self._last_roll = self.table.shooter, None
        had_bets = any(player.bets for player in self.table.players)
        self.table.set_chips(not self.table.with_chips)
        self._with_chips.set(self.table.with_chips)
        self.ledger.lay_out()
        self._save_and_refresh()
        self.view.felt.redraw()
        self.focus_set()
        if had_bets and not self.table.with_chips:
            riding = any(player.bets for player in self.table.players)
            self.shell.notify(
                "Pass and come bets with a point stay in play. Any others are back in the racks."
                if riding
                else "The bets are back in the racks."
            )

    # The chips

    def place_bet(self) -> None:
        """Put the chosen chip on the marked spot."""
        if spot := self.view.spot:
            bet = spot.takes[self.table.point]
            self._move_chips(partial(self._stake, bet), onto_table=True)

    def _stake(self, bet: Bet) -> dict[Bet, int]:
        cents = self.sitting.stake_for(bet)
        self.table.place(self.sitting.player, bet, cents)
        return {bet: cents}

    def take_back(self) -> None:
        """Take the bet on the marked spot back; where there are two, the odds."""
        if spot := self.view.spot:
            player = self.sitting.player
            held = [bet for bet in spot.stacks if bet in player.bets]
            bet = held[-1] if held else spot.takes[self.table.point]
            self._move_chips(partial(betting.take_back, player, bet), onto_table=False)

    def repeat_bets(self) -> None:
        self._move_chips(partial(self.table.repeat, self.sitting.player), onto_table=True)

    def clear_bets(self) -> None:
        self._move_chips(partial(betting.clear, self.sitting.player), onto_table=False)

    def _move_chips(self, move: Callable[[], Mapping[Bet, int]], onto_table: bool) -> None:
        self._catch_up()
        try:
            stakes = move()
        except BetError as error:
            self.view.mark(self.view.spot, str(error))
            return
        self._save_and_refresh()
        if layout := self.view.layout:
            (layout.lay if onto_table else layout.pick_up)(stakes)
            self.view.mark(self.view.spot)

    def buy_in(self) -> None:
        self._change(partial(self.table.buy_in, self.sitting.player))
        self.shell.play("chips")

    def pick_chip(self, chip: int) -> None:
        self.sitting.chosen_chip = chip
        self._tray.show()

    def next_player(self) -> None:
        self._on_seat((self.sitting.seat + 1) % len(self.table.players))

    def _on_seat(self, seat: int) -> None:
        if not self._has_other_bettors():
            self.edit_players()
            return
        self._catch_up()
        self.sitting.chosen_player = self.table.players[seat]
        self._refresh()
        self.view.show()

    def _has_mark(self) -> bool:
        return self.view.spot is not None

    def _has_other_bettors(self) -> bool:
        return self.table.with_chips and len(self.table.players) > 1

    def _can_repeat(self) -> bool:
        return bool(self.table.repeatable(self.sitting.player))

    def _can_clear(self) -> bool:
        return bool(betting.removable(self.sitting.player))

    def _can_buy_in(self) -> bool:
        return self.table.with_chips and self.sitting.player.is_broke

    # Keeping the file and the picture in step

    def _catch_up(self) -> None:
        self.view.felt.animator.finish()

    def _change(self, change: Callable[[], object]) -> None:
        self._catch_up()
        change()
        self._save_and_refresh()
        self.view.show()

    def _save(self) -> None:
        # Always before anything is shown, so that quitting cannot undo a roll.
        self._store.save(saving.table_to_data(self.table))

    def _save_and_refresh(self) -> None:
        self._save()
        self._refresh()

    def _refresh(self) -> None:
        self._show_controls()
        self._show_accounts()

    def _show_accounts(self) -> None:
        self._accounts_timer.cancel()
        self.seats.show()
        self.ledger.show(self._last_roll)

    def _show_controls(self) -> None:
        with_chips, broke = self.table.with_chips, self._can_buy_in()
        set_enabled(self._roll, self.table.can_roll)
        set_enabled(self._new_game, self.game.is_over)
        set_primary(self._roll, self.table.can_roll)
        set_primary(self._new_game, not self.table.can_roll)
        set_enabled(self._repeat, self._can_repeat())
        set_enabled(self._clear, self._can_clear())
        for widget in (self._tray, self._repeat, self._clear, self._buy_in):
            is_wanted = broke if widget is self._buy_in else with_chips and not broke
            if is_wanted != bool(widget.winfo_manager()):
                (widget.grid if is_wanted else widget.grid_remove)()
        self._tray.show()
