"""Play Craps. Each action changes the table, saves it, and then shows it."""

import tkinter as tk
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from tkinter import ttk

from app.craps.bar import ButtonBar
from app.craps.commands import craps_commands
from app.craps.dice_pair import THROW_SECONDS
from app.craps.help import RULES
from app.craps.panels import Panels
from app.craps.seats import Seats, edit_players
from app.craps.state import CrapsState
from app.craps.view import CrapsView
from app.shell.screen import Screen, Shell
from app.widgets.buttons import CommandButton
from app.widgets.theme import px
from app.widgets.timer import Timer
from model.craps import CrapsGame, betting, saving
from model.craps.bet import Bet
from model.craps.errors import BetError, SeatingError
from model.craps.money import BUY_IN, dollars
from model.craps.player import Player
from model.craps.table import Table


class CrapsScreen(Screen):
    rules = RULES

    def __init__(self, parent: tk.Misc, shell: Shell) -> None:
        super().__init__(parent, shell)
        self._store = shell.store("craps", saving.VERSION)
        self.craps_state = state = CrapsState(self._store.load(saving.table_from_data) or Table())
        self.view = CrapsView(
            self, shell.preferences, shell.play, state, self.place_bet, self.take_back
        )
        self.commands_by_id = craps_commands(
            state,
            lambda: self.view.spot is not None,
            roll=self.nextRoll,
            new_game=self.newGame,
            edit_players=self.edit_players,
            start_over=self.start_over,
            switch_chips=self.switch_chips,
            place=self.place_bet,
            take_back=self.take_back,
            repeat=self.repeat_bets,
            clear=self.clear_bets,
            next_player=self.next_player,
            buy_in=self.buy_in,
            pick_chip=self.pick_chip,
        )
        rail = ttk.Frame(self, padding=(px(16), px(8), px(16), px(6)))
        self.seats = Seats(rail, state, self._on_seat)
        CommandButton(rail, self.commands_by_id["game.players"]).pack(side="right")
        self.seats.pack(fill="x", padx=(0, px(8)))
        self.panels = Panels(self, state)
        self._bar = ButtonBar(self, state, self.commands_by_id)
        self._figures_timer = Timer(self, self._show_figures)
        for row, part in enumerate((self.view.felt, rail, self.panels, self._bar)):
            part.grid(row=row, sticky="nsew")
        self.columnconfigure(0, weight=1)
        self.rowconfigure(0, weight=7, minsize=px(320))
        self.rowconfigure(2, weight=1, minsize=px(100))
        self._show()

    def on_show(self) -> None:
        self._catch_up()

    def on_activate(self) -> None:
        self._catch_up()

    # The game

    @property
    def table(self) -> Table:
        return self.craps_state.table

    @property
    def game(self) -> CrapsGame:
        """The game being played, or the one just finished."""
        return self.table.game

    @game.setter
    def game(self, game: CrapsGame) -> None:
        self.view.felt.animator.finish()
        self.table.game = game
        self._show()

    def nextRoll(self) -> None:
        """Throw the dice."""
        with self._changing() as table:
            if not table.can_roll:
                return
            self.craps_state.last_roll = record = table.roll()
        self._bar.show()
        if rate := self.shell.preferences.animation_rate:
            self._figures_timer.ensure(1000 * THROW_SECONDS / rate)  # As the dice land.
        else:
            self._show_figures()
        if self.view.drawing:
            self.view.drawing.roll(record)

    def newGame(self) -> None:
        """Get ready for a come-out roll, unless a point is still to be decided."""
        with self._changing() as table:
            if table.point is None:
                table.new_game()
        self._show()

    def edit_players(self) -> None:
        shown = [player.name for player in self.table.players]

        def seat(names: Sequence[str]) -> None:
            with self._changing() as table:
                if [player.name for player in table.players] != shown:
                    raise SeatingError("Another window changed the players. Cancel to see them.")
                table.seat(names)
                self.craps_state.follow(table)
            self._show()

        edit_players(self, shown, seat)

    def start_over(self) -> None:
        """Clear the table, after asking."""
        from app.widgets.dialogs import confirm

        message = (
            f"The scores, bets and charts are cleared, and everyone has {dollars(BUY_IN)} again."
        )
        if confirm(self, "Start over?", message, "Start over", "Keep playing"):
            with self._changing() as table:
                table.start_over()
            self.craps_state.chosen_player, self.craps_state.last_roll = table.shooter, None
            self._show()

    def switch_chips(self) -> None:
        with_chips = not self.table.with_chips
        with self._changing() as table:
            had_bets = any(player.bets for player in table.players)
            table.set_chips(with_chips)
        self.craps_state.chosen_player, self.craps_state.last_roll = table.shooter, None
        self._show()
        self.focus_set()
        if had_bets and not with_chips:
            self.shell.notify(
                "Pass and come bets with a point stay in play. Any others are back in the racks."
                if any(player.bets for player in table.players)
                else "The bets are back in the racks."
            )

    # The chips

    def place_bet(self) -> None:
        """Put the chosen chip on the marked spot."""
        if (spot := self.view.spot) is None:
            return

        def place(player: Player) -> dict[Bet, int]:
            bet = spot.takes[self.table.point]
            cents = betting.stake_for(player, bet, self.craps_state.chosen_chip)
            self.table.place(player, bet, cents)
            return {bet: cents}

        self._move_chips(place, to_rack=False)

    def take_back(self) -> None:
        """Take the bet on the marked spot back; where there are two, the odds."""
        if (spot := self.view.spot) is None:
            return

        def take(player: Player) -> dict[Bet, int]:
            held = [bet for bet in spot.stacks if bet in player.bets]
            return betting.take_back(player, held[-1] if held else spot.takes[self.table.point])

        self._move_chips(take, to_rack=True)

    def repeat_bets(self) -> None:
        self._move_chips(lambda player: self.table.repeat(player), to_rack=False)

    def clear_bets(self) -> None:
        self._move_chips(betting.clear, to_rack=True)

    def _move_chips(self, move: Callable[[Player], Mapping[Bet, int]], to_rack: bool) -> None:
        name = self.craps_state.player.name
        try:
            with self._changing():
                if self.craps_state.player.name != name:
                    raise BetError(f"Another window changed the players: {name} is gone.")
                stakes = move(self.craps_state.player)
        except BetError as error:
            self.view.mark(self.view.spot, str(error))
            return
        self._bar.show()
        self._show_figures()
        self.view.move_chips(stakes, to_rack)

    def buy_in(self) -> None:
        with self._changing() as table:
            if not self.craps_state.can_buy_in:
                return
            table.buy_in(self.craps_state.player)
        self._show()
        self.shell.play("chips")

    def pick_chip(self, chip: int) -> None:
        self.craps_state.chosen_chip = chip
        self._bar.show()

    def next_player(self) -> None:
        self._on_seat((self.craps_state.seat + 1) % len(self.table.players))

    def _on_seat(self, seat: int) -> None:
        if self.craps_state.can_choose_player:
            self.view.felt.animator.finish()
            self.craps_state.chosen_player = self.table.players[seat]
            self._show()
        else:
            self.edit_players()

    # Keeping the file, the table and the picture alike

    @contextmanager
    def _changing(self) -> Iterator[Table]:
        """Give the table as any window last left it, and save it afterwards.

        It is saved before the change is shown, so that quitting cannot undo a roll.
        """
        self.view.felt.animator.finish()
        with self._store.locked():
            self._catch_up()
            yield self.table
            self._store.save(saving.table_to_data(self.table))

    def _catch_up(self) -> None:
        """Take over what another window has saved."""
        if self._store.has_changed() and (table := self._store.load(saving.table_from_data)):
            self.view.felt.animator.finish()
            self.craps_state.follow(table)
            self._show()

    def _show(self) -> None:
        self._bar.show()
        self._show_figures()
        self.view.show()

    def _show_figures(self) -> None:
        self._figures_timer.cancel()
        self.seats.show()
        self.panels.show()
