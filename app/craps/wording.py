"""The table's state and records in words. Every figure comes from the model."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from model.craps.bet import Bet, Result
from model.craps.bets import COME, ODDS_BEHIND, ORIGIN, PASS
from model.craps.dice import ALL_ROLLS, Roll, totalling
from model.craps.money import BUY_IN, CHIPS, dollars
from model.craps.player import Player
from model.craps.records import Settlement, Throw
from model.craps.rules import POINTS, Call, losing_totals, win_chance, winning_totals
from model.words import listed

_CALLS = {
    Call.NATURAL: "{shooter} rolled {total}, a natural.",
    Call.CRAPS: "{shooter} rolled {total}, craps.",
    Call.POINT_SET: "{shooter} has to roll it again before a 7.",
    Call.POINT_MADE: "{shooter} made the point, {total}.",
    Call.SEVEN_OUT: "Seven out: {shooter} missed the point.",
    Call.NO_DECISION: "{shooter} rolled {total}, and rolls on.",
}


def _either(choices: Iterable[object]) -> str:
    return listed(list(map(str, choices)), "or")


def at_stake(point: int | None) -> str:
    """What wins and loses on the next roll, with the exact chance of winning the game."""
    chance = win_chance(point)
    return (
        f"{_either(winning_totals(point))} wins  ·  {_either(losing_totals(point))} loses  ·  "
        f"chance to win {chance} ({float(chance):.1%})"
    )


def rolled(throw: Throw) -> str:
    """`Ann rolled 7, a natural.`"""
    return _CALLS[throw.call].format(shooter=throw.shooter, total=throw.roll.total)


def _ratio(payout: Fraction) -> str:
    """`7 to 6`."""
    return f"{payout.numerator} to {payout.denominator}"


def pays(bet: Bet) -> str:
    """`1 to 1 (2 or 12: 2 to 1)`."""
    usual, *bonuses = sorted(set(bet.wins.values()))
    return _ratio(usual) + "".join(
        f" ({_rolls(roll for roll, paid in bet.wins.items() if paid == bonus)}: {_ratio(bonus)})"
        for bonus in bonuses
    )


def house_edge(bet: Bet) -> str:
    """`house edge 1.41% (7/495)`."""
    return f"house edge {float(bet.edge):.2%} ({bet.edge})" if bet.edge else "house edge 0%"


def explain(bet: Bet) -> str:
    """How a bet is won and lost."""
    if len(bet.wins) + len(bet.loses) == len(ALL_ROLLS):
        return f"Wins if the next roll is {_rolls(bet.wins)}."
    sentences = [f"Wins on {_rolls(bet.wins)}, loses on {_rolls(bet.loses)}."]
    if bet.pushes:
        sentences.append(f"{_rolls(bet.pushes)} pushes.")
    if bet.travels:
        roll, arrived = next(iter(bet.travels.items()))
        race = "it before a 7" if roll in arrived.wins else "a 7 before it"
        sentences.append(f"Any other roll becomes its point: then it needs {race}.")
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


def settled(settlement: Settlement, total: int) -> tuple[str, str]:
    """The item and the amount of one line of the payouts for a roll of `total`."""
    item = f"{dollars(settlement.stake)} {settlement.bet.name}"
    if settlement.result is Result.RETURNED:
        return item, "returned"
    if settlement.result is Result.MOVED:
        return item, f"its point is {total}"
    return item, dollars(settlement.gain, signed=True)


def on_chip(cents: int) -> str:
    """An amount short enough for the face of a chip."""
    whole = cents // 100
    for size, letter in ((10**6, "M"), (10**3, "K")):
        if whole >= size:
            tenths = whole * 10 // size
            short = tenths // 10 if tenths >= 100 or tenths % 10 == 0 else tenths / 10
            return f"{short}{letter}"
    return str(whole)


def next_step(player: Player, point: int | None) -> str:
    """What a friendly dealer would tell the player to try next, at a table with this point."""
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
        if idle := [bet for bet in player.bets if not bet.is_working(point)]:
            return f"{idle[0].name} is off: a come-out roll can neither win nor lose it."
        return "Roll when you are ready. Right-click a bet to take it back."
    if not player.bets:
        return f"The {PASS.name.lower()} is closed, but {COME.name} is the same bet, begun now."
    return "Point at any bet to see what it pays and how much the house keeps."
