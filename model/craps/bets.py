"""Every bet on the table, one small definition each."""

import copyreg
from fractions import Fraction
from typing import Any

from model.craps.bet import Bet, Offered
from model.craps.dice import ALL_ROLLS, Roll, chance_of, totalling
from model.craps.rules import CRAPS, POINTS, losing_totals, winning_totals

BETS: dict[str, Bet] = {}

SEVEN = totalling(7)
ODDS_LIMITS = {4: 3, 5: 4, 6: 5, 8: 5, 9: 4, 10: 3}
LAY_LIMIT = 6


def _add(bet: Bet) -> Bet:
    BETS[bet.key] = bet
    return bet


def _pay(rolls: frozenset[Roll], ratio: Fraction | int = 1) -> dict[Roll, Fraction]:
    return dict.fromkeys(rolls, Fraction(ratio))


def _true_odds(point: int) -> Fraction:
    return chance_of(7) / chance_of(point)


def _with_shooter(key: str, name: str, offered: Offered) -> Bet:
    """A pass or come bet, which wins and loses as a shooter starting on the next roll would."""
    travels: dict[Roll, Bet] = {}
    for point in POINTS:
        made = totalling(point)
        on_point = Bet(
            f"{key}-{point}",
            f"{name} on {point}",
            _pay(made),
            SEVEN,
            offered=Offered.NEVER,
            is_contract=True,
        )
        odds = Bet(
            f"{key}-odds-{point}",
            f"{name} odds on {point}",
            _pay(made, _true_odds(point)),
            SEVEN,
            off_on_come_out=True,
            backs=on_point,
            limit=ODDS_LIMITS[point],
        )
        travels |= dict.fromkeys(made, _add(on_point))
        _add(odds)
    wins, loses = totalling(*winning_totals(None)), totalling(*losing_totals(None))
    return _add(Bet(key, name, _pay(wins), loses, travels=travels, offered=offered))


def _against_shooter(key: str, name: str, offered: Offered) -> Bet:
    """Don't pass or don't come: the opposite, except that a 12 pushes."""
    travels: dict[Roll, Bet] = {}
    for point in POINTS:
        made = totalling(point)
        on_point = Bet(
            f"{key}-{point}", f"{name} on {point}", _pay(SEVEN), made, offered=Offered.NEVER
        )
        odds = Bet(
            f"{key}-odds-{point}",
            f"{name} odds on {point}",
            _pay(SEVEN, 1 / _true_odds(point)),
            made,
            backs=on_point,
            limit=LAY_LIMIT,
        )
        travels |= dict.fromkeys(made, _add(on_point))
        _add(odds)
    barred = totalling(12)
    wins, loses = totalling(*losing_totals(None)) - barred, totalling(*winning_totals(None))
    return _add(Bet(key, name, _pay(wins), loses, barred, travels, offered))


def _place(number: int, ratio: Fraction) -> Bet:
    """A place bet, which wins if the number is rolled before a seven."""
    wins = _pay(totalling(number), ratio)
    return _add(
        Bet(f"place-{number}", f"Place {number}", wins, SEVEN, stays_up=True, off_on_come_out=True)
    )


def _hardway(number: int, ratio: int) -> Bet:
    """A hardway bet, which wins if the number comes as a pair before a seven or any other way."""
    pair = frozenset({Roll(number // 2, number // 2)})
    return _add(
        Bet(f"hard-{number}", f"Hard {number}", _pay(pair, ratio), totalling(7, number) - pair)
    )


def _one_roll(key: str, name: str, ratios: dict[int, int]) -> Bet:
    """A bet that the next roll is one of some totals, each with its own payout."""
    wins = {roll: Fraction(ratios[roll.total]) for roll in totalling(*ratios)}
    return _add(Bet(key, name, wins, ALL_ROLLS.difference(wins)))


PASS = _with_shooter("pass", "Pass line", Offered.ON_COME_OUT)
COME = _with_shooter("come", "Come", Offered.WITH_POINT)
DONT_PASS = _against_shooter("dont-pass", "Don't pass", Offered.ON_COME_OUT)
DONT_COME = _against_shooter("dont-come", "Don't come", Offered.WITH_POINT)
PLACE = {
    number: _place(number, ratio)
    for numbers, ratio in (
        ((4, 10), Fraction(9, 5)),
        ((5, 9), Fraction(7, 5)),
        ((6, 8), Fraction(7, 6)),
    )
    for number in numbers
}
HARD = {number: _hardway(number, ratio) for number, ratio in {4: 7, 6: 9, 8: 9, 10: 7}.items()}
FIELD = _one_roll("field", "Field", {2: 2, 3: 1, 4: 1, 9: 1, 10: 1, 11: 1, 12: 2})
ANY_SEVEN = _one_roll("any-seven", "Any seven", {7: 4})
ANY_CRAPS = _one_roll("any-craps", "Any craps", dict.fromkeys(CRAPS, 7))
TWO = _one_roll("two", "Two", {2: 30})
THREE = _one_roll("three", "Three", {3: 15})
ELEVEN = _one_roll("eleven", "Eleven", {11: 15})
TWELVE = _one_roll("twelve", "Twelve", {12: 30})

# The odds that may back a bet, and the bet from which another one travelled.
ODDS_BEHIND = {bet.backs: bet for bet in BETS.values() if bet.backs}
ORIGIN = {arrived: bet for bet in BETS.values() for arrived in bet.travels.values()}


def on_point(line: Bet, point: int) -> Bet:
    """What a pass, come, don't pass or don't come bet becomes once its point is `point`."""
    return line.travels[min(totalling(point))]


def _bet_with_key(key: str) -> Bet:
    return BETS[key]


def _reduce(bet: Bet) -> str | tuple[Any, ...]:
    return (_bet_with_key, (bet.key,)) if BETS.get(bet.key) is bet else bet.__reduce_ex__(2)


# Bets are compared by identity, so copying or unpickling one must give that very bet.
copyreg.pickle(Bet, _reduce)
