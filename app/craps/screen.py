"""Play Craps. Each action changes the table, saves it, and then shows it."""

import tkinter as tk
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from tkinter import ttk

from app.craps import wording
from app.craps.bar import Bar
from app.craps.commands import bet_commands, game_commands, in_menus
from app.craps.help import RULES
from app.craps.kept_table import KeptTable
from app.craps.options import STORE, CrapsOptions
from app.craps.panels import Panels
from app.craps.seat_menus import SeatMenus
from app.craps.seats import Seats
from app.craps.state import CrapsState
from app.craps.view import CrapsView
from app.shell.screen import Screen, Shell
from app.widgets.controls.buttons import CommandCheckbutton, menu_button, refresh_buttons
from app.widgets.input.commands import Command, Commands, by_id
from app.widgets.tasks.timer import Timer
from app.widgets.theme import px
from model.craps import CrapsGame, betting, people, saving
from model.craps.errors import BetError, SeatingError
from model.craps.money import BUY_IN, dollars
from model.craps.player import Player
from model.craps.table import Table


class CrapsScreen(Screen):
    rules = RULES

    def __init__(self, parent: tk.Misc, shell: Shell) -> None:
        super().__init__(parent, shell)
        store = shell.store(people.GAME, saving.VERSION)
        self._kept = KeptTable(store, shell.players, self._start_afresh)
        options = CrapsOptions(shell.store(*STORE))
        self.craps_state = state = CrapsState(self._kept, shell.players, options)
        self._seat_menus = SeatMenus(self, shell.players, state, self._change_seats)
        self.view = CrapsView(
            self, shell.preferences, shell.play, state, self.place_bet, self.take_back
        )
        self.commands_by_id = commands = self._make_commands()
        self._menus_have_chips = self.table.with_chips
        rail = ttk.Frame(self, padding=(px(16), px(8), px(16), px(6)))
        self.seats = Seats(rail, state, self.pick_player, self._seat_menus.seat_menu)
        self._players_button: ttk.Menubutton = menu_button(
            rail, "Players", self._seat_menus.table_menu
        )
        CommandCheckbutton(rail, commands["view.figures"]).pack(side="right", padx=(px(8), 0))
        self._players_button.pack(side="right")
        self.seats.pack(fill="x", padx=(0, px(8)))
        self.panels = Panels(self, state, commands)
        self._bar = Bar(self, state, commands)
        for row, part in enumerate((self.view.felt, rail, self.panels, self._bar)):
            part.grid(row=row, sticky="nsew")
        self.columnconfigure(0, weight=1)
        self.rowconfigure(0, weight=7, minsize=px(320))
        self.rowconfigure(2, weight=1)
        self.view.finish_on_click(self)
        self._roster_timer = Timer(self, self._follow_roster)
        shell.players.subscribe(self._roster_timer.when_idle)
        self._show()

    def _make_commands(self) -> Commands:
        return by_id(
            *game_commands(
                self.craps_state,
                roll=self.nextRoll,
                new_game=self.newGame,
                read_back=self.read_back,
                seats=self._seat_menus.table_menu,
                open_seats=lambda: self._players_button.event_generate("<<Invoke>>"),
                start_over=self.start_over,
                switch_figures=self.switch_figures,
            ),
            *bet_commands(
                self.craps_state,
                lambda: self.view.spot is not None,
                switch_chips=self.switch_chips,
                place=self.place_bet,
                take_back=self.take_back,
                top_up=self.top_up,
                undo=self.undo_bet,
                repeat=self.repeat_bets,
                clear=self.clear_bets,
                next_player=self.next_player,
                buy_in=self.buy_in,
                pick_chip=self.pick_chip,
            ),
        )

    def commands(self) -> Sequence[Command]:
        return in_menus(self.commands_by_id, self.table.with_chips)

    def person(self) -> int | None:
        return self.craps_state.player.person

    def on_show(self) -> None:
        self._kept.catch_up()
        self._show()

    def on_activate(self) -> None:
        self._kept.catch_up()

    # The game

    @property
    def table(self) -> Table:
        return self._kept.table

    @property
    def game(self) -> CrapsGame:
        """The game being played, or the one just finished."""
        return self.table.game

    @game.setter
    def game(self, game: CrapsGame) -> None:
        self.view.finish()
        self.table.game = game
        self._show()

    def nextRoll(self) -> None:
        """Throw the dice. Until they land, only the buttons' states change."""
        with self._changing() as table:
            if not table.can_roll:
                return
            record = table.roll()
        with self.shell.players.changing() as roster:
            beaten = people.credit(roster, table, record)
        self._roster_timer.cancel()  # It would show the new records too early.
        self.craps_state.move_on()
        self.craps_state.moment = " ".join(wording.best_yet(*each) for each in beaten)
        refresh_buttons(self, hold_look=True)
        self.view.roll(record, on_landing=self._show_figures)

    def newGame(self) -> None:
        """Get ready for a come-out roll, unless a point is still to be decided."""
        with self._changing() as table:
            if table.point is None:
                table.new_game()
        self.craps_state.moment, self.craps_state.rolls_back = "", 0
        self._show()

    def read_back(self, rolls: int) -> None:
        """Step back through the log, or forward for a negative number."""
        self.view.finish()
        self.craps_state.rolls_back += rolls
        self.panels.log.show()

    def start_over(self) -> None:
        """Clear the table, after asking."""
        from app.widgets.dialogs.dialog import ask

        message = (
            f"The bets, the log and the charts are cleared, and everyone at the table has "
            f"{dollars(BUY_IN)} again. Craps records and moments stay, unless you clear everyone's."
        )
        choices = {"stay": "Keep playing", "records": "Clear records too", "table": "Start over"}
        if (answer := ask(self, "Start over?", message, choices)) not in ("records", "table"):
            return
        with self._changing() as table:
            table.start_over()
        if answer == "records":
            with self.shell.players.changing() as roster:
                roster.forget(people.GAME, people.FEATS)
        self.craps_state.chosen_person = table.shooter.person
        self._start_afresh()

    def switch_figures(self) -> None:
        with_figures = not self._kept.with_figures
        with self._changing():
            self._kept.with_figures = with_figures
        self._show()

    def switch_chips(self) -> None:
        with_chips = not self.table.with_chips
        with self._changing() as table:
            had_bets = any(player.bets for player in table.players)
            table.set_chips(with_chips)
        self.craps_state.chosen_person = table.shooter.person
        self._start_afresh()
        self.focus_set()
        if had_bets and not with_chips:
            self.shell.notify(
                "Pass and come bets with a point stay in play. Any others are back in the racks."
                if any(player.bets for player in table.players)
                else "The bets are back in the racks."
            )

    # The players

    def next_player(self) -> None:
        players = self.table.players
        self.pick_player(players[(self.craps_state.seat + 1) % len(players)].person)

    def pick_player(self, person: int) -> None:
        """Bet for this person from now on."""
        self.view.finish()
        self.craps_state.chosen_person, self.craps_state.last_bet = person, None
        self._show()

    def _change_seats(self, change: Callable[[Table], None]) -> None:
        try:
            with self._changing() as table:
                change(table)
        except SeatingError as error:
            self.shell.notify(str(error))
        else:
            self._start_afresh()

    def _follow_roster(self) -> None:
        if self.winfo_viewable():
            self.view.finish()
            self.on_show()

    # The chips

    def place_bet(self) -> None:
        """Put the chosen chip on the marked spot."""
        if (spot := self.view.spot) is None:
            return

        def place(player: Player) -> None:
            bet, state = spot.takes[self.table.point], self.craps_state
            self.table.place(player, bet, betting.stake_for(player, bet, state.options.chip))
            state.last_bet = bet

        self._change_bets(place)

    def take_back(self) -> None:
        """Take the bet on the marked spot back; where there are two, the odds."""
        if (spot := self.view.spot) is None:
            return

        def take(player: Player) -> None:
            held = [bet for bet in spot.bets if bet in player.bets]
            betting.take_back(player, held[-1] if held else spot.takes[self.table.point])

        self._change_bets(take)

    def top_up(self) -> None:
        """Add to the bet just made, so that it pays whole dollars."""

        def add(player: Player) -> None:
            if (bet := self.craps_state.last_bet) and (cents := self.craps_state.top_up):
                self.table.place(player, bet, cents)

        self._change_bets(add)

    def repeat_bets(self) -> None:
        self._change_bets(lambda player: self.table.repeat(player))

    def clear_bets(self) -> None:
        self._change_bets(betting.clear)

    def undo_bet(self) -> None:
        """Undo the last change to anyone's bets, and turn to that player."""
        state = self.craps_state
        if (player := state.undo.player) and player is not state.player:
            self.pick_player(player.person)
        self._move_chips(lambda _: state.undo.undo())

    def _change_bets(self, change: Callable[[Player], object]) -> None:
        def undoably(player: Player) -> None:
            with self.craps_state.undo.noting(player):
                change(player)

        self._move_chips(undoably)

    def _move_chips(self, move: Callable[[Player], object]) -> None:
        state, meant = self.craps_state, self.craps_state.player
        try:
            with self._changing():
                if state.player.person != meant.person:
                    raise BetError(f"Another window changed the players: {meant.name} is gone.")
                before = dict(state.player.bets)
                move(state.player)
        except BetError as error:
            self.view.mark(self.view.spot, str(error))
            return
        state.moment, state.rolls_back = "", 0
        self._show_figures()
        self.view.move_chips(before)

    def buy_in(self) -> None:
        with self._changing() as table:
            if not self.craps_state.can_buy_in:
                return
            table.buy_in(self.craps_state.player)
        self._show()
        self.shell.play("chips")

    def pick_chip(self, chip: int) -> None:
        self.view.finish()
        self.craps_state.options.set(chip=chip)
        self._show()

    # Keeping the table and the picture alike

    def _changing(self) -> AbstractContextManager[Table]:
        self.view.finish()
        return self._kept.changing()

    def _start_afresh(self) -> None:
        """Clear the undo steps and redraw, after a change to more than the bets."""
        self.craps_state.move_on()
        self.view.finish()
        self._show()

    def _show(self) -> None:
        if self._menus_have_chips != self.table.with_chips:
            self._menus_have_chips = self.table.with_chips
            self.shell.refresh_menus()
        self._show_figures()
        self.view.show()

    def _show_figures(self) -> None:
        refresh_buttons(self)
        self._bar.show()
        self.seats.show()
        self.panels.show()
