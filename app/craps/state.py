"""What the Craps screen shows: the table, and the player and the chip that are chosen."""

from model.craps.bet import Bet
from model.craps.betting import affordable_chip, stake_for
from model.craps.errors import BetError
from model.craps.money import CHIPS
from model.craps.player import Player
from model.craps.records import RollRecord
from model.craps.table import Table


class CrapsState:
    """Every part of the screen reads it; only the screen's actions change it."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.chosen_player = table.shooter
        self.chosen_chip = CHIPS[1]
        self.last_roll: RollRecord | None = None

    def follow(self, table: Table) -> None:
        """Go on with a table whose players may have changed."""
        by_name = {player.name: player for player in table.players}
        self.table = table
        self.chosen_player = by_name.get(self.chosen_player.name, table.shooter)
        self.last_roll = None  # It names its players by seat.

    @property
    def player(self) -> Player:
        """Whose bets a click makes; without chips, whoever holds the dice."""
        return self.chosen_player if self.table.with_chips else self.table.shooter

    @property
    def seat(self) -> int:
        """Where `player` sits."""
        return self.table.players.index(self.player)

    @property
    def chip(self) -> int:
        """The chip that a click puts down."""
        return affordable_chip(self.player, self.chosen_chip)

    @property
    def can_choose_player(self) -> bool:
        return self.table.with_chips and len(self.table.players) > 1

    @property
    def can_buy_in(self) -> bool:
        return self.table.with_chips and self.player.is_broke

    def refusal(self, bet: Bet) -> str:
        """Why a click on `bet` would be refused; empty if it would not."""
        try:
            self.table.check_bet(self.player, bet, stake_for(self.player, bet, self.chip))
        except BetError as error:
            return str(error)
        return ""
