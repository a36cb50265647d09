"""Someone at the table: a name, a score and chips."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from model.craps.bet import Bet
from model.craps.errors import SeatingError
from model.craps.money import BUY_IN, CHIPS
from model.craps.records import Settlement
from model.players import LONGEST_NAME

MAX_PLAYERS = 4
MAX_NAME_LENGTH = LONGEST_NAME
WORTH_HISTORY_LENGTH = 200


@dataclass(eq=False)
class Player:
    """A player's state. Read it freely; change it only through the `Table`."""

    name: str
    wins: int = 0
    losses: int = 0
    bankroll: int = BUY_IN  # The cents in the rack, not counting those on the table.
    bought_in: int = BUY_IN
    bets: dict[Bet, int] = field(default_factory=dict)
    last_bets: dict[Bet, int] = field(default_factory=dict)
    worth_history: deque[int] = field(
        default_factory=lambda: deque([BUY_IN], maxlen=WORTH_HISTORY_LENGTH)
    )
    person: int = 0  # Their id in the shared roster; 0 until they have one.

    @property
    def staked(self) -> int:
        """The cents on the table."""
        return sum(self.bets.values())

    @property
    def worth(self) -> int:
        """The cents in the rack and on the table."""
        return self.bankroll + self.staked

    @property
    def is_broke(self) -> bool:
        """Whether nothing is on the table and the rack doesn't hold the smallest chip."""
        return not self.bets and self.bankroll < CHIPS[0]

    def collect(self, settlements: Sequence[Settlement]) -> None:
        """Apply all that one roll did to this player's bets."""
        if not self.bets:
            return
        self.last_bets = dict(self.bets)
        # Clear first: a come bet may arrive on a number in the very roll that pays the one there.
        for settlement in settlements:
            del self.bets[settlement.bet]
        for settlement in settlements:
            self.bankroll += settlement.to_rack
            if settlement.left_on:
                self.add_stake(settlement.left_on, settlement.stake)
        self.worth_history.append(self.worth)

    def add_stake(self, bet: Bet, cents: int) -> None:
        """Add to what lies on `bet`."""
        self.bets[bet] = self.bets.get(bet, 0) + cents


def check_names(names: Sequence[str]) -> None:
    """Raise `SeatingError` unless these players can share a table."""
    if not 1 <= len(names) <= MAX_PLAYERS:
        raise SeatingError(f"The table seats one to {MAX_PLAYERS} players.")
    seen = set()
    for name in names:
        if not name.strip() or not name.isprintable():
            raise SeatingError("A name needs visible characters, on one line.")
        if len(name) > MAX_NAME_LENGTH:
            raise SeatingError(f"A name can have at most {MAX_NAME_LENGTH} characters.")
        if name.casefold() in seen:
            raise SeatingError(f"Two players are called {name}. Give each their own name.")
        seen.add(name.casefold())
