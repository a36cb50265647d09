"""Placing and removing bets. Each action is validated in full before it changes anything."""

from dataclasses import replace
from math import lcm

from model.craps.bet import Bet, Offered
from model.craps.bets import ODDS_BEHIND, ORIGIN
from model.craps.errors import (
    BetAmountError,
    BetClosedError,
    BetError,
    ContractBetError,
    InsufficientFundsError,
    NoSuchBetError,
    OddsLimitError,
)
from model.craps.money import CHIPS, DOLLAR, dollars
from model.craps.player import Player


def odds_room(player: Player, odds: Bet) -> int:
    """How many more cents the limit allows on these odds."""
    backed = player.bets.get(odds.backs, 0) if odds.backs else 0
    return odds.limit * backed - player.bets.get(odds, 0)


def affordable_chip(player: Player, chip: int) -> int:
    """`chip`, or the largest smaller one that the player can afford, or else the smallest."""
    return max((each for each in CHIPS if each <= min(chip, player.bankroll)), default=CHIPS[0])


def stake_for(player: Player, bet: Bet, chip: int) -> int:
    """What putting down `chip` stakes on `bet`: an affordable chip, or less to fill the odds."""
    chip, room = affordable_chip(player, chip), odds_room(player, bet)
    return room if 0 < room < chip else chip


def whole_dollar_stake(bet: Bet, cents: int) -> int:
    """The least stake from `cents` up whose winnings are whole dollars.

    >>> from model.craps.bets import PLACE
    >>> whole_dollar_stake(PLACE[6], 2500), whole_dollar_stake(PLACE[5], 2500)
    (3000, 2500)
    """
    unit = DOLLAR * lcm(*(paid.denominator for paid in bet.wins.values()))
    return cents + -cents % unit


def top_up(player: Player, bet: Bet, point: int | None) -> int:
    """The cents to add for a bet to pay whole dollars; 0 if none are needed or allowed."""
    stake = player.bets.get(bet, 0)
    missing = whole_dollar_stake(bet, stake) - stake
    try:
        check_bet(player, bet, missing, point)
    except BetError:
        return 0
    return missing


def check_bet(player: Player, bet: Bet, cents: int, point: int | None) -> None:
    """Raise the `BetError` that stands in the way of adding `cents` to `bet`, if any."""
    if type(cents) is not int or cents <= 0:
        raise BetAmountError(f"A stake is a whole number of cents from 1 up, not {cents!r}.")
    _check_offered(bet, point)
    if bet.backs:
        if bet.backs not in player.bets:
            line = ORIGIN[bet.backs].name.lower()
            raise OddsLimitError(f"Odds go behind your {line} bet, once it has its point.")
        if cents > odds_room(player, bet):
            most = dollars(bet.limit * player.bets[bet.backs])
            raise OddsLimitError(f"Odds are limited to {bet.limit}× the bet they back: {most}.")
    if cents > player.bankroll:
        left = f"only {dollars(player.bankroll)}" if player.bankroll else "no chips"
        raise InsufficientFundsError(f"{player.name} has {left} left.")


def _check_offered(bet: Bet, point: int | None) -> None:
    if bet.offered is Offered.NEVER:
        raise BetClosedError(f"Chips only get here from {ORIGIN[bet].name}, with the dice.")
    if bet.offered is Offered.ON_COME_OUT and point is not None:
        raise BetClosedError(f"{bet.name} is closed while there is a point.")
    if bet.offered is Offered.WITH_POINT and point is None:
        raise BetClosedError(f"{bet.name} opens once there is a point.")


def place(player: Player, bet: Bet, cents: int, point: int | None) -> None:
    """Move `cents` from the rack to `bet`."""
    check_bet(player, bet, cents, point)
    player.bankroll -= cents
    player.add_stake(bet, cents)


def take_back(player: Player, bet: Bet) -> dict[Bet, int]:
    """Return a bet to the rack, with any odds behind it, and return what was removed."""
    if bet not in player.bets:
        raise NoSuchBetError(f"{player.name} has nothing on {bet.name}.")
    if bet.is_contract:
        raise ContractBetError(f"{ORIGIN[bet].name} bets cannot come down once they have a point.")
    return _pick_up(player, [each for each in player.bets if each in (bet, ODDS_BEHIND.get(bet))])


def removable(player: Player) -> list[Bet]:
    """The player's bets that may be taken back."""
    return [bet for bet in player.bets if not bet.is_contract]


def clear(player: Player) -> dict[Bet, int]:
    """Take back every removable bet, and return what was removed."""
    return _pick_up(player, removable(player))


def _pick_up(player: Player, bets: list[Bet]) -> dict[Bet, int]:
    taken = {bet: player.bets.pop(bet) for bet in bets}
    player.bankroll += sum(taken.values())
    return taken


def repeatable(player: Player, point: int | None) -> dict[Bet, int]:
    """The stakes that would restore the player's last bets, as far as rules and rack allow."""
    trial = replace(player, bets=dict(player.bets))
    stakes: dict[Bet, int] = {}
    for earlier, stake in player.last_bets.items():
        if trial.bets.get(earlier, 0) >= stake:
            continue
        bet = ORIGIN.get(earlier, earlier)
        missing = stake - trial.bets.get(bet, 0)
        try:
            place(trial, bet, missing, point)
        except BetError:
            continue
        stakes[bet] = stakes.get(bet, 0) + missing
    return stakes
