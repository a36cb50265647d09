"""A table as plain JSON data, and back.

A table's life has no end, so this is a snapshot and not a list of actions to replay. It holds no
future dice.
"""

from collections.abc import Mapping
from itertools import chain
from typing import Any

from model.craps.bet import Bet, Offered
from model.craps.bets import BETS, DONT_PASS, ORIGIN, PASS, on_point
from model.craps.betting import odds_room
from model.craps.dice import TOTALS, as_roll, random_rolls
from model.craps.player import Player, check_names
from model.craps.records import Throw
from model.craps.rules import Call
from model.craps.table import Table

VERSION = 1


def table_to_data(table: Table) -> dict[str, Any]:
    """Everything needed to lay the table out again."""
    return {
        "with_chips": table.with_chips,
        "shooter": table.players.index(table.shooter),
        "players": [_player_to_data(player) for player in table.players],
        "game": [list(roll) for roll in table.game.rolls],
        "history": [[list(roll), call.value, name] for roll, call, name in table.history],
        "totals": [table.totals[total] for total in TOTALS],
    }


def _player_to_data(player: Player) -> dict[str, Any]:
    return {
        "name": player.name,
        "wins": player.wins,
        "losses": player.losses,
        "bankroll": player.bankroll,
        "bought_in": player.bought_in,
        "bets": {bet.key: stake for bet, stake in player.bets.items()},
        "last_bets": {bet.key: stake for bet, stake in player.last_bets.items()},
        "worth_history": list(player.worth_history),
    }


def table_from_data(data: Mapping[str, Any]) -> Table:
    """The table that `table_to_data` described, or `ValueError` if the data is damaged."""
    try:
        return _restore(data)
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError(f"The saved table is damaged: {error!r}.") from error


def _restore(data: Mapping[str, Any]) -> Table:
    rolls = [as_roll(pair) for pair in data["game"]]
    names = [entry["name"] for entry in data["players"]]
    table = Table(names, rolls=chain(rolls, random_rolls()))
    for _ in rolls:
        table.game.step()
    table.with_chips = bool(data["with_chips"])
    table.shooter = table.players[_count(data["shooter"])]
    for pair, call, name in data["history"]:
        check_names([name])
        table.history.append(Throw(as_roll(pair), Call(call), name))
    if rolls and table.history[-1].roll != rolls[-1]:
        raise ValueError("The history does not end with the game's last roll.")
    table.totals.update(dict(zip(TOTALS, map(_count, data["totals"]), strict=True)))
    for player, entry in zip(table.players, data["players"], strict=True):
        _restore_player(player, entry)
        for bet in player.bets:
            if not _can_stand(player, bet, table.point):
                raise ValueError(f"{player.name} cannot have this bet: {bet.name}.")
    return table


def _restore_player(player: Player, entry: Mapping[str, Any]) -> None:
    player.wins, player.losses = _count(entry["wins"]), _count(entry["losses"])
    player.bankroll, player.bought_in = _count(entry["bankroll"]), _count(entry["bought_in"])
    player.bets, player.last_bets = _stakes(entry["bets"]), _stakes(entry["last_bets"])
    player.worth_history.clear()
    player.worth_history.extend(map(_count, entry["worth_history"] or [player.worth]))


def _can_stand(player: Player, bet: Bet, point: int | None) -> bool:
    if bet.backs:
        return odds_room(player, bet) >= 0
    if ORIGIN.get(bet) in (PASS, DONT_PASS):
        return point is not None and bet is on_point(ORIGIN[bet], point)
    return bet.offered is not (Offered.WITH_POINT if point is None else Offered.ON_COME_OUT)


def _stakes(entries: Mapping[str, object]) -> dict[Bet, int]:
    return {BETS[key]: _count(stake, least=1) for key, stake in entries.items()}


def _count(value: object, least: int = 0) -> int:
    # No real table comes near the upper bound, and the charts need numbers that fit a float.
    if type(value) is not int or not least <= value < 2**53:
        raise ValueError(f"Expected a whole number from {least} up, not {value!r}.")
    return value
