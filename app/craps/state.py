"""What the Craps screen shows: the table, and the player and the chip that are chosen."""

from app.craps.kept_table import KeptTable
from app.craps.options import CrapsOptions
from app.shell.players.shared import Players, ink_of
from app.widgets import theme
from model.craps.bet import Bet
from model.craps.betting import affordable_chip, stake_for, top_up
from model.craps.errors import BetError
from model.craps.people import GAME
from model.craps.player import Player
from model.craps.table import Table
from model.craps.undo import BetUndo
from model.players import Score


class CrapsState:
    """Every part of the screen reads it; only the screen's actions change it."""

    def __init__(self, kept: KeptTable, players: Players, options: CrapsOptions) -> None:
        self._kept, self._players = kept, players
        self.chosen_person = kept.table.shooter.person
        self.options = options
        self.undo = BetUndo()
        self.last_bet: Bet | None = None
        self.moment = ""  # The personal best that the last roll brought, in words.
        self.rolls_back = 0  # How far before the last roll the log is being read.

    def move_on(self) -> None:
        """Forget the undo steps, the last bet and the place in the log, as after a roll."""
        self.undo.forget()
        self.last_bet, self.moment, self.rolls_back = None, "", 0

    @property
    def table(self) -> Table:
        return self._kept.table

    @property
    def with_figures(self) -> bool:
        """Whether the exact chances and the charts are unfolded."""
        return self._kept.with_figures

    @property
    def player(self) -> Player:
        """The player that a click bets for; without chips, the shooter."""
        table = self.table
        if not table.with_chips:
            return table.shooter
        return self.seated(self.chosen_person) or table.players[0]

    def seated(self, person: int) -> Player | None:
        """The player with this person's id, if they are at the table."""
        return next((player for player in self.table.players if player.person == person), None)

    @property
    def seat(self) -> int:
        """Where `player` sits."""
        return self.table.players.index(self.player)

    def ink(self, player: Player) -> str:
        """A player's colour."""
        person = self._players.roster.people.get(player.person)
        return ink_of(person) if person else theme.IVORY

    def score(self, player: Player) -> Score:
        """The games that a player has won and lost as the shooter."""
        return self._players.roster.score(GAME, player.person)

    def last_gain(self, player: Player) -> int | None:
        """What the roll on show won or lost a player; None if it decided no bet of theirs."""
        table = self.table
        return table.log[-1].gain(player.name) if table.log and table.game.rolls else None

    @property
    def chip(self) -> int:
        """The chip that a click puts down."""
        return affordable_chip(self.player, self.options.chip)

    @property
    def top_up(self) -> int:
        """The cents that would make the bet just made pay whole dollars; 0 if none are needed."""
        return top_up(self.player, self.last_bet, self.table.point) if self.last_bet else 0

    @property
    def can_choose_player(self) -> bool:
        return self.table.with_chips and len(self.table.players) > 1

    @property
    def can_buy_in(self) -> bool:
        return self.table.with_chips and self.player.is_broke

    def refusal(self, bet: Bet) -> str:
        """Why a click on `bet` would be refused; empty if it would not."""
        player = self.player
        try:
            self.table.check_bet(player, bet, stake_for(player, bet, self.options.chip))
        except BetError as error:
            return str(error)
        return ""
