"""The table, and what the person at the screen has picked: whose chips, and which chip."""

from model.craps.bet import Bet
from model.craps.betting import odds_room
from model.craps.errors import BetError
from model.craps.money import CHIPS
from model.craps.player import Player
from model.craps.table import Table

SEAT_COLOURS = ("#ecc15f", "#8db8ff", "#ff9c94", "#cfa9ff")


class Sitting:
    """Shared by the parts of the screen, of which only the screen itself changes it."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.chosen_player = table.shooter
        self.chosen_chip = CHIPS[1]

    def keep_player_seated(self) -> None:
        """If the chosen player has left the table, choose the shooter."""
        if self.chosen_player not in self.table.players:
            self.chosen_player = self.table.shooter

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
        """The chosen chip, or the largest one below it that the player can still afford."""
        most = min(self.chosen_chip, self.player.bankroll)
        return max((chip for chip in CHIPS if chip <= most), default=CHIPS[0])

    def stake_for(self, bet: Bet) -> int:
        """What a click puts on `bet`: one chip, or less where that fills the odds."""
        room = odds_room(self.player, bet)
        return room if 0 < room < self.chip else self.chip

    def refusal(self, bet: Bet) -> str:
        """Why a click on `bet` would be refused; empty if it would not."""
        try:
            self.table.check_bet(self.player, bet, self.stake_for(bet))
        except BetError as error:
            return str(error)
        return ""
