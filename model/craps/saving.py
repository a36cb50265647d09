"""A table as plain JSON data, and back.

A table's life has no end, so this is a snapshot and not a list of actions to replay. It holds no
future dice. Version 1 lacks `away`, `hand_length`, `log` and each player's `person`.
"""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct, convert

from model.craps.bet import Bet, Offered, Result
from model.craps.bets import BETS, DONT_PASS, ORIGIN, PASS, on_point
from model.craps.betting import odds_room
from model.craps.dice import TOTALS, as_roll
from model.craps.player import Player, check_names
from model.craps.records import LogEntry, Payout, Throw
from model.craps.rules import Call
from model.craps.table import Table
from model.stored import DAMAGE, MAX_COUNT, Count, PositiveCount

VERSION = 2

_Throw = tuple[Any, Call, str]
"""The roll, the call and the shooter's name."""
_Payout = tuple[str, str, Count, str, Annotated[int, Meta(ge=-MAX_COUNT, le=MAX_COUNT)]]
"""The player's name, the bet, the stake, the result and the gain."""


class _StoredPlayer(Struct):
    name: str
    wins: Count
    losses: Count
    bankroll: Count
    bought_in: Count
    bets: dict[str, PositiveCount]
    last_bets: dict[str, PositiveCount]
    worth_history: list[Count]
    person: Count = 0


class _StoredTable(Struct):
    with_chips: bool
    shooter: Count
    players: list[_StoredPlayer]
    game: list[Any]
    history: list[_Throw]
    totals: list[Count]
    away: tuple[_StoredPlayer, ...] = ()
    hand_length: Count = 0
    log: tuple[tuple[_Throw, list[_Payout]], ...] = ()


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
        return _restore(convert(data, _StoredTable))
    except DAMAGE as error:
        raise ValueError(f"The saved table is damaged: {error!r}.") from error


def _restore(stored: _StoredTable) -> Table:
    rolls = list(map(as_roll, stored.game))
    table = Table([entry.name for entry in stored.players])
    for roll in rolls:
        table.game.record(roll)
    table.with_chips, table.hand_length = stored.with_chips, stored.hand_length
    table.shooter = table.players[stored.shooter]
    table.history.extend(_throw(*entry) for entry in stored.history)
    for throw, payouts in stored.log:
        table.log.append(LogEntry(_throw(*throw), tuple(_payout(*each) for each in payouts)))
    if rolls and table.history[-1].roll != rolls[-1]:
        raise ValueError("The history does not end with the game's last roll.")
    table.totals.update(dict(zip(TOTALS, stored.totals, strict=True)))
    for player, entry in zip(table.players, stored.players, strict=True):
        _restore_player(player, entry)
        for bet in player.bets:
            if not _can_stand(player, bet, table.point):
                raise ValueError(f"{player.name} cannot have this bet: {bet.name}.")
    for entry in stored.away:
        table.away.append(Player(_name(entry.name)))
        _restore_player(table.away[-1], entry)
    people = [player.person for player in table.everyone if player.person]
    if len(set(people)) < len(people) or any(player.bets for player in table.away):
        raise ValueError("Someone is there twice, or has bets without a seat.")
    return table


def _name(name: str) -> str:
    check_names([name])
    return name


def _throw(pair: object, call: Call, shooter: str) -> Throw:
    return Throw(as_roll(pair), call, _name(shooter))


def _payout(name: str, key: str, stake: int, result: str, gain: int) -> Payout:
    return Payout(_name(name), BETS[key], stake, Result[result], gain)


def _restore_player(player: Player, entry: _StoredPlayer) -> None:
    player.person, player.wins, player.losses = entry.person, entry.wins, entry.losses
    player.bankroll, player.bought_in = entry.bankroll, entry.bought_in
    player.bets, player.last_bets = _stakes(entry.bets), _stakes(entry.last_bets)
    player.worth_history.clear()
    player.worth_history.extend(entry.worth_history or [player.worth])


def _can_stand(player: Player, bet: Bet, point: int | None) -> bool:
    if bet.backs:
        return odds_room(player, bet) >= 0
    if ORIGIN.get(bet) in (PASS, DONT_PASS):
        return point is not None and bet is on_point(ORIGIN[bet], point)
    return bet.offered is not (Offered.WITH_POINT if point is None else Offered.ON_COME_OUT)


def _stakes(entries: Mapping[str, int]) -> dict[Bet, int]:
    return {BETS[key]: stake for key, stake in entries.items()}
