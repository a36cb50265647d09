"""The table: players taking turns with the dice, game after game, with or without chips.

>>> from model.craps.bets import PASS
>>> table = Table(["Ann"], rolls=[(3, 4)])
>>> table.set_chips(True)
>>> ann = table.players[0]
>>> table.place(ann, PASS, 500)
>>> table.roll().settlements[0].gain, ann.bankroll
(500, 100500)
"""

from collections import Counter, deque
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from itertools import zip_longest

from model.craps import betting
from model.craps.bet import Bet
from model.craps.dice import Roll, random_rolls, scripted_rolls
from model.craps.errors import BetClosedError, GameInProgressError, NotBrokeError, SeatingError
from model.craps.game import CrapsGame
from model.craps.money import BUY_IN
from model.craps.player import MAX_PLAYERS, Player, check_names
from model.craps.records import LogEntry, Payout, RollRecord, Settlement, Throw, settle
from model.craps.rules import Call, call_roll

HISTORY_LENGTH = 100
LOGGED_PAYOUTS = 500  # The log is saved with every change, so a busy table keeps fewer rolls.


class Table:
    """One to four players. The dice are random, or show the pairs in `rolls`."""

    def __init__(
        self,
        names: Sequence[str] = ("Player 1",),
        *,
        rolls: Iterable[Sequence[int]] | None = None,
    ) -> None:
        check_names(names)
        self._dice = random_rolls() if rolls is None else scripted_rolls(rolls)
        self.players = [Player(name) for name in names]
        self.away: list[Player] = []  # Those who left, with their chips.
        self.shooter = self.players[0]  # Whoever rolls next.
        self.hand_length = 0  # The shooter's rolls since taking the dice.
        self.game = CrapsGame(rolls=self._dice)
        self.with_chips = False
        self.history: deque[Throw] = deque(maxlen=HISTORY_LENGTH)
        self.log: deque[LogEntry] = deque(maxlen=HISTORY_LENGTH)
        self.totals: Counter[int] = Counter()

    def __copy__(self) -> "Table":
        return deepcopy(self)  # A shallow copy would share the dice and the players.

    # The dice

    @property
    def point(self) -> int | None:
        """The point, or None when the next roll is a come-out."""
        return None if self.game.is_over else self.game.point

    @property
    def can_roll(self) -> bool:
        """With chips, a roll after the end of a game begins the next one."""
        return self.with_chips or not self.game.is_over

    def roll(self) -> RollRecord:
        """Throw the dice, settle every bet, and pass the dice on if it is time."""
        point = self.point
        starts_afresh = self.with_chips and self.game.is_over
        game = CrapsGame(rolls=self._dice) if starts_afresh else self.game
        die1, die2, _ = game.step()
        self.game = game
        roll = Roll(die1, die2)
        throw = Throw(roll, call_roll(point, roll.total), self.shooter.name)
        self.history.append(throw)
        self.totals[roll.total] += 1
        settlements = self._settle(roll, point)
        self._log(throw, settlements)
        self.hand_length = rolls = self.hand_length + 1
        if game.is_over:
            self._finish_game(throw.call)
        return RollRecord(throw, settlements, 0 if self.hand_length else rolls)

    def _log(self, throw: Throw, settlements: Sequence[Settlement]) -> None:
        payouts = (
            Payout(self.players[each.seat].name, each.bet, each.stake, each.result, each.gain)
            for each in settlements
        )
        self.log.append(LogEntry(throw, tuple(payouts)))
        excess = sum(len(entry.payouts) for entry in self.log) - LOGGED_PAYOUTS
        while excess > 0:
            excess -= len(self.log.popleft().payouts)

    def _settle(self, roll: Roll, point: int | None) -> tuple[Settlement, ...]:
        settlements: list[Settlement] = []
        for seat, player in enumerate(self.players):
            results = (settle(seat, bet, stake, roll, point) for bet, stake in player.bets.items())
            decided = [settlement for settlement in results if settlement]
            player.collect(decided)
            settlements += decided
        return tuple(settlements)

    def _finish_game(self, call: Call) -> None:
        if self.game.won:
            self.shooter.wins += 1
        else:
            self.shooter.losses += 1
        if call is Call.SEVEN_OUT or not self.with_chips:
            self._pass_dice()

    def _pass_dice(self) -> None:
        self.shooter = self.players[(self.players.index(self.shooter) + 1) % len(self.players)]
        self.hand_length = 0

    def new_game(self) -> None:
        """Begin the next game. Scores, chips and bets stay."""
        if self.point is not None:
            raise GameInProgressError(f"The point is {self.point}. Finish this game first.")
        self.game = CrapsGame(rolls=self._dice)

    # The players

    @property
    def everyone(self) -> list[Player]:
        """Those at the table, and those who left it."""
        return self.players + self.away

    def sit(self, person: int, name: str, in_place_of: Player | None = None) -> None:
        """Seat someone, with the chips that they left with. Two who are seated change places."""
        known = (player for player in self.everyone if player.person == person)
        player = next(known, None) or Player(name, person=person)
        if player in self.players:
            if in_place_of:
                one, other = self.players.index(player), self.players.index(in_place_of)
                self.players[one], self.players[other] = in_place_of, player
            return
        if in_place_of:
            _check_can_leave(in_place_of)
        elif len(self.players) == MAX_PLAYERS:
            raise SeatingError(f"The table seats {MAX_PLAYERS}. Someone has to leave first.")
        self.away = [each for each in self.away if each is not player]
        after = in_place_of or self.players[-1]
        self.players.insert(self.players.index(after) + 1, player)
        if in_place_of:
            self.leave(in_place_of)

    def leave(self, player: Player) -> None:
        """Take a player's bets down, and keep their chips until they come back."""
        _check_can_leave(player)
        self.expel(player)
        betting.clear(player)
        self.away.append(player)

    def expel(self, player: Player) -> None:
        """Forget a player, seated or away, with their chips and bets."""
        if self.players == [player]:
            raise SeatingError("Someone has to stay to throw the dice.")
        if player is self.shooter:
            self._pass_dice()
        (self.players if player in self.players else self.away).remove(player)

    def seat(self, names: Sequence[str]) -> None:
        """Name the seats in order. A new name renames a player; a blank one empties the seat."""
        seats = list(zip_longest(self.players, [name.strip() for name in names]))
        check_names([name for _, name in seats if name])
        leaving = [player for player, name in seats if player and not name]
        for player in leaving:
            if player.bets:
                raise SeatingError(f"{player.name} still has chips on the table.")
        self.players = [player or Player(name) for player, name in seats if player or name]
        self.rename({player: name for player, name in seats if player and name})
        while self.shooter in leaving:
            self._pass_dice()
        self.players = [player for player in self.players if player not in leaving]

    def rename(self, names: Mapping[Player, str]) -> None:
        """Give players new names, in the history and the log too."""
        renamed = {player.name: name for player, name in names.items()}

        def by_new_name(throw: Throw) -> Throw:
            return throw._replace(shooter=renamed.get(throw.shooter, throw.shooter))

        self.history = deque(map(by_new_name, self.history), HISTORY_LENGTH)
        for index, (throw, payouts) in enumerate(list(self.log)):
            paid = (each._replace(name=renamed.get(each.name, each.name)) for each in payouts)
            self.log[index] = LogEntry(by_new_name(throw), tuple(paid))
        for player, name in names.items():
            player.name = name

    def start_over(self) -> None:
        """Forget every roll, score and bet, and give the same players fresh racks."""
        self.players = [Player(player.name, person=player.person) for player in self.players]
        self.shooter, self.hand_length = self.players[0], 0
        self.game = CrapsGame(rolls=self._dice)
        self.history.clear()
        self.log.clear()
        self.totals.clear()

    # The chips

    def set_chips(self, with_chips: bool) -> None:
        """Switch the chips on or off. Bets that cannot come down stay in play."""
        self.with_chips = with_chips
        if not with_chips:
            for player in self.players:
                betting.clear(player)

    def check_bet(self, player: Player, bet: Bet, cents: int) -> None:
        """Raise the `BetError` that `place` would, if any."""
        if not self.with_chips:
            raise BetClosedError("Switch on “Play with chips” to bet.")
        betting.check_bet(player, bet, cents, self.point)

    def place(self, player: Player, bet: Bet, cents: int) -> None:
        """Add `cents` to a player's bet."""
        self.check_bet(player, bet, cents)
        betting.place(player, bet, cents, self.point)

    def repeatable(self, player: Player) -> dict[Bet, int]:
        """What `repeat` would stake."""
        return betting.repeatable(player, self.point) if self.with_chips else {}

    def repeat(self, player: Player) -> dict[Bet, int]:
        """Make the player's last bets again, where that is allowed, and return what was staked."""
        stakes = self.repeatable(player)
        for bet, cents in stakes.items():
            self.place(player, bet, cents)
        return stakes

    def buy_in(self, player: Player) -> None:
        """Give a broke player a fresh rack."""
        if not player.is_broke:
            raise NotBrokeError(f"{player.name} still has chips.")
        player.bankroll += BUY_IN
        player.bought_in += BUY_IN
        player.worth_history.append(player.worth)


def _check_can_leave(player: Player) -> None:
    if any(bet.is_contract for bet in player.bets):
        raise SeatingError(
            f"{player.name} cannot leave yet: a pass or come bet with a point has to be decided."
        )
