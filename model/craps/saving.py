"""A table as plain JSON data, and back.

A table's life has no end, so this is a snapshot and not a list of actions to replay. It holds no
future dice.
"""

from collections.abc import Mapping
from typing import Any

from model.craps.bet import Bet, Offered
from model.craps.bets import BETS, DONT_PASS, ORIGIN, PASS, on_point
from model.craps.betting import odds_room
from model.craps.dice import TOTALS, as_roll
from model.craps.player import Player, check_names
from model.craps.records import Throw
from model.craps.rules import Call
from model.craps.table import Table
from model.stored import DAMAGE, check_count

VERSION = 1


def table_to_data(table: Table) -> dict[str, Any]:
    """Everything needed to restore the table."""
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
    except DAMAGE as error:
        raise ValueError(f"The saved table is damaged: {error!r}.") from error


def _restore(data: Mapping[str, Any]) -> Table:
    rolls = [as_roll(pair) for pair in data["game"]]
    table = Table([entry["name"] for entry in data["players"]])
    for roll in rolls:
        table.game.record(roll)
    if not isinstance(data["with_chips"], bool):
        raise ValueError("The chips are neither on nor off.")
    table.with_chips = data["with_chips"]
    table.shooter = table.players[check_count(data["shooter"], "shooter")]
    for pair, call, name in data["history"]:
        check_names([name])
        table.history.append(Throw(as_roll(pair), Call(call), name))
    if rolls and table.history[-1].roll != rolls[-1]:
        raise ValueError("The history does not end with the game's last roll.")
    for total, count in zip(TOTALS, data["totals"], strict=True):
        table.totals[total] = check_count(count, "number of rolls")
    for player, entry in zip(table.players, data["players"], strict=True):
        _restore_player(player, entry)
        for bet in player.bets:
            if not _can_stand(player, bet, table.point):
                raise ValueError(f"{player.name} cannot have this bet: {bet.name}.")
    return table


def _restore_player(player: Player, entry: Mapping[str, Any]) -> None:
    for field in ("wins", "losses", "bankroll", "bought_in"):
        setattr(player, field, check_count(entry[field], field))
    player.bets, player.last_bets = _stakes(entry["bets"]), _stakes(entry["last_bets"])
    player.worth_history.clear()
    for worth in entry["worth_history"] or [player.worth]:
        player.worth_history.append(check_count(worth, "worth"))


def _can_stand(player: Player, bet: Bet, point: int | None) -> bool:
    if bet.backs:
        return odds_room(player, bet) >= 0
    if ORIGIN.get(bet) in (PASS, DONT_PASS):
        return point is not None and bet is on_point(ORIGIN[bet], point)
    return bet.offered is not (Offered.WITH_POINT if point is None else Offered.ON_COME_OUT)


def _stakes(entries: Mapping[str, object]) -> dict[Bet, int]:
    return {BETS[key]: check_count(stake, "stake", least=1) for key, stake in entries.items()}
