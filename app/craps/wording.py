"""The table's state and records in words. Every figure comes from the model."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from model.craps.bet import Bet, Result
from model.craps.bets import COME, ODDS_BEHIND, ORIGIN, PASS
from model.craps.betting import whole_dollar_stake
from model.craps.dice import ALL_ROLLS, Roll, totalling
from model.craps.money import BUY_IN, CHIPS, dollars
from model.craps.people import BIGGEST_WIN
from model.craps.player import Player
from model.craps.records import Payout, Throw
from model.craps.rules import POINTS, Call, losing_totals, win_chance, winning_totals
from model.craps.table import Table
from model.words import counted, listed

_ROLLED = {
    Call.NATURAL: "{shooter} rolled {total}, a natural.",
    Call.CRAPS: "{shooter} rolled {total}, craps.",
    Call.POINT_SET: "{shooter} rolled {total}, which sets the point.",
    Call.POINT_MADE: "{shooter} made the point, {total}.",
    Call.SEVEN_OUT: "{shooter} rolled 7, and missed the point.",
    Call.NO_DECISION: "{shooter} rolled {total}, and rolls on.",
}
_LOGGED = {
    Call.NATURAL: ", a natural",
    Call.CRAPS: ", craps",
    Call.POINT_SET: ", the point",
    Call.POINT_MADE: ", point made",
    Call.SEVEN_OUT: ", seven out",
    Call.NO_DECISION: "",
}


def _either(choices: Iterable[object]) -> str:
    return listed(list(map(str, choices)), "or")


def at_stake(table: Table, with_figures: bool) -> str:
    """What the next roll can decide, and perhaps the exact chance of winning the game."""
    if not table.can_roll:
        return "Press Space for the next game."
    wins, loses = _either(winning_totals(table.point)), _either(losing_totals(table.point))
    if table.with_chips:
        words = f"The pass line wins on {wins} and loses on {loses}."
    elif table.point is None:
        words = f"Roll {wins} to win. You lose on {loses}."
    else:
        words = f"Roll another {wins} before a {loses} to win."
    chance = win_chance(table.point)
    return f"{words}  Chance: {chance} ({float(chance):.1%})" if with_figures else words


def logged(throw: Throw) -> str:
    """A roll's line in the log, such as `Ann rolled 3 + 4 = 7, seven out`."""
    roll, call, shooter = throw
    return f"{shooter} rolled {roll.die1} + {roll.die2} = {roll.total}{_LOGGED[call]}"


def best_yet(player: Player, feat: str, figure: int) -> str:
    """Announce a personal best, such as `Ann's biggest win yet: $150!`"""
    if feat == BIGGEST_WIN:
        return f"{player.name}'s biggest win yet: {dollars(figure)}!"
    return f"{player.name}'s longest hand yet: {counted(figure, 'roll')}!"


def rolled(throw: Throw) -> str:
    """A roll as a sentence, such as `Ann rolled 7, a natural.`"""
    return _ROLLED[throw.call].format(shooter=throw.shooter, total=throw.roll.total)


def _ratio(payout: Fraction) -> str:
    """`7 to 6`."""
    return f"{payout.numerator} to {payout.denominator}"


def pays(bet: Bet) -> str:
    """A bet's payouts, such as `1 to 1 (2 or 12: 2 to 1)`."""
    usual, *bonuses = sorted(set(bet.wins.values()))
    return _ratio(usual) + "".join(
        f" ({_rolls(roll for roll, paid in bet.wins.items() if paid == bonus)}: {_ratio(bonus)})"
        for bonus in bonuses
    )


def house_edge(bet: Bet, with_fraction: bool) -> str:
    """`house edge 1.41% (7/495)`."""
    if not bet.edge:
        return "no house edge"
    return f"house edge {float(bet.edge):.2%}" + (f" ({bet.edge})" if with_fraction else "")


def whole_dollars(bet: Bet, stake: int) -> str:
    """The stake that would pay whole dollars; empty if `stake` does."""
    if (better := whole_dollar_stake(bet, stake)) == stake:
        return ""
    paid, even = (dollars(bet.winnings(each, min(bet.wins))) for each in (stake, better))
    return f"{dollars(stake)} on {bet.name} wins {paid}. Make it {dollars(better)} to win {even}."


def explain(bet: Bet) -> str:
    """How a bet is won and lost."""
    if len(bet.wins) + len(bet.loses) == len(ALL_ROLLS):
        return f"Wins if the next roll is {_rolls(bet.wins)}."
    sentences = [f"Wins on {_rolls(bet.wins)}, loses on {_rolls(bet.loses)}."]
    if bet.pushes:
        sentences.append(f"{_rolls(bet.pushes)} pushes.")
    if bet.travels:
        roll, arrived = next(iter(bet.travels.items()))
        race = "that point before a 7" if roll in arrived.wins else "a 7 before that point"
        sentences.append(f"Any other total becomes its point. It then wins on {race}.")
    if bet.backs:
        sentences.append(f"Up to {bet.limit}× your {ORIGIN[bet.backs].name.lower()} bet.")
    if bet.stays_up:
        sentences.append("Stays up after a win.")
    if bet.off_on_come_out:
        sentences.append("Off on a come-out roll.")
    return " ".join(sentences)


def payouts_by_point(odds: Mapping[int | None, Bet]) -> str:
    """`4 or 10 pays 2 to 1; 5 or 9 …`, for odds whose point is not known yet."""
    points: dict[str, list[int]] = {}
    for point in POINTS:
        points.setdefault(pays(odds[point]), []).append(point)
    return "; ".join(f"{_either(numbers)} pays {paid}" for paid, numbers in points.items()) + "."


def _rolls(rolls: Iterable[Roll]) -> str:
    """Totals, with a word for those that count only as a pair or only as no pair."""
    chosen = set(rolls)
    names, others = [], []
    for total in sorted({roll.total for roll in chosen}):
        half = total // 2
        if totalling(total) <= chosen:
            names.append(str(total))
        elif Roll(half, half) in chosen:
            names.append(f"{half} + {half}")
        else:
            others.append(f"any other {total}")
    return _either(names + others)


def settled(payout: Payout, total: int) -> tuple[str, str]:
    """The item and the amount of one line of the payouts for a roll of `total`."""
    item = f"{dollars(payout.stake)} {payout.bet.name}"
    if payout.result is Result.RETURNED:
        return item, "returned"
    if payout.result is Result.MOVED:
        return item, f"now on {total}"
    return item, dollars(payout.gain, signed=True)


def on_chip(cents: int) -> str:
    """An amount short enough for the face of a chip."""
    whole = cents // 100
    for size, letter in ((10**6, "M"), (10**3, "K")):
        if whole >= size:
            tenths = whole * 10 // size
            short = tenths // 10 if tenths >= 100 or tenths % 10 == 0 else tenths / 10
            return f"{short}{letter}"
    return str(whole)


def plain_tip(table: Table) -> str:
    """What to say below the log in the game without chips."""
    if not table.log:
        return "Each roll is listed here."
    return "Ready for more? Switch on “Play with chips”." if table.game.is_over else ""


def next_step(player: Player, table: Table) -> str:
    """What to say below the log in the game with chips: what the player might try next."""
    point = table.point
    if player.is_broke:
        return f"Out of chips. Buy in for another {dollars(BUY_IN)}: it is only play money."
    if player.bankroll < CHIPS[0]:
        return "All your chips are on the table. Roll, or right-click a bet to take it back."
    for bet in player.bets:
        odds = ODDS_BEHIND.get(bet)
        if odds and odds not in player.bets and odds.is_working(point):
            return (
                f"Back your {ORIGIN[bet].name.lower()} bet with odds. They pay "
                f"{pays(odds)} on this point, and the house has no edge on them."
            )
    if point is None and not player.bets:
        return "Pick a chip and click the pass line. It wins whenever the shooter does."
    if point is None:
        if waiting := [each for each in table.players if not each.bets and not each.is_broke]:
            return f"Click {waiting[0].name} to bet for them too, or roll."
        if idle := [bet for bet in player.bets if not bet.is_working(point)]:
            return f"{idle[0].name} is off: a come-out roll can neither win nor lose it."
        return "Roll when you are ready. Right-click takes a bet back."
    if not player.bets:
        return f"The {PASS.name.lower()} is closed, but {COME.name} is the same bet, begun now."
    return "Point at any bet to see what it pays and how much the house keeps."
