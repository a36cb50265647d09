"""A table as plain JSON data, and back.

A table's life has no end, so this is a snapshot and not a list of actions to replay. It holds no
future dice. Version 1 lacks `away`, `hand_length`, `log` and each player's `person`.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from model.craps.bet import Bet, Offered, Result
from model.craps.bets import BETS, DONT_PASS, ORIGIN, PASS, on_point
from model.craps.betting import odds_room
from model.craps.dice import TOTALS, as_roll
from model.craps.player import Player, check_names
from model.craps.records import LogEntry, Payout, Throw
from model.craps.rules import Call
from model.craps.table import Table
from model.stored import DAMAGE, MAX_COUNT, check_count, check_flag

VERSION = 2


def table_to_data(table: Table) -> dict[str, Any]:
    """Everything needed to restore the table."""
    return {
        "with_chips": table.with_chips,
        "shooter": table.players.index(table.shooter),
        "players": [_player_to_data(player) for player in table.players],
        "away": [_player_to_data(player) for player in table.away],
        "hand_length": table.hand_length,
        "game": [list(roll) for roll in table.game.rolls],
        "history": [_throw_to_data(throw) for throw in table.history],
        "log": [[_throw_to_data(throw), _payouts_to_data(paid)] for throw, paid in table.log],
        "totals": [table.totals[total] for total in TOTALS],
    }


def _throw_to_data(throw: Throw) -> list[Any]:
    return [list(throw.roll), throw.call.value, throw.shooter]


def _payouts_to_data(payouts: Iterable[Payout]) -> list[Any]:
    # `_name_` is several times quicker than `name`, and this runs on every click.
    return [[who, bet.key, stake, result._name_, gain] for who, bet, stake, result, gain in payouts]


def _player_to_data(player: Player) -> dict[str, Any]:
    return {
        "person": player.person,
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
    table.with_chips = check_flag(data["with_chips"], "choice of chips")
    table.shooter = table.players[check_count(data["shooter"], "shooter")]
    table.hand_length = check_count(data.get("hand_length", 0), "length of the hand")
    table.history.extend(_throw(*entry) for entry in data["history"])
    for throw, payouts in data.get("log", ()):
        table.log.append(LogEntry(_throw(*throw), tuple(_payout(*each) for each in payouts)))
    if rolls and table.history[-1].roll != rolls[-1]:
        raise ValueError("The history does not end with the game's last roll.")
    for total, count in zip(TOTALS, data["totals"], strict=True):
        table.totals[total] = check_count(count, "number of rolls")
    for player, entry in zip(table.players, data["players"], strict=True):
        _restore_player(player, entry)
        for bet in player.bets:
            if not _can_stand(player, bet, table.point):
                raise ValueError(f"{player.name} cannot have this bet: {bet.name}.")
    for entry in data.get("away", ()):
        table.away.append(Player(_name(entry["name"])))
        _restore_player(table.away[-1], entry)
    people = [player.person for player in table.everyone if player.person]
    if len(set(people)) < len(people) or any(player.bets for player in table.away):
        raise ValueError("Someone is there twice, or has bets without a seat.")
    return table


def _name(name: str) -> str:
    check_names([name])
    return name


def _throw(pair: object, call: str, shooter: str) -> Throw:
    return Throw(as_roll(pair), Call(call), _name(shooter))


def _payout(name: str, key: str, stake: object, result: str, gain: object) -> Payout:
    won = check_count(gain, "gain", -MAX_COUNT)
    return Payout(_name(name), BETS[key], check_count(stake, "stake"), Result[result], won)


def _restore_player(player: Player, entry: Mapping[str, Any]) -> None:
    for field in ("wins", "losses", "bankroll", "bought_in"):
        setattr(player, field, check_count(entry[field], field))
    player.person = check_count(entry.get("person", 0), "id")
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
